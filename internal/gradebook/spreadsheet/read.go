package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode/utf8"

	"maze/internal/message"

	"golang.org/x/net/html/charset"
)

// ErrBinary is the error for a file that is neither text nor a workbook.
var ErrBinary = message.Errorf("it is neither text nor an .xlsx workbook")

// A Page is the values in a CSV file, or in one sheet of a workbook.
type Page struct {
	Sheet string     // "" for a CSV file
	Rows  [][]string // empty ones too, so that row i is on line i+1
	// CodePage is set for text that is not Unicode. It was read as Windows-1252, so
	// letters from outside western Europe came out wrong.
	CodePage bool
	// Spaced is set where the separator is a comma and a space, as it is in prose.
	Spaced bool
}

// Read returns the pages of a workbook, or the one page of text that is separated
// by commas, semicolons, tabs or bars, or not at all.
func Read(data []byte) ([]Page, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readWorkbook(data)
	}
	var page Page
	text := string(data)
	if !utf8.ValidString(text) {
		encoding, name, _ := charset.DetermineEncoding(data, "text/plain")
		text, _ = encoding.NewDecoder().String(text) // what it cannot read becomes U+FFFD
		page.CodePage = !strings.HasPrefix(name, "utf-")
	}
	if strings.ContainsRune(text, 0) {
		return nil, ErrBinary
	}
	rows, separator := splitBest(lineEnds.Replace(strings.TrimPrefix(text, BOM)))
	page.Rows, page.Spaced = rows, separator == ',' && strings.Count(text, ",") == strings.Count(text, ", ")
	return []Page{page}, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readWorkbook(data []byte) (pages []Page, err error) {
	book, err := OpenWorkbook(data)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	for _, sheet := range book.Sheets() {
		rows, err := book.Rows(sheet)
		if err != nil {
			return nil, err
		}
		pages = append(pages, Page{Sheet: sheet, Rows: rows})
	}
	return pages, nil
}

// splitBest splits text at the separator that most of its lines have. Of two that
// are as common the comma loses, since names and numbers hold commas too.
func splitBest(text string) ([][]string, rune) {
	if rest, declared := strings.CutPrefix(text, "sep="); declared && len(rest) > 1 && rest[1] == '\n' {
		return split(rest[1:], rune(rest[0])), rune(rest[0])
	}
	const none = '\x1f'
	best, chosen, most := split(text, none), none, 0
	for _, separator := range "\t;|," {
		rows := split(text, separator)
		filled, divided := 0, 0
		for _, row := range rows {
			if len(row) > 1 {
				divided++
			}
			if strings.TrimSpace(strings.Join(row, "")) != "" {
				filled++
			}
		}
		if divided > most && 3*divided > filled {
			best, chosen, most = rows, separator, divided
		}
	}
	return best, chosen
}

func split(text string, separator rune) (rows [][]string) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		row, err := reader.Read()
		if err != nil {
			return rows // lazy quotes leave nothing but the end to fail at
		}
		for line, _ := reader.FieldPos(0); len(rows) < line-1; {
			rows = append(rows, nil)
		}
		for i, field := range row {
			row[i] = fromText(field)
		}
		rows = append(rows, row)
	}
}
