// Package delimited splits text into cells, at whichever separator it was saved with.
// Class lists, results files and mazes are all read through it.
package delimited

import (
	"encoding/csv"
	"iter"
	"regexp"
	"strings"
)

// None is the separator of text that has one cell on each line.
const None = '\x1f'

// Separators are those that Separator finds. Of two that are as common the earlier
// wins, since names and numbers hold commas too.
const Separators = "\t;|,"

// A Record is one row. It takes several lines where a quoted cell does.
type Record struct {
	Cells []string
	Line  int // on which it begins, counted from 1
	End   int // the offset in the text just past its line break
}

// Separator returns the one that text declares, as Excel's first line "sep=;" does,
// or else the one that divides the most rows. It is None if that is under a third of them.
func Separator(text string) rune {
	if separator, ok := Declared(text); ok {
		return separator
	}
	best, most := None, 0
	for _, separator := range Separators {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		filled, divided, start := 0, 0, 0
		for record := range Records(text, separator) {
			if len(record.Cells) > 1 && (separator != ',' || !hasOnlyInnerCommas(text[start:record.End])) {
				divided++
			}
			if strings.TrimSpace(strings.Join(record.Cells, "")) != "" {
				filled++
			}
			start = record.End
		}
		if divided > most && 3*divided > filled {
			best, most = separator, divided
		}
	}
	return best
}

// hasOnlyInnerCommas reports whether a row has another separator than the comma,
// and each comma could stand within a cell, as in "Lee, Ann;1,5".
func hasOnlyInnerCommas(row string) bool {
	return strings.ContainsAny(row, "\t;|") && strings.Count(row, ",") == len(innerComma.FindAllStringIndex(row, -1))
}

var innerComma = regexp.MustCompile(`, |\d,\d`)

// Declared returns the separator that the first line of text names, if that is all it does.
func Declared(text string) (separator rune, ok bool) {
	rest, ok := strings.CutPrefix(text, "sep=")
	if !ok || len(rest) < 2 || rest[1] != '\n' && rest[1] != '\r' || !strings.ContainsRune(Separators+":", rune(rest[0])) {
		return None, false
	}
	return rune(rest[0]), true
}

// Records yields the rows of text, without its empty lines or the blanks that begin
// a cell. A stray quotation mark is kept, and one that is never closed takes in the rest.
func Records(text string, separator rune) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		reader := csv.NewReader(strings.NewReader(withNewlines(text)))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
		reader.TrimLeadingSpace = separator != '\t'
		for {
			cells, err := reader.Read()
			if err != nil {
				return // lazy quotes leave nothing but the end to fail at
			}
			line, _ := reader.FieldPos(0)
			if !yield(Record{cells, line, int(reader.InputOffset())}) {
				return
			}
		}
	}
}

// withNewlines keeps the length of a text, and gives it a newline for each bare
// carriage return. Excel's "Macintosh" format ends its lines so.
var withNewlines = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace
