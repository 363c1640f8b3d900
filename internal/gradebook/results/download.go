package results

import (
	"maze/internal/gradebook"
	"maze/internal/gradebook/spreadsheet"
)

// The names of the sheets in a workbook.
const roundsSheet, totalsSheet, answersSheet = "Rounds", "Totals", "Answers"

// Rounds returns what a new results file would hold of a lesson.
func Rounds(lesson gradebook.Lesson) spreadsheet.Table { return new(sheet).tableFor(rowsOf(lesson)) }

// Workbook returns a sheet of a lesson's Totals, and one of its Rounds. If it had questions,
// each pupil's accuracy comes first.
func Workbook(lesson gradebook.Lesson) ([]byte, error) {
	var sheets []spreadsheet.Sheet
	if len(lesson.Tallies) > 0 {
		sheets = append(sheets, spreadsheet.Sheet{Name: answersSheet, Table: lesson.AccuracyTable()})
	}
	return spreadsheet.XLSX(append(sheets, spreadsheet.Sheet{Name: totalsSheet, Table: Totals(lesson)}, spreadsheet.Sheet{Name: roundsSheet, Table: Rounds(lesson)})...)
}
