package drawing

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"maze/maps/internal/grid"
)

// maxRows bounds the lines that are not empty. It leaves room for the tallest
// maze with several lines between its posts, and for notes.
const maxRows = 8 * grid.MaxSide

// A row is a line that holds something.
type row struct {
	line  int    // counted from 1
	cells []rune // no blank at the end
	above gap
}

// A gap is a run of lines that hold only blanks. Some are rows of floor.
type gap struct{ lines, width int }

func (g *gap) add(width int) {
	if width > 0 {
		g.lines++
		g.width = max(g.width, width)
	}
}

func (r row) at(x int) rune {
	if x < 0 || x >= len(r.cells) {
		return blank
	}
	return r.cells[x]
}

// indent returns the column of the first symbol.
func (r row) indent() int {
	return max(0, slices.IndexFunc(r.cells, func(c rune) bool { return c != blank }))
}

// between returns the cells from column left up to column right.
func (r row) between(left, right int) []rune {
	return r.cells[min(left, len(r.cells)):min(max(left, right), len(r.cells))]
}

func (r row) text() string { return strings.TrimSpace(string(r.cells)) }

func trimEnd(cells []rune) []rune {
	for len(cells) > 0 && cells[len(cells)-1] == blank {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func widest(rows []row) (width int) {
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	return width
}

// A rowList gathers rows, and folds blank ones into the next one's gap.
type rowList struct {
	rows []row
	gap  gap
}

func (l *rowList) add(r row) {
	l.gap = gap{l.gap.lines + r.above.lines, max(l.gap.width, r.above.width)}
	cells := trimEnd(r.cells)
	if len(cells) == 0 {
		l.gap.add(len(r.cells))
		return
	}
	l.rows = append(l.rows, row{r.line, cells, l.gap})
	l.gap = gap{}
}

// colours matches the escape sequences in saved terminal output.
var colours = regexp.MustCompile("\x1b\\[[0-9;]*m")

// splitRows cuts text at line ends of any kind.
func splitRows(text string) ([]row, error) {
	if strings.Contains(text, "\x1b") {
		text = colours.ReplaceAllString(text, "")
	}
	var list rowList
	cells := make([]rune, 0, utf8.RuneCountInString(text))
	line, previous := 1, rune(0)
	for _, r := range text {
		switch r {
		case '\n', '\r', '\u0085', '\u2028', '\u2029':
			if r != '\n' || previous != '\r' {
				list.add(row{line: line, cells: slices.Clip(cells)})
				cells = cells[len(cells):]
				line++
			}
			if len(list.rows) > maxRows {
				return nil, errorAt(line-1, "too many lines: the limit is %dx%d cells", grid.MaxSide, grid.MaxSide)
			}
		default:
			if symbol, ok := symbolFor(r); ok {
				cells = append(cells, symbol)
			}
		}
		previous = r
	}
	list.add(row{line: line, cells: cells})
	return list.rows, nil
}

// symbolFor undoes what editors and keyboards do to a character. Those that
// take up no room have no symbol.
func symbolFor(r rune) (rune, bool) {
	switch {
	case r == '\t', r >= ' ' && r <= '~':
		return unicode.ToUpper(r), true
	case r >= '─' && r <= '◿': // lines, blocks and squares
		return r, true
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Me):
		return 0, false
	case unicode.IsSpace(r), r == '\u2800':
		return blank, true
	case r >= '！' && r <= '～':
		return unicode.ToUpper(r - '！' + '!'), true
	case r == '–', r == '—', r == '−':
		return '-', true
	case r == '¦':
		return '|', true
	case r >= firstValue:
		return utf8.RuneError, true
	}
	return unicode.ToUpper(r), true
}

// plainRows expands tabs as Notepad shows them, and blanks the quotes, commas
// and comment marks at the ends of rows that were copied from a program.
func plainRows(rows []row) []row {
	var list rowList
	for _, r := range rows {
		r.cells = expandTabs(r.cells)
		isWrapping := func(c rune) bool { return strings.ContainsRune(" \"'`,;>/", c) }
		for x := 0; x < len(r.cells) && isWrapping(r.cells[x]); x++ {
			r.cells[x] = blank
		}
		for x := len(r.cells) - 1; x >= 0 && isWrapping(r.cells[x]); x-- {
			r.cells[x] = blank
		}
		list.add(r)
	}
	return list.rows
}

// expandTabs returns a copy of cells. Far past any map's width a tab is one
// blank, so that a file of tabs does not swell eightfold.
func expandTabs(cells []rune) []rune {
	const tabStop = 8
	out := make([]rune, 0, len(cells))
	for _, c := range cells {
		if c != '\t' {
			out = append(out, c)
			continue
		}
		out = append(out, blank)
		for len(out)%tabStop != 0 && len(out) < grid.MaxSide {
			out = append(out, blank)
		}
	}
	return out
}

// evenWidths counts two narrow characters as one cell, where that lines up the
// rows of a drawing whose walls are emoji.
func evenWidths(rows []row) []row {
	if !slices.ContainsFunc(rows, func(r row) bool { return isWide(r.at(r.indent())) }) {
		return rows
	}
	paired := slices.Clone(rows)
	var before, after []int
	for y, r := range rows {
		paired[y].cells = pairNarrow(r.cells)
		before, after = append(before, len(r.cells)), append(after, len(paired[y].cells))
	}
	_, evenBefore := mode(before)
	if _, evenAfter := mode(after); evenAfter <= evenBefore {
		return rows
	}
	for y, r := range rows {
		if hasWord(r.cells) {
			paired[y] = r
		}
	}
	return paired
}

func isWide(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianWide }

func pairNarrow(cells []rune) []rune {
	out := make([]rune, 0, len(cells))
	for x := 0; x < len(cells); x++ {
		c := cells[x]
		if !isWide(c) && x+1 < len(cells) && !isWide(cells[x+1]) {
			x++
			c = max(c, cells[x]) // a mark rather than the blank beside it
		}
		out = append(out, c)
	}
	return out
}

// closeUp removes the blank columns of a drawing that is spaced out, as "# # #".
func closeUp(rows []row) []row {
	pitch := 0
	for _, r := range rows {
		for x, c := range r.cells {
			if c != blank {
				pitch = gcd(x, pitch)
			}
		}
		if pitch == 1 {
			return rows
		}
	}
	closed := slices.Clone(rows)
	for y, r := range rows {
		closed[y].cells = nil
		for x := 0; x < len(r.cells); x += max(pitch, 1) {
			closed[y].cells = append(closed[y].cells, r.cells[x])
		}
	}
	return closed
}

// splitHalfBlocks makes two rows of each, in a drawing that packs them with ▀ and ▄.
func splitHalfBlocks(rows []row) []row {
	if !slices.ContainsFunc(rows, func(r row) bool { return slices.Contains(r.cells, '▀') || slices.Contains(r.cells, '▄') }) {
		return rows
	}
	var list rowList
	for _, r := range rows {
		for _, otherHalf := range "▄▀" {
			half := slices.Clone(r.cells)
			for x, c := range half {
				if c == otherHalf {
					half[x] = blank
				}
			}
			list.add(row{line: r.line, cells: half})
		}
	}
	return list.rows
}
