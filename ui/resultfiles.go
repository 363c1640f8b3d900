package ui

import (
	"cmp"

	"github.com/spf13/cobra"

	"maze/internal/gradebook/results"
)

// resultFiles are the files that --results and --totals name, or "".
type resultFiles struct{ rounds, totals string }

func (f *resultFiles) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.rounds, "results", "", "add each round's scores to `FILE`, CSV or .xlsx")
	cmd.Flags().StringVar(&f.totals, "totals", "", "keep one row for each pupil in `FILE`, CSV or .xlsx")
}

// check is for a command with no screen, on which to offer another place.
func (f resultFiles) check() error {
	return cmp.Or(checkResults(f.rounds), results.CheckTotals(f.totals, f.rounds))
}

func (f resultFiles) newRecorder() *results.Recorder {
	recorder := results.New(f.rounds)
	recorder.KeepTotals(f.totals)
	return recorder
}
