package terminal

import (
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// A Screen is what a window showed at one moment.
type Screen struct {
	Rows         [][]Cell
	Alternate    bool // a full-screen program has not given the window back
	CursorHidden bool
}

// A Cell is one column of one row.
type Cell struct {
	Text       string      // "" for the second column of a wide character
	Fore, Back color.Color // nil for the terminal's default
}

// Red reports whether the text is ANSI red, plain or bright.
func (c Cell) Red() bool {
	switch fore := c.Fore.(type) {
	case ansi.BasicColor:
		return fore == ansi.Red || fore == ansi.BrightRed
	case ansi.IndexedColor:
		return fore == ansi.IndexedColor(ansi.Red) || fore == ansi.IndexedColor(ansi.BrightRed)
	}
	return false
}

// A Point is a column and a row, from 0 at the top left.
type Point struct{ X, Y int }

// At returns the cell at p.
func (s Screen) At(p Point) Cell { return s.Rows[p.Y][p.X] }

// Find returns every place where text starts, in reading order.
func (s Screen) Find(text string) []Point {
	var found []Point
	for y, row := range s.Rows {
		rest := join(row)
		for x, c := range row {
			if c.Text != "" && strings.HasPrefix(rest, text) {
				found = append(found, Point{x, y})
			}
			rest = rest[len(c.Text):]
		}
	}
	return found
}

// Line returns row y as text, without trailing spaces.
func (s Screen) Line(y int) string { return strings.TrimRight(join(s.Rows[y]), " ") }

// String returns every row as text, one a line.
func (s Screen) String() string {
	lines := make([]string, len(s.Rows))
	for y := range lines {
		lines[y] = s.Line(y)
	}
	return strings.Join(lines, "\n")
}

func join(row []Cell) string {
	var line strings.Builder
	for _, c := range row {
		line.WriteString(c.Text)
	}
	return line.String()
}

func capture(e *vt.Emulator) Screen {
	width, height := e.Width(), e.Height()
	s := Screen{Rows: make([][]Cell, height), Alternate: e.IsAltScreen(), CursorHidden: e.CursorHidden()}
	cells := make([]Cell, width*height)
	for y := range s.Rows {
		s.Rows[y] = cells[y*width : (y+1)*width]
		for x := range width {
			if c := e.CellAt(x, y); c != nil {
				s.Rows[y][x] = Cell{c.Content, c.Style.Fg, c.Style.Bg}
			}
		}
	}
	return s
}
