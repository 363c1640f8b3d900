package classlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"maze/internal/text"
)

// maxCell bounds a cell, in bytes.
const maxCell = 200

// A table is the rows of a page that have anything in them.
type table []row

type row struct {
	line     int
	cells    []string // each one line of visible text
	overruns bool     // its last cell runs on to the end of the file, after a stray quotation mark
}

func newTable(rows [][]string) (t table) {
	for y, cells := range rows {
		r := row{line: y + 1, cells: make([]string, len(cells))}
		for x, cell := range cells {
			r.cells[x] = text.Clean(cell, maxCell)
		}
		r.overruns = y == len(rows)-1 && len(cells) > 0 && strings.HasSuffix(cells[len(cells)-1], "\n")
		if r.filled() > 0 && !strings.HasPrefix(r.text(), "```") {
			t = append(t, r)
		}
	}
	return t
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

// entries returns the names in a table, and warns l of the rows that it passes over.
func (t table) entries(l *List) (entries []entry, err error) {
	if len(t) > 0 && t[len(t)-1].overruns {
		return nil, &Message{Kind: OpenQuote, Line: t[len(t)-1].line}
	}
	h, at := t.findHeader()
	nameIn, body := h.nameIn, t[at+1:]
	if at < 0 {
		if body, nameIn, err = t.guessColumns(l); err != nil {
			return nil, err
		}
	}
	for _, r := range body {
		switch name := nameIn(r); {
		case at >= 0 && slices.Equal(r.values(), t[at].values()), partUnder(name) != none: // the header again, on a new page
		case r.isRemark(), name != "" && !isName(name):
			l.warn(&Message{Kind: Skipped, Line: r.line, Name: r.text()})
		case name != "":
			entries = append(entries, entry{line: r.line, name: name})
		case slices.ContainsFunc(r.cells, hasLetter): // and not just a number for a place that nobody has
			l.warn(&Message{Kind: Nameless, Line: r.line})
		}
	}
	return withoutBullets(entries), nil
}

// remark matches how titles, totals and footers begin.
var remark = regexp.MustCompile(`(?i)^(#|//|[^:]*\pL ?[:：]( |$)|(class|klasse?|klasa|classe|clase|register|roster|form|year|grade|period|room) \S*\d|` +
	`(class (list|register|roster)|totals?|sum|count|average|razem|gesamt|printed|exported|generated|report|points possible|page \d+|\d+ (students|pupils|rows|records))\b)`)

func (r row) isRemark() bool {
	first := r.values()[0]
	return remark.MatchString(first) && hasLetter(first) || r.filled() == 1 && title.MatchString(first)
}

// title matches what gives one away wherever it stands: a year, or a word that is nobody's name.
var title = regexp.MustCompile(`(?i)\b(20\d\d|report|roster|class|export|attendance)\b`)

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

func isName(s string) bool { return hasLetter(s) && !address.MatchString(s) }

// address matches one for email or the web.
var address = regexp.MustCompile(`^\S+@\S+\.\S+$|://`)

var bullet = regexp.MustCompile(`^(\d{1,3}[.)] ?|\d{1,3} |[-*•·–] ?)`)

// withoutBullets takes the numbers or dashes off a list that has them on most lines.
func withoutBullets(entries []entry) []entry {
	if bulleted := count(entries, func(e entry) bool { return bullet.MatchString(e.name) }); bulleted < 2 || !isMost(bulleted, len(entries)) {
		return entries
	}
	for i, e := range entries {
		entries[i].name = text.Clean(bullet.ReplaceAllString(e.name, ""), maxCell)
	}
	return entries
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
