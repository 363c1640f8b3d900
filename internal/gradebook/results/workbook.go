package results

import (
	"errors"

	"maze/internal/gradebook/spreadsheet"
)

// mergeWorkbook is mergeCSV for an .xlsx file. Its other sheets, formats and formulas stay.
func mergeWorkbook(old []byte, rows []row) ([]byte, error) {
	if len(old) == 0 {
		return spreadsheet.XLSX(spreadsheet.Sheet{Name: roundsSheet, Table: (&sheet{}).tableFor(rows)})
	}
	book, err := spreadsheet.OpenWorkbook(old)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	name, s, err := findRounds(book)
	if err != nil {
		return nil, err
	}
	corrections, missing := s.compare(rows)
	if len(corrections)+len(missing) == 0 {
		return old, nil
	}
	if !book.Has(name) {
		err = book.AddSheet(spreadsheet.Sheet{Name: name})
	}
	for y, cells := range s.tableFor(missing) {
		for x, cell := range cells {
			corrections = append(corrections, correction{len(s.lines) + y, x, cell})
		}
	}
	for _, c := range corrections {
		err = errors.Join(err, book.Set(name, c.line, c.column, c.cell))
	}
	if err != nil {
		return nil, err
	}
	return book.Bytes()
}

// findRounds returns the first sheet that has the header, or else the one called Rounds, which may not be there yet.
func findRounds(book *spreadsheet.Workbook) (name string, s *sheet, err error) {
	for _, name := range book.Sheets() {
		if s, err = readSheet(book, name); err != nil || s.layout != nil {
			return name, s, err
		}
	}
	if !book.Has(roundsSheet) {
		return roundsSheet, &sheet{}, nil
	}
	s, err = readSheet(book, roundsSheet)
	return roundsSheet, s, err
}

func readSheet(book *spreadsheet.Workbook, name string) (*sheet, error) {
	rows, err := book.Rows(name)
	s := &sheet{}
	for _, cells := range rows {
		s.add(cells)
	}
	return s, err
}

func parseWorkbook(data []byte) (*sheet, error) {
	book, err := spreadsheet.OpenWorkbook(data)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	_, s, err := findRounds(book)
	return s, err
}
