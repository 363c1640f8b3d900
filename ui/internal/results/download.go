package results

import (
	"slices"

	"maze/session"
	"maze/ui/internal/spreadsheet"
)

// The names of the sheets in a workbook.
const roundsSheet, totalsSheet = "Rounds", "Totals"

// CSV returns the results file that would hold view's finished rounds. A view has only
// the latest few: for all of a lesson's, ask a Recorder that has seen each.
func CSV(view session.View) []byte { return New("").CSV(view) }

// XLSX returns a workbook with a sheet of view's totals, and one of its finished rounds.
func XLSX(view session.View) ([]byte, error) { return New("").XLSX(view) }

// TotalsCSV returns the totals file for view's lesson.
func TotalsCSV(view session.View) []byte { return totalsOf(view.Lesson, view.Settings.Class).CSV() }

// CSV records view, and returns a results file with every round held.
func (r *Recorder) CSV(view session.View) []byte { return r.allRounds(view).CSV() }

// XLSX records view, and returns a workbook with a sheet of its totals, and one of every round held.
func (r *Recorder) XLSX(view session.View) ([]byte, error) {
	return spreadsheet.XLSX(
		spreadsheet.Sheet{Name: totalsSheet, Table: totalsOf(view.Lesson, view.Settings.Class)},
		spreadsheet.Sheet{Name: roundsSheet, Table: r.allRounds(view)},
	)
}

func (r *Recorder) allRounds(view session.View) spreadsheet.Table {
	r.Record(view)
	r.mu.Lock()
	rounds := slices.Clone(r.rounds)
	r.mu.Unlock()
	return tableOf(rounds)
}
