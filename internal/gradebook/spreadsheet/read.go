package spreadsheet

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/language"

	"maze/internal/delimited"
	"maze/internal/message"
)

// ErrBinary is the error for a file that is neither text nor a workbook.
var ErrBinary = message.Errorf("it is neither text nor an .xlsx workbook")

// A Page is the values in a CSV file, or in one sheet of a workbook.
type Page struct {
	Sheet string     // "" for a CSV file
	Rows  [][]string // empty ones too, so that row i is on line i+1
	// CodePage is set for text that is not Unicode. Its letters are wrong if it was
	// saved on a system in another language, and any that could not be read are U+FFFD.
	CodePage bool
	// Spaced is set where the separator is a comma and a space, as it is in prose.
	Spaced bool
}

// Read returns the pages of a workbook, or the one page of text that is separated
// by commas, semicolons, tabs or bars, or not at all. Text that is not Unicode is
// taken to be in the code page of the system's language.
func Read(data []byte) ([]Page, error) { return ReadIn(data, language.Und) }

// ReadIn is Read as on a system in the given language. The zero Tag stands for this system's.
func ReadIn(data []byte, system language.Tag) ([]Page, error) {
	if IsWorkbook(data) {
		return readWorkbook(data, (*Workbook).Rows)
	}
	text, codePage, err := Decode(data, system)
	if err != nil {
		return nil, err
	}
	page := Split(text, delimited.Separator(text))
	page.CodePage = codePage
	return []Page{page}, nil
}

// ReadShown returns the pages of a workbook as its author saw them. Read gives
// the values, which are 1 for TRUE, 0.5 for 50% and a count of days for a date.
func ReadShown(workbook []byte) ([]Page, error) {
	return readWorkbook(workbook, func(w *Workbook, sheet string) ([][]string, error) { return w.file.GetRows(sheet) })
}

// Decode returns a file's text, as ReadIn takes it, and whether it was in a code page.
func Decode(data []byte, system language.Tag) (text string, inCodePage bool, err error) {
	text = string(data)
	if !utf8.ValidString(text) {
		encoding, name, _ := charset.DetermineEncoding(data, "text/plain; charset="+codePage(system))
		text, _ = encoding.NewDecoder().String(text) // what it cannot read becomes U+FFFD
		inCodePage = !strings.HasPrefix(name, "utf-")
	}
	if strings.ContainsRune(text, 0) {
		return "", false, ErrBinary
	}
	return colourCode.ReplaceAllString(strings.TrimPrefix(text, BOM), ""), inCodePage, nil
}

// Split returns the page that text is with the given separator.
func Split(text string, separator rune) (page Page) {
	for record := range delimited.Records(text, separator) {
		for i, field := range record.Cells {
			record.Cells[i] = fromText(field)
		}
		page.Rows = append(page.Rows, make([][]string, record.Line-1-len(page.Rows))...)
		page.Rows = append(page.Rows, record.Cells)
	}
	if _, declared := delimited.Declared(text); declared {
		page.Rows[0] = nil
	}
	page.Spaced = separator == ',' && strings.Count(text, ",") == strings.Count(text, ", ")
	return page
}

// colourCode matches what text that was saved from a terminal has around its words.
var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*[mK]`)

func readWorkbook(data []byte, rowsOf func(*Workbook, string) ([][]string, error)) (pages []Page, err error) {
	book, err := openWithin(data, limit)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	for _, sheet := range book.Sheets() {
		rows, err := rowsOf(book, sheet)
		if err != nil {
			return nil, err
		}
		pages = append(pages, Page{Sheet: sheet, Rows: rows})
	}
	return pages, nil
}
