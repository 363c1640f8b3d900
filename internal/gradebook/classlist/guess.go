package classlist

import (
	"slices"
	"strings"
)

// guesses finds the names in a table with no header that it knows. It is sure of the
// one column that looks like names, or of two side by side.
func (g reading) guesses() (all []reading, sure bool) {
	g = g.belowTitles()
	pupils := slices.DeleteFunc(slices.Clone(g.body), row.isRemark)
	if len(pupils) == 1 && pupils[0].filled() > 2 && isMost(count(pupils[0].cells, isWords), pupils[0].filled()) {
		g.body = pupils[0].asColumn()
		return g.guesses()
	}
	if len(pupils) > 1 && pupils.hasOwnHeader() {
		g.headings, pupils = pupils[0], pupils[1:]
		g.warnings = append(g.warnings, &Message{Kind: Skipped, Line: g.headings.line, Name: g.headings.text()})
	}
	columns := pupils.nameColumns()
	if len(columns) == 1 && pupils.firstStandsApart(columns[0]) {
		g.warnings = append(g.warnings, &Message{Kind: MayBeTitle, Line: pupils[0].line, Name: pupils[0].text()}) // a pupil too many does less harm than one too few
	}
	const mostPaired = 3
	paired := columns[:min(len(columns), mostPaired)]
	for _, a := range paired {
		for _, b := range paired {
			if a != b {
				all = append(all, g.ofColumns(a, b))
			}
		}
	}
	for _, x := range columns {
		all = append(all, g.ofColumns(x))
	}
	if len(columns) == 2 {
		all[0].warnings = append(slices.Clone(g.warnings), &Message{Kind: TwoColumns, Name: all[0].nameIn(pupils[len(pupils)/2])})
	}
	return all, len(columns) == 1 || len(columns) == 2 && columns[1] == columns[0]+1
}

// belowTitles skips the rows above the first email address, if each has less than that row
// has to the left of it. Google Classroom's sheet begins so, and has no header.
func (g reading) belowTitles() reading {
	top := slices.IndexFunc(g.body, func(r row) bool { return slices.ContainsFunc(r.cells, isEmail) })
	if top < 1 || top > maxTitle {
		return g
	}
	x := slices.IndexFunc(g.body[top].cells, isEmail)
	before := func(r row) int { return count(r.cells[:min(x, len(r.cells))], hasLetter) }
	if slices.ContainsFunc(g.body[:top], func(r row) bool { return before(r) >= before(g.body[top]) }) ||
		slices.ContainsFunc(g.body[top:], func(r row) bool { return !isEmail(r.cell(x)) }) {
		return g
	}
	for _, r := range g.body[:top] {
		g.warnings = append(g.warnings, &Message{Kind: Skipped, Line: r.line, Name: r.text()})
	}
	g.body = g.body[top:]
	return g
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

// nameColumns returns the columns of words that differ from row to row, unlike a
// class or a sex. Words with digits, such as ids, count only where there are no others.
func (t table) nameColumns() []int {
	var worded, lettered []int
	for x := range t.width() {
		distinct := map[string]bool{}
		for _, r := range t {
			distinct[r.cell(x)] = true
		}
		if len(t) == 0 || !isMost(count(t, func(r row) bool { return isName(r.cell(x)) }), len(t)) {
			continue
		}
		lettered = append(lettered, x)
		words := count(t, func(r row) bool { return isWords(r.cell(x)) })
		if isMost(words, len(t)) && 2*len(distinct) > len(t) {
			worded = append(worded, x)
		}
	}
	if len(worded) == 0 {
		worded = lettered
	}
	const most = 8 // that a teacher is offered
	return worded[:min(len(worded), most)]
}

// hasOwnHeader recognises a header in any language by a word above a column of numbers, dates or addresses.
func (t table) hasOwnHeader() bool {
	isData := func(cell string) bool { return hasDigit(cell) || isAddress(cell) }
	for x, cell := range t[0].cells {
		if cell != "" && !isData(cell) && t[0].filled() > 1 && !slices.ContainsFunc(t[1:], func(r row) bool { return !isData(r.cell(x)) }) {
			return true
		}
	}
	return false
}
