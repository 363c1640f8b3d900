package classlist

import (
	"slices"
	"strings"
	"unicode"
)

// guessColumns finds the names in a table with no header that it knows: in the one
// column that looks like names, or in two side by side. It returns the rows to read.
func (t table) guessColumns(l *List) (body table, nameIn func(row) string, err error) {
	pupils := slices.DeleteFunc(slices.Clone(t), row.isRemark)
	if len(pupils) == 1 && pupils[0].filled() > 2 {
		return pupils[0].asColumn().guessColumns(l)
	}
	columns := pupils.nameColumns()
	if len(pupils) > 1 && pupils.hasOwnHeader() {
		l.warn(&Message{Kind: Skipped, Line: pupils[0].line, Name: pupils[0].text()})
		t = slices.DeleteFunc(slices.Clone(t), func(r row) bool { return r.line == pupils[0].line })
		pupils = pupils[1:]
	}
	if len(columns) == 1 && pupils.firstStandsApart(columns[0]) {
		l.warn(&Message{Kind: MayBeTitle, Line: pupils[0].line, Name: pupils[0].text()}) // a pupil too many does less harm than one too few
	}
	switch {
	case len(columns) == 0:
		return nil, nil, &Message{Kind: NoNames}
	case len(columns) == 1:
		return t, func(r row) string { return r.cell(columns[0]) }, nil
	case len(columns) > 2 || columns[1] != columns[0]+1:
		return nil, nil, &Message{Kind: WhichColumn}
	}
	nameIn = func(r row) string { return strings.TrimSpace(r.cell(columns[0]) + " " + r.cell(columns[1])) }
	l.warn(&Message{Kind: TwoColumns, Name: nameIn(pupils[0])})
	return t, nameIn, nil
}

// withCommas mends a table that is really one column of names such as "Ng, Zoë".
func (t table) withCommas() table {
	_, at := t.findHeader()
	if at >= 0 && t[at].filled() > 1 || at < 0 && (t.width() > 2 || len(t.nameColumns()) < 2) {
		return t
	}
	for y, r := range t {
		t[y].cells = []string{strings.Join(r.values(), ", ")}
	}
	return t
}

// firstStandsApart reports whether an empty row follows the first name in a column, and not the second.
func (t table) firstStandsApart(column int) bool {
	return len(t) > 3 && t[0].cell(column) != "" && t[1].line > t[0].line+1 && t[2].line == t[1].line+1
}

// asColumn is for names that were typed on one line.
func (r row) asColumn() (t table) {
	for _, value := range r.values() {
		t = append(t, row{line: r.line, cells: []string{value}})
	}
	return t
}

func (t table) width() (width int) {
	for _, r := range t {
		width = max(width, len(r.cells))
	}
	return width
}

// maxColumns bounds the columns that are looked at for names.
const maxColumns = 64

// nameColumns returns the columns of words that differ from row to row, unlike a
// class or a sex. Words with digits, such as ids, count only where there are no others.
func (t table) nameColumns() []int {
	var worded, lettered []int
	for x := range min(t.width(), maxColumns) {
		distinct := map[string]bool{}
		for _, r := range t {
			distinct[r.cell(x)] = true
		}
		if !isMost(count(t, func(r row) bool { return isName(r.cell(x)) }), len(t)) {
			continue
		}
		lettered = append(lettered, x)
		words := count(t, func(r row) bool { return len(r.cell(x)) > 1 && !hasDigit(r.cell(x)) })
		if isMost(words, len(t)) && 2*len(distinct) > len(t) {
			worded = append(worded, x)
		}
	}
	if len(worded) > 0 {
		return worded
	}
	return lettered
}

// hasOwnHeader recognises a header in any language by a word above a column of numbers, dates or addresses.
func (t table) hasOwnHeader() bool {
	isData := func(cell string) bool { return hasDigit(cell) || address.MatchString(cell) }
	for x, cell := range t[0].cells[:min(len(t[0].cells), maxColumns)] {
		if cell != "" && !isData(cell) && t[0].filled() > 1 && !slices.ContainsFunc(t[1:], func(r row) bool { return !isData(r.cell(x)) }) {
			return true
		}
	}
	return false
}

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }
