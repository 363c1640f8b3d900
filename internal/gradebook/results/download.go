package results

import (
	"maze/internal/gradebook"
	"maze/internal/gradebook/spreadsheet"
)

// The names of the sheets in a workbook.
const roundsSheet, totalsSheet = "Rounds", "Totals"

// Rounds returns what a new results file would hold of a lesson.
func Rounds(lesson gradebook.Lesson) spreadsheet.Table { return new(sheet).tableFor(rowsOf(lesson)) }

// Workbook returns a sheet of a lesson's Totals, and one of its Rounds.
func Workbook(lesson gradebook.Lesson) ([]byte, error) {
	return spreadsheet.XLSX(spreadsheet.Sheet{Name: totalsSheet, Table: Totals(lesson)}, spreadsheet.Sheet{Name: roundsSheet, Table: Rounds(lesson)})
}
