package spreadsheet

import (
	"bytes"
	"errors"
	"strconv"
	"time"

	"maze/internal/message"

	"github.com/xuri/excelize/v2"
)

const (
	firstSheet = "Sheet1" // of a new workbook
	// A column is as wide as its longest cell, within these numbers of characters.
	narrowest, widest = 8, 50
)

// Why a workbook cannot be read.
var (
	ErrNotWorkbook = message.Errorf("it is not an .xlsx workbook, or it has a password")
	ErrTooLarge    = message.Errorf("it has too many cells")
)

// A Sheet is one tab of a workbook.
type Sheet struct {
	Name  string
	Table Table
}

// XLSX returns a workbook of one or more sheets. Its columns open as columns
// whatever the reader's list separator is.
func XLSX(sheets ...Sheet) ([]byte, error) {
	book := &Workbook{excelize.NewFile()}
	defer book.Close()
	err := book.file.SetSheetName(firstSheet, sheets[0].Name)
	for _, sheet := range sheets {
		err = errors.Join(err, book.AddSheet(sheet))
	}
	if err != nil {
		return nil, err
	}
	return book.Bytes()
}

// A Workbook is an .xlsx file that is being read or changed.
type Workbook struct{ file *excelize.File }

// OpenWorkbook reads an .xlsx file that is to be changed. The caller must Close it.
// Such a file gains rows with every lesson, so its limit grows with its size on disk.
func OpenWorkbook(data []byte) (*Workbook, error) {
	const step, mostSteps = 100_000, 32 // in a step's bytes no real workbook packs more than the limit
	return openWithin(data, limit.times(min(1+len(data)/step, mostSteps)))
}

func openWithin(data []byte, most cost) (*Workbook, error) {
	if err := checkCost(data, most); err != nil {
		return nil, err
	}
	size := int64(most.bytes) // as the limit on a part too, it keeps them all out of temporary files
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: size, UnzipXMLSizeLimit: size})
	if err != nil {
		return nil, ErrNotWorkbook
	}
	book := &Workbook{file}
	if len(book.Sheets()) == 0 { // some other archive
		book.Close()
		return nil, ErrNotWorkbook
	}
	return book, nil
}

// Close frees the workbook.
func (w *Workbook) Close() { _ = w.file.Close() } // it is all in memory

// Sheets returns the names of the sheets that are not hidden.
func (w *Workbook) Sheets() (names []string) {
	for _, name := range w.file.GetSheetList() {
		if visible, _ := w.file.GetSheetVisible(name); visible {
			names = append(names, name)
		}
	}
	return names
}

// Rows returns the values in a sheet, without their formats.
func (w *Workbook) Rows(sheet string) (rows [][]string, err error) {
	next, err := w.file.Rows(sheet)
	if err != nil {
		return nil, err
	}
	for err == nil && next.Next() {
		var row []string
		row, err = next.Columns(excelize.Options{RawCellValue: true})
		rows = append(rows, row)
	}
	for len(rows) > 0 && len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1] // they have only a format
	}
	return rows, errors.Join(err, next.Error(), next.Close())
}

// AddSheet adds a sheet whose header stays in view.
func (w *Workbook) AddSheet(sheet Sheet) error {
	if _, err := w.file.NewSheet(sheet.Name); err != nil {
		return err
	}
	err := w.file.SetPanes(sheet.Name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	widths := map[int]int{}
	for y, row := range sheet.Table {
		for x, cell := range row {
			err = errors.Join(err, w.Set(sheet.Name, y, x, cell))
			widths[x] = min(max(widths[x], len(cell.value)+2, narrowest), widest)
		}
	}
	for x := range len(widths) {
		name, _ := excelize.ColumnNumberToName(x + 1) // Set has refused one out of range
		err = errors.Join(err, w.file.SetColWidth(sheet.Name, name, name, float64(widths[x])))
	}
	return err
}

// Set puts a cell at a row and a column, both counted from 0. An empty cell changes nothing.
func (w *Workbook) Set(sheet string, row, column int, cell Cell) error {
	name, err := excelize.CoordinatesToCellName(column+1, row+1)
	if err != nil || cell.value == "" {
		return err
	}
	if cell.dated {
		return w.setTime(sheet, name, cell)
	}
	if number, err := strconv.ParseFloat(cell.value, 64); cell.bare && err == nil {
		return w.file.SetCellFloat(sheet, name, number, -1, 64)
	}
	return w.file.SetCellStr(sheet, name, cell.value)
}

func (w *Workbook) setTime(sheet, name string, cell Cell) error {
	clock, _ := time.Parse(timeLayout, cell.value)                                        // Time wrote it
	style, err := w.file.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd hh:mm")}) // it finds one that is there
	if err != nil {
		return err
	}
	return errors.Join(w.file.SetCellValue(sheet, name, clock), w.file.SetCellStyle(sheet, name, name, style))
}

// Bytes returns the workbook as a file.
func (w *Workbook) Bytes() ([]byte, error) {
	// Formulas keep their last value in the file. Without it, a spreadsheet works them out anew.
	if err := w.file.UpdateLinkedValue(); err != nil {
		return nil, err
	}
	buffer, err := w.file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

// Has reports whether there is a sheet of that name, hidden or not, in either letter case.
func (w *Workbook) Has(sheet string) bool {
	index, err := w.file.GetSheetIndex(sheet)
	return err == nil && index >= 0
}
