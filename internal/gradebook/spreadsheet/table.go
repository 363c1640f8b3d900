// Package spreadsheet writes tables that a spreadsheet opens with every name still
// text, and reads the tables that spreadsheets save: CSV files and .xlsx workbooks.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"maze/internal/atomicfile"
)

// BOM tells Excel, at the start of a CSV file, that it is UTF-8.
const BOM = "\ufeff"

// A Cell is text, a number or a time. The zero Cell is empty.
type Cell struct {
	value string
	bare  bool // it is not to be kept as text
	dated bool // it is a time, as timeLayout writes one
}

// Text returns a cell that no spreadsheet takes for a formula, a number, a date or a truth value.
func Text(s string) Cell { return Cell{value: s} }

// Int returns a cell that holds n.
func Int(n int) Cell { return Verbatim(strconv.Itoa(n)) }

// Verbatim returns a cell for what a spreadsheet may read as it likes.
func Verbatim(s string) Cell { return Cell{value: s, bare: true} }

const timeLayout = time.DateTime

// Time returns a cell that holds t as a clock in its zone shows it. In a workbook it is a date.
func Time(t time.Time) Cell { return Cell{value: t.Format(timeLayout), bare: true, dated: true} }

// String returns what the cell holds.
func (c Cell) String() string { return c.value }

// Field returns the cell as a CSV file has it, before any quotes.
func (c Cell) Field() string {
	if c.bare {
		return c.value
	}
	return asText(c.value)
}

// Texts returns a row of Text cells.
func Texts(texts ...string) []Cell {
	row := make([]Cell, len(texts))
	for i, s := range texts {
		row[i] = Text(s)
	}
	return row
}

// A Table is rows of cells, with its header first.
type Table [][]Cell

// CSV returns t as a CSV file.
func (t Table) CSV() []byte { return append([]byte(BOM), t.Lines(',')...) }

// Lines returns t as lines to add to a CSV file with that separator.
func (t Table) Lines(separator rune) (lines []byte) {
	for _, row := range t {
		fields := make([]string, len(row))
		for i, cell := range row {
			fields[i] = cell.Field()
		}
		lines = append(lines, Line(fields, separator)...)
	}
	return lines
}

// Line returns fields, just as they are, as one line of a CSV file.
func Line(fields []string, separator rune) []byte {
	var line bytes.Buffer
	writer := csv.NewWriter(&line)
	writer.Comma, writer.UseCRLF = separator, true
	_ = writer.WriteAll([][]string{fields}) // a Buffer takes everything
	return line.Bytes()
}

// NamesWorkbook reports whether path is that of an .xlsx file.
func NamesWorkbook(path string) bool { return strings.EqualFold(filepath.Ext(path), ".xlsx") }

// For returns t as the content of a file at path: a workbook if the name ends in
// .xlsx, and otherwise CSV.
func (t Table) For(path string) ([]byte, error) {
	if NamesWorkbook(path) {
		return XLSX(Sheet{firstSheet, t})
	}
	return t.CSV(), nil
}

// Save replaces the file at path with t, whole or not at all, in the format that For picks.
func (t Table) Save(path string) error {
	data, err := t.For(path)
	if err != nil {
		return err
	}
	return Replace(path, data)
}

// Replace makes data the content of the file at path, whole or not at all. A file
// that is there keeps its permissions.
func Replace(path string, data []byte) error {
	mode := os.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	return atomicfile.Write(path, data, mode)
}
