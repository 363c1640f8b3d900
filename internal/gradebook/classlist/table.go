package classlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"maze/internal/text"
	"maze/session/view"
)

const (
	maxCell    = 200 // bytes
	maxColumns = 64  // that are looked at
)

// A table is the rows of a page that have anything in them.
type table []row

type row struct {
	line     int
	cells    []string // each one line of visible text
	overruns bool     // its last cell runs on to the end of the file, after a stray quotation mark
}

func newTable(rows [][]string) (t table) {
	columns := maxColumns
	if count(rows, func(cells []string) bool { return len(cells) > maxColumns }) == 1 {
		columns = view.MaxPlayers + 1 // it may be names that were typed on one line
	}
	for y, cells := range rows {
		r := row{line: y + 1, cells: make([]string, min(len(cells), columns))}
		for x := range r.cells {
			r.cells[x] = text.Clean(cells[x], maxCell)
		}
		r.overruns = y == len(rows)-1 && len(cells) > 0 && strings.HasSuffix(cells[len(cells)-1], "\n")
		if r.filled() > 0 && !strings.HasPrefix(r.text(), "```") {
			t = append(t, r)
		}
	}
	return t
}

// row returns an empty row for a place outside the table.
func (t table) row(y int) row {
	if y < 0 || y >= len(t) {
		return row{}
	}
	return t[y]
}

func (t table) width() (width int) {
	for _, r := range t {
		width = max(width, len(r.cells))
	}
	return width
}

func (r row) cell(x int) string {
	if x < 0 || x >= len(r.cells) {
		return ""
	}
	return r.cells[x]
}

func (r row) values() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) filled() int  { return len(r.values()) }
func (r row) text() string { return text.Clean(strings.Join(r.values(), " "), maxCell) }

// pick returns the cells in those columns that are not empty.
func (r row) pick(columns []int) []string {
	var picked row
	for _, x := range columns {
		picked.cells = append(picked.cells, r.cell(x))
	}
	return picked.values()
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

func isName(s string) bool { return hasLetter(s) && !isAddress(s) }

// isWords reports whether s could be a name, and is not an id or an initial.
func isWords(s string) bool { return isName(s) && len(s) > 1 && !hasDigit(s) }

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }

var isEmail = regexp.MustCompile(`^\S+@\S+\.\S+$`).MatchString

func isAddress(s string) bool {
	return strings.Contains(s, "@") && isEmail(s) || strings.Contains(s, "://")
}

func isMost(some, all int) bool { return 3*some >= 2*all }

func count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}
