package results

import (
	"slices"
	"strconv"
	"strings"

	"maze/internal/gradebook/spreadsheet"
)

// A sheet is the cells of a results file as it was last saved, by maze or by a spreadsheet.
type sheet struct {
	lines  []line
	layout *layout // of the last header; nil before the first
}

type line struct {
	cells  []string
	layout *layout // of the header above it
}

// A layout says where each column stands, since people move and add columns. It
// has -1 for one that the file does without.
type layout [columns]int

func (s *sheet) add(cells []string) {
	if l := layoutOf(cells); l != nil {
		s.layout = l
	}
	s.lines = append(s.lines, line{cells, s.layout})
}

// layoutOf returns nil unless cells is a header. Ids go last where it has no
// column for them.
func layoutOf(cells []string) *layout {
	var l layout
	for c, name := range header {
		l[c] = indexOfHeading(cells, name)
		if l[c] < 0 && column(c) < idColumn {
			return nil
		}
	}
	if l[idColumn] < 0 {
		l[idColumn] = len(cells)
	}
	return &l
}

func indexOfHeading(cells []string, name string) int {
	return slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), name) })
}

// cell returns "" where the line has no such column.
func (l line) cell(c column) string {
	if l.layout == nil || l.layout[c] < 0 || l.layout[c] >= len(l.cells) {
		return ""
	}
	return l.cells[l.layout[c]]
}

// A correction is a new value for a cell that the sheet has.
type correction struct {
	line, column int
	cell         spreadsheet.Cell
}

// compare returns what brings the lines that hold rows up to date, and the rows that no line holds.
func (s *sheet) compare(rows []row) (corrections []correction, missing []row) {
	byID, found := make(map[string]row, len(rows)), map[string]bool{}
	for _, r := range rows {
		for _, id := range r.ids {
			byID[id] = r
		}
	}
	for i, l := range s.lines {
		r, ok := byID[l.cell(idColumn)]
		if !ok || found[r.text(idColumn)] {
			continue
		}
		found[r.text(idColumn)] = true
		kept := []column{idColumn} // the newest is the only one that a later run will know
		if improves(r, l) {
			kept = append(kept, scoreColumn, rankColumn)
		}
		for _, c := range kept {
			if l.layout[c] < len(l.cells) && l.cell(c) != r.text(c) {
				corrections = append(corrections, correction{i, l.layout[c], r.cells[c]})
			}
		}
	}
	return corrections, slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return found[r.text(idColumn)] })
}

// improves reports whether r should replace a line's score and rank. Points are
// never lost, so a higher score is from a writer that knows more, and one that is
// no number is the teacher's own.
func improves(r row, l line) bool {
	theirs, err := strconv.Atoi(l.cell(scoreColumn))
	ours, _ := strconv.Atoi(r.text(scoreColumn))
	return err == nil && ours >= theirs
}

// tableFor returns rows in the sheet's own layout, after a header if it has none.
func (s *sheet) tableFor(rows []row) (table spreadsheet.Table) {
	at := s.layout
	if at == nil {
		at, table = layoutOf(header[:]), spreadsheet.Table{spreadsheet.Texts(header[:]...)}
	}
	for _, r := range rows {
		cells := make([]spreadsheet.Cell, slices.Max(at[:])+1)
		for c, cell := range r.cells {
			if at[c] >= 0 {
				cells[at[c]] = cell
			}
		}
		table = append(table, cells)
	}
	return table
}

// overwritten returns those of the saved rounds that a spreadsheet has saved over:
// the latest ones, of which the sheet has no row. A gap before a round that is
// still there, or within one, is the teacher's own doing.
func (s *sheet) overwritten(saved []round) []round {
	type unmarked struct{ round, name, score string } // a line whose id the teacher has deleted
	ids, others := map[string]bool{}, map[unmarked]bool{}
	for _, l := range s.lines {
		if id := l.cell(idColumn); id != "" {
			ids[id] = true
		} else {
			others[unmarked{l.cell(roundColumn), strings.TrimPrefix(l.cell(nameColumn), "'"), l.cell(scoreColumn)}] = true
		}
	}
	isThere := func(r row) bool {
		return slices.ContainsFunc(r.ids, func(id string) bool { return ids[id] }) ||
			others[unmarked{r.text(roundColumn), r.text(nameColumn), r.text(scoreColumn)}]
	}
	for i, r := range slices.Backward(saved) {
		if slices.ContainsFunc(r.rows(), isThere) {
			return saved[i+1:]
		}
	}
	return saved
}
