package ui

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"maze/internal/gradebook/results"
	"maze/internal/message"
	"maze/ui/internal/services"
)

// resultsGap is how often a game with no screen is looked at for trouble with saving.
const resultsGap = 100 * time.Millisecond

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

func checkResults(path string) error {
	if path == "" {
		return nil
	}
	return results.Check(path)
}

func (f resultFiles) newRecorder() *results.Recorder {
	recorder := results.New(f.rounds)
	recorder.KeepTotals(f.totals)
	return recorder
}

// watchSaving says when saving starts to fail and when it recovers, until ctx or the session ends.
func watchSaving(ctx context.Context, seat *services.Seat, recorder *results.Recorder, stderr *printer) {
	ticker := time.NewTicker(resultsGap)
	defer ticker.Stop()
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-seat.Done():
			return
		case <-ticker.C:
		}
		err := cmp.Or(seat.Status().Trouble, recorder.Status().Err)
		if err != nil && !failing {
			stderr.warn(message.Errorf("%w; maze keeps trying, and saves them elsewhere if it ends first", err))
		} else if err == nil && failing {
			stderr.say("The results are saved after all.")
		}
		failing = err != nil
	}
}

// closeResults returns an error only if rows are in no file, and then prints them.
func closeResults(recorder *results.Recorder, stderr *printer) (lost error) {
	for _, failure := range recorder.Close() {
		if failure.Elsewhere != "" {
			stderr.warn(message.Errorf("%w; they are in %s instead", failure.Err, failure.Elsewhere))
			continue
		}
		stderr.say("These rows are saved nowhere, and are lost unless you copy them from here:")
		stderr.print(string(failure.Unsaved.Lines(',')))
		lost = cmp.Or(lost, failure.Err)
	}
	return lost
}
