package classlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A reading is one way to take the names from a table.
type reading struct {
	sheet    string
	header   header
	headings row   // empty if there is no header
	body     table // the rows that may be pupils
	columns  []int // of the name
	nameIn   func(row) string
	warnings []*Message
}

// readings returns the ways to read a table, the likeliest first, and whether that one is sure.
func (t table) readings() (all []reading, sure bool) {
	h, at := t.findHeader()
	if at < 0 {
		return reading{header: h, body: t}.guesses()
	}
	g := reading{header: h, headings: t[at], body: t[at+1:], columns: h.nameColumns(), nameIn: h.nameIn}
	if t.row(at - 1).isSection() {
		if end := slices.IndexFunc(g.body, row.isSection); end >= 0 {
			g.body = g.body[:end]
		}
	}
	if h.has(github) {
		g = g.asGitHub()
	}
	all = []reading{g}
	for _, x := range g.body.nameColumns() {
		if !slices.Equal(g.columns, []int{x}) {
			all = append(all, g.ofColumns(x))
		}
	}
	// A heading does not settle it if its column has no names, or lacks most, and another is full of them.
	named := count(g.body, func(r row) bool { return isName(g.nameIn(r)) })
	return all, len(all) == 1 || 2*named >= count(g.body, func(r row) bool { return isName(all[1].nameIn(r)) })
}

// section matches the title of one of the tables in an attendance report from Teams.
var section = regexp.MustCompile(`^\d\. ?\pL`)

func (r row) isSection() bool { return r.filled() == 1 && section.MatchString(r.cell(0)) }

// ofColumns returns g with the name taken from those columns, in that order.
func (g reading) ofColumns(columns ...int) reading {
	g.columns = columns
	g.nameIn = func(r row) string { return words(r.pick(columns)...) }
	return g
}

// asGitHub reads the identifier that the teacher gave GitHub Classroom, if that is a name.
// The column "name" has only what some pupils have put in their own profiles.
func (g reading) asGitHub() reading {
	h := g.header
	if isMost(count(g.body, func(r row) bool { return isWords(r.cell(h[identifier])) }), len(g.body)) {
		g.header[identifier] = -1
		g.header[login] = h[github]
		return g.ofColumns(h[identifier])
	}
	g.nameIn = func(r row) string { return cmp.Or(h.nameIn(r), r.cell(h[identifier]), r.cell(h[github])) }
	return g
}

// summary is what a teacher chooses a reading by.
func (g reading) summary() Reading {
	const shown, looked = 3, 30
	summary := Reading{Sheet: g.sheet, Heading: strings.Join(g.headings.pick(g.columns), " + ")}
	g.body = g.body[:min(len(g.body), looked)]
	entries, _ := g.entries()
	for _, e := range entries[:min(len(entries), shown)] {
		summary.Names = append(summary.Names, e.name)
	}
	return summary
}
