package results

import (
	"maze/session"
	"maze/ui/internal/spreadsheet"
)

// The names of the sheets in a workbook.
const roundsSheet, totalsSheet = "Rounds", "Totals"

// CSV returns the results file that would hold view's finished rounds.
func CSV(view session.View) []byte { return roundsOf(view).CSV() }

// TotalsCSV returns the totals file for view's lesson.
func TotalsCSV(view session.View) []byte { return totalsOf(view.Lesson, view.Settings.Class).CSV() }

// XLSX returns a workbook with a sheet of totals and a sheet of rounds.
func XLSX(view session.View) ([]byte, error) {
	return spreadsheet.XLSX(
		spreadsheet.Sheet{Name: totalsSheet, Table: totalsOf(view.Lesson, view.Settings.Class)},
		spreadsheet.Sheet{Name: roundsSheet, Table: roundsOf(view)},
	)
}

func roundsOf(view session.View) spreadsheet.Table {
	var r Recorder
	r.note(view)
	return tableOf(r.rounds)
}
