package classlist

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// maxTitle is the most rows that may stand above a header.
const maxTitle = 20

// A header holds the first column that has each field, or -1.
type header [fields]int

// headerAt returns how many of a row's headings are known, or 0 if none is of a name.
func (t table) headerAt(y int) (h header, known int) {
	r := t.row(y)
	// A word that stands in the same place in a row like it, such as the role "Student", is no heading.
	repeats := func(x int, other row) bool {
		return other.cell(x) == r.cell(x) && other.filled() == r.filled() && !slices.Equal(r.cells, other.cells)
	}
	for f := range h {
		h[f] = -1
	}
	named := false
	for x, cell := range slices.Backward(r.cells) {
		if f := fieldUnder(cell); f != none && !repeats(x, t.row(y-1)) && !repeats(x, t.row(y+1)) {
			h[f], known, named = x, known+1, named || f.isName()
		}
	}
	if !named && !h.has(github) {
		return h, 0
	}
	return h, known
}

func (h header) has(f field) bool { return h[f] >= 0 }

// findHeader returns the header and its place among the rows, or -1. Of several
// it takes the fullest, since a title such as "Students" can pass for one.
func (t table) findHeader() (found header, at int) {
	found, _ = t.headerAt(-1)
	at, most := -1, 0
	for y, r := range t[:min(len(t), maxTitle+1)] {
		if r.isSection() && most > 1 {
			break
		}
		h, known := t.headerAt(y)
		if known > most || known == most && at >= 0 && r.filled() > t[at].filled() {
			found, at, most = h, y, known
		}
	}
	return found, at
}

// nameColumns returns the columns that nameIn reads, from left to right.
func (h header) nameColumns() []int {
	columns := slices.DeleteFunc(slices.Clone(h[whole:role]), func(x int) bool { return x < 0 })
	slices.Sort(columns)
	return columns
}

// nameIn returns the name in a row: the given name and then the family name where
// they are apart, and otherwise just as the file has it.
func (h header) nameIn(r row) string {
	cell := func(f field) string { return r.cell(h[f]) }
	given, family := cmp.Or(cell(preferred), cell(first)), words(cell(particle), cell(last), cell(secondLast))
	switch entire := cmp.Or(cell(whole), cell(plain), cell(person)); {
	case h.has(first) && h.has(last) || entire == "":
		return cmp.Or(join(given, family), entire)
	case cell(whole) == "" && h.has(plain) && h.has(first) && !hasWords(entire, cell(first)):
		return join(given, words(cell(particle), entire)) // Vorname and Name
	case cell(whole) == "" && h.has(plain) && h.has(last) && !hasWords(entire, cell(last)):
		return join(cmp.Or(given, entire), family) // Name and Surname
	default:
		return entire
	}
}

// hasBothNames reports whether a row has a given name and a family name, each in its column.
func (h header) hasBothNames(r row) bool {
	return count(h.nameColumns(), func(x int) bool { return isName(r.cell(x)) && !strings.ContainsAny(r.cell(x), ":：") }) > 1
}

// hasWords reports whether name has more in it than words, and has those.
func hasWords(name, words string) bool {
	return name != words && strings.Contains(" "+strings.ReplaceAll(name, ",", " ")+" ", " "+words+" ")
}

// join puts the family name first in the scripts that always do.
func join(given, family string) string {
	if strings.ContainsFunc(family, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana) }) {
		return words(family, given)
	}
	return words(given, family)
}

// words joins the parts that are not empty.
func words(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
