package drawing

import (
	"regexp"
	"slices"
	"strings"
)

// A role is the part that a row plays in a file.
type role uint8

const (
	caption role = iota // text, which ends a drawing
	inner               // part of a drawing if it lies between drawn rows
	drawn
)

// A survey describes the usual row of a drawing.
type survey struct {
	alphabet
	left, right int
	ragged      bool // it is one of few that begin at left
	filled      bool // it has no blanks, so its floor is drawn
}

func newSurvey(rows []row) survey {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return hasWord(r.cells) })
	var lefts, rights []int
	filled := 0
	for _, r := range rows {
		lefts, rights = append(lefts, r.indent()), append(rights, len(r.cells))
		if !slices.Contains(r.cells[r.indent():], blank) {
			filled++
		}
	}
	s := survey{filled: atLeast(filled, 70, len(rows))}
	left, flush := mode(lefts)
	s.left, s.ragged = left, !atLeast(flush, 70, len(rows))
	s.right, _ = mode(rights)
	s.alphabet = newAlphabet(slices.DeleteFunc(rows, s.isFigures))
	return s
}

var figures = regexp.MustCompile(`^\d{1,4}( *[ ,X×] *\d{1,4}){0,3}$`)

// isFigures reports whether r gives dimensions or coordinates.
func (s survey) isFigures(r row) bool {
	const longest = 24
	length := len(r.cells) - r.indent()
	if len(r.cells) == s.right || length > longest || !figures.MatchString(r.text()) {
		return false
	}
	// Where 1 is wall and floor is blank, "11 11" could be a ragged row.
	return s.filled || strings.Trim(r.text(), "1 ") != "" || 2*length < s.right-s.left
}

func (s survey) spans(r row) bool { return r.indent() == s.left && len(r.cells) == s.right }

func (s survey) roleOf(r row) role {
	within := r.between(s.left, s.right)
	ownWithin, otherWithin := s.count(within)
	if s.has(r.at(s.left)) && s.has(r.at(s.right-1)) && ownWithin > 2*otherWithin {
		return drawn // whatever note stands beside it
	}
	if first := r.at(s.left); s.spans(r) && s.has(first) && family(first) == anyLine && !isDown(first) {
		return drawn // the edge of a frame, whatever title is set in it
	}
	own, other := s.count(r.cells)
	onlyMarks := other <= 2 && !slices.ContainsFunc(r.cells, func(c rune) bool { return !s.has(c) && (isDigit(c) || c >= firstValue) })
	long := 2*len(r.cells) > s.left+s.right+2
	switch {
	case s.isFigures(r):
		if other == 0 {
			return inner
		}
	case !hasWord(r.cells) && (own > other || own == other && (long || s.ragged && onlyMarks)):
		return drawn
	case own > 1 && s.has(r.at(r.indent())) && s.has(r.at(len(r.cells)-1)), ownWithin > 0 && !hasWord(within):
		return inner
	case onlyMarks, s.spans(r) && !hasWord(r.cells):
		return inner // blank floor with marks
	}
	return caption
}

// isHeading reports whether a paragraph holds only text and rules. Rules may be
// made of the walls' own symbol, so no row can tell by itself.
func (s survey) isHeading(paragraph []row, roles []role) bool {
	last := len(paragraph) - 1
	boxed := last > 1 && slices.Equal(paragraph[0].cells, paragraph[last].cells)
	words, underline := false, false
	for y, r := range paragraph {
		switch {
		case hasWord(r.cells):
			words = true
		case isRule(r) && strings.ContainsRune("-=", r.at(r.indent())) && (!s.has('|') || !s.spans(r)):
			underline = true
		case roles[y] == drawn && (!isRule(r) || s.spans(r) && !boxed):
			return false
		}
	}
	return underline || words && last > 0
}

// isRule reports whether r repeats one symbol.
func isRule(r row) bool {
	cells := r.cells[r.indent():]
	return !slices.ContainsFunc(cells, func(c rune) bool { return c != cells[0] })
}

// isEmptyComment reports whether row y is as "#" above or below "# Title".
func isEmptyComment(rows []row, y int) bool {
	x := rows[y].indent()
	return len(rows[y].cells) == x+1 && slices.ContainsFunc(rows[max(0, y-1):min(y+2, len(rows))], func(r row) bool {
		return r.at(x) == rows[y].at(x) && hasWord(r.cells)
	})
}

func (s survey) roles(rows []row) []role {
	roles := make([]role, len(rows))
	for y, r := range rows {
		if roles[y] = s.roleOf(r); isEmptyComment(rows, y) {
			roles[y] = min(roles[y], inner)
		}
	}
	for start, end := 0, 1; start < len(rows); end++ {
		if end < len(rows) && rows[end].line == rows[end-1].line+1 {
			continue // the paragraph goes on
		}
		if end-start < len(rows) && s.isHeading(rows[start:end], roles[start:end]) {
			clear(roles[start:end])
		}
		start = end
	}
	return roles
}

// A finding is the drawing in a file.
type finding struct {
	rows     []row
	alphabet alphabet
	another  int // the line where a second drawing begins, or 0
}

// locate finds the longest run of drawn rows that no caption interrupts.
func locate(rows []row) (finding, error) {
	const leastAmongText = 3 // rows; fewer are a rule or an ellipsis
	s := newSurvey(rows)
	runs := slices.DeleteFunc(drawnRuns(rows, s.roles(rows)), isMostlyWords)
	slices.SortStableFunc(runs, func(a, b []row) int { return len(b) - len(a) })
	if len(runs) == 0 || len(runs[0]) < min(leastAmongText, len(rows)) {
		return finding{}, notAMaze(rows[0].line)
	}
	found := finding{rows: runs[0], alphabet: s.alphabet}
	for _, run := range runs[1:] {
		if found.another == 0 && (len(run) > 1 || s.spans(run[0])) {
			found.another = run[0].line
		}
	}
	return found, nil
}

func isMostlyWords(rows []row) bool {
	worded := 0
	for _, r := range rows {
		if hasWord(r.cells) {
			worded++
		}
	}
	return worded > 3 && atLeast(worded, 40, len(rows))
}

func drawnRuns(rows []row, roles []role) (runs [][]row) {
	open := -1 // where the last run began, while no caption has ended it
	for y, role := range roles {
		switch {
		case role == caption:
			open = -1
		case role == drawn && open < 0:
			open = y
			runs = append(runs, rows[y:y+1])
		case role == drawn:
			runs[len(runs)-1] = rows[open : y+1]
		}
	}
	return runs
}

// crop cuts off the indent, and the labels and notes beside a drawing.
func crop(rows []row, own alphabet) []row {
	left, right := widest(rows), 0
	for _, r := range rows {
		if first := slices.IndexFunc(r.cells, own.has); first >= 0 && !hasWord(r.cells) {
			last := len(r.cells) - 1
			for !own.has(r.cells[last]) {
				last--
			}
			left, right = min(left, first), max(right, last+1)
		}
	}
	if left >= right {
		return rows
	}
	cropped := make([]row, len(rows))
	for y, r := range rows {
		cropped[y] = row{r.line, trimEnd(r.between(left, right)), gap{r.above.lines, r.above.width - left}}
	}
	return cropped
}
