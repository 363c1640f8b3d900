package results

import (
	"slices"
	"strings"

	"maze/internal/gradebook/spreadsheet"
	"maze/session/view"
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

// compare returns what brings the sheet's lines up to date, and the rows to add. Those
// are the new ones, and the latest rounds if a spreadsheet has saved over them. A gap
// before a round that is still there, or within one, is the teacher's own doing.
func (s *sheet) compare(rows []row) (corrections []correction, missing []row) {
	type unmarked struct{ round, name, score string } // a line whose id the teacher has deleted
	lines, others := map[string]int{}, map[unmarked]bool{}
	for i, l := range slices.Backward(s.lines) {
		if id := l.cell(idColumn); id != "" {
			lines[id] = i
		} else {
			others[unmarked{l.cell(roundColumn), strings.TrimPrefix(l.cell(nameColumn), "'"), l.cell(scoreColumn)}] = true
		}
	}
	found, there, lastThere := make([]bool, len(rows)), map[view.RoundID]bool{}, -1
	for i, r := range rows {
		for _, id := range r.ids {
			if at, has := lines[id]; has && !found[i] {
				found[i], corrections = true, append(corrections, s.correct(at, r)...)
			}
		}
		if found[i] || r.written != nil && others[unmarked{r.text(roundColumn), r.text(nameColumn), r.text(scoreColumn)}] {
			there[r.round], lastThere = true, i
		}
	}
	for i, r := range rows {
		if savedOver := i > lastThere && !there[r.round]; !found[i] && !r.isVoid() && (r.written == nil || savedOver) {
			missing = append(missing, r)
		}
	}
	return corrections, missing
}

// correct changes only cells that still hold what was written.
func (s *sheet) correct(at int, r row) (corrections []correction) {
	l := s.lines[at]
	for _, c := range corrected {
		if r.written == nil || r.cells[c] == r.written[c] || l.layout[c] < 0 || l.layout[c] >= len(l.cells) {
			continue
		}
		if was := r.written[c]; l.cell(c) == was.String() || l.cell(c) == was.Field() {
			corrections = append(corrections, correction{at, l.layout[c], r.cells[c]})
		}
	}
	return corrections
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
