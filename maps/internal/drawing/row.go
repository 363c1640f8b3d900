package drawing

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"maze/maps/diagnostic"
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
	line, previous, limit := 1, rune(0), maxRows
	for _, r := range text {
		switch r {
		case '\n', '\r', '\u0085', '\u2028', '\u2029':
			if r != '\n' || previous != '\r' {
				list.add(row{line: line, cells: slices.Clip(cells)})
				cells = cells[len(cells):]
				line++
			}
			if len(list.rows) > limit {
				if limit = rowLimit(list.rows); len(list.rows) > limit {
					return nil, errorAt(line-1, diagnostic.TooManyLines)
				}
			}
		default:
			// What follows a joiner is more of the same emoji.
			if symbol, ok := symbolFor(r); ok && (previous != '\u200d' || r < utf8.RuneSelf) {
				cells = append(cells, symbol)
			}
		}
		previous = r
	}
	list.add(row{line: line, cells: cells})
	return list.rows, nil
}

// rowLimit returns the most rows for a file that begins so. A list of cells has one for each room.
func rowLimit(first []row) int {
	if _, _, ok := findCellList(first); ok {
		return maxRows + maxRooms
	}
	return maxRows
}

// symbolFor undoes what editors and keyboards do to a character. Those that
// take up no room have no symbol.
func symbolFor(r rune) (rune, bool) {
	switch {
	case r == '\t', r >= ' ' && r <= '~':
		return unicode.ToUpper(r), true
	case r >= '─' && r <= '◿': // lines, blocks and squares
		return r, true
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Me), r >= '🏻' && r <= '🏿':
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
