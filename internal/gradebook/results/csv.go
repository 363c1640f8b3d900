package results

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"maze/internal/delimited"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
)

const bom = spreadsheet.BOM

// Why rows cannot be added to a CSV file.
var (
	ErrNotText  = message.Errorf(`it is not a CSV file in UTF-8`)
	ErrCodePage = message.Errorf(`it was saved as "CSV", which cannot hold these names, and not as "CSV UTF-8"`)
	ErrQuote    = message.Errorf("it has a quotation mark that is never closed")
)

// A csvFile is a sheet with the bytes of each line, so that those which need no
// correction are kept exactly.
type csvFile struct {
	sheet
	comma rune
	raw   [][]byte // one more than there are lines: the blank ones at the end
}

// mergeCSV returns the file old with rows in it. A row that is there already has
// its score and rank corrected, and the others are added at the end.
func mergeCSV(old []byte, rows []row) ([]byte, error) {
	f, err := parseCSV(old)
	if err != nil {
		return nil, err
	}
	corrections, missing := f.compare(rows)
	for _, c := range corrections {
		cells, raw := f.lines[c.line].cells, f.raw[c.line]
		cells[c.column] = c.cell.Field()
		blank := len(raw) - len(bytes.TrimLeft(raw, "\r\n"))
		f.raw[c.line] = slices.Concat(raw[:blank], spreadsheet.Line(cells, f.comma))
	}
	body, added := slices.Concat(f.raw...), f.tableFor(missing).Lines(f.comma)
	if len(body) > 0 && len(added) > 0 && !bytes.HasSuffix(body, []byte("\n")) {
		body = append(bytes.TrimSuffix(body, []byte("\r")), "\r\n"...)
	}
	switch {
	case bytes.HasPrefix(old, []byte(bom)) || utf8.Valid(old):
		return slices.Concat([]byte(bom), body, added), nil
	case utf8.RuneCount(added) != len(added):
		return nil, ErrCodePage // there is no telling which code page it is in
	}
	return append(body, added...), nil
}

// parseCSV reads a file that rows can be added to.
func parseCSV(data []byte) (*csvFile, error) {
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, ErrNotText
	}
	body := bytes.TrimPrefix(data, []byte(bom))
	comma := delimited.Separator(string(body))
	if comma == delimited.None {
		comma = ','
	}
	f := parseWith(body, comma)
	if f.endsInsideQuotes() {
		return nil, ErrQuote
	}
	return f, nil
}

func parseWith(body []byte, comma rune) *csvFile {
	f, start := &csvFile{comma: comma}, 0
	for record := range delimited.Records(string(body), comma) {
		f.add(record.Cells)
		f.raw, start = append(f.raw, body[start:record.End]), record.End
	}
	f.raw = append(f.raw, body[start:])
	return f
}

// endsInsideQuotes reports whether an added row would be read as part of the last cell.
func (f *csvFile) endsInsideQuotes() bool {
	if len(f.lines) == 0 {
		return false
	}
	last := f.raw[len(f.lines)-1]
	return len(parseWith(slices.Concat(last, []byte("\r\nnext")), f.comma).lines) < 2
}
