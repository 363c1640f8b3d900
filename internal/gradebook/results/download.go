package results

import (
	"slices"

	"maze/internal/gradebook/spreadsheet"
	"maze/session/view"
)

// The names of the sheets in a workbook.
const roundsSheet, totalsSheet = "Rounds", "Totals"

// CSV returns the results file that would hold view's finished rounds. A view has only
// the latest few: for all of a lesson's, ask a Recorder that has seen each.
func CSV(v view.View) []byte { return New("").CSV(v) }

// XLSX returns a workbook with a sheet of view's totals, and one of its finished rounds.
func XLSX(v view.View) ([]byte, error) { return New("").XLSX(v) }

// TotalsCSV returns the totals file for view's lesson.
func TotalsCSV(v view.View) []byte { return totalsOf(v.Lesson, nil).CSV() }

// CSV records view, and returns a results file with every round held.
func (r *Recorder) CSV(v view.View) []byte { return r.allRounds(v).CSV() }

// XLSX records view, and returns a workbook with a sheet of its totals, and one of every round held.
func (r *Recorder) XLSX(v view.View) ([]byte, error) {
	return spreadsheet.XLSX(
		spreadsheet.Sheet{Name: totalsSheet, Table: totalsOf(v.Lesson, nil)},
		spreadsheet.Sheet{Name: roundsSheet, Table: r.allRounds(v)},
	)
}

func (r *Recorder) allRounds(v view.View) spreadsheet.Table {
	r.Record(v)
	r.mu.Lock()
	rounds := slices.Clone(r.rounds)
	r.mu.Unlock()
	return tableOf(rounds)
}
