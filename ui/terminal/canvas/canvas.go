// Package canvas is a grid of styled character cells, and the means to write
// on it. It knows nothing of terminals or of the game.
package canvas

import (
	"strings"

	"maze/ui/words"
)

// A Cell is one column of one row. The columns that a wide character covers
// after its first have no Text.
type Cell struct {
	Text  string
	Style Style
}

var blank = Cell{Text: " "}

// A Canvas is one frame. The zero value has no cells.
type Canvas struct {
	Width, Height int
	Cells         []Cell // row by row
	// ASCII says that the frame will be shown without block characters, so
	// that half a row cannot be drawn.
	ASCII bool
	// Monochrome says that it will be shown without colour.
	Monochrome bool
	// Language is the reader's.
	Language words.Language
	// Clipped counts the characters that were written outside their area.
	Clipped int
}

// Reset gives c a size and blanks it, reusing its memory.
func (c *Canvas) Reset(width, height int) {
	c.Width, c.Height, c.Clipped = width, height, 0
	if cap(c.Cells) < width*height {
		c.Cells = make([]Cell, width*height)
	}
	c.Cells = c.Cells[:width*height]
	for i := range c.Cells {
		c.Cells[i] = blank
	}
}

// CopyFrom makes c the same as other, reusing its memory.
func (c *Canvas) CopyFrom(other *Canvas) {
	c.Width, c.Height, c.ASCII, c.Monochrome = other.Width, other.Height, other.ASCII, other.Monochrome
	c.Cells = append(c.Cells[:0], other.Cells...)
}

// Area returns the whole of c.
func (c *Canvas) Area() Area { return Area{canvas: c, Width: c.Width, Height: c.Height} }

// Row returns the cells of row y.
func (c *Canvas) Row(y int) []Cell { return c.Cells[y*c.Width : (y+1)*c.Width] }

// String returns the text of c, a line for each row, without trailing spaces.
func (c *Canvas) String() string {
	var all strings.Builder
	for y := range c.Height {
		var row strings.Builder
		for _, cell := range c.Row(y) {
			row.WriteString(cell.Text)
		}
		all.WriteString(strings.TrimRight(row.String(), " ") + "\n")
	}
	return all.String()
}

// set replaces one cell, and blanks the rest of a wide character that it cuts.
func (c *Canvas) set(x, y int, cell Cell) {
	row := c.Row(y)
	for i, covered := x-1, row[x].Text == ""; covered; i-- {
		covered = row[i].Text == ""
		row[i].Text = " "
	}
	for i := x + 1; i < len(row) && row[i].Text == ""; i++ {
		row[i].Text = " "
	}
	row[x] = cell
}
