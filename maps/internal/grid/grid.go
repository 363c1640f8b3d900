// Package grid holds a rectangle of wall and floor while it is being made.
package grid

import "maze/maps/diagnostic"

// MaxSide is the most cells that a grid may be wide or high.
const MaxSide = 1024

// A Grid is a rectangle of cells.
type Grid struct {
	Width, Height int
	Open          []bool // row by row
}

// New returns a grid that is all wall.
func New(width, height int) Grid {
	return Grid{width, height, make([]bool, width*height)}
}

// CheckSize says why a grid cannot have this size, or returns nil. The line is
// where its drawing begins, or zero.
func CheckSize(line, width, height int) error {
	if width > MaxSide || height > MaxSide {
		return &diagnostic.Message{Kind: diagnostic.TooLarge, Line: line, Width: width, Height: height}
	}
	return nil
}

// At reports whether a cell is floor. Cells outside the grid are not.
func (g Grid) At(x, y int) bool {
	return uint(x) < uint(g.Width) && uint(y) < uint(g.Height) && g.Open[y*g.Width+x]
}

// Set makes a cell floor or wall.
func (g Grid) Set(x, y int, open bool) { g.Open[y*g.Width+x] = open }

// Floor counts the open cells.
func (g Grid) Floor() int {
	n := 0
	for _, open := range g.Open {
		if open {
			n++
		}
	}
	return n
}

// Regions calls visit with the cells of each connected piece of floor, in
// reading order of their first cells. The slices stay valid.
func (g Grid) Regions(visit func(cells []int32)) {
	seen := make([]bool, len(g.Open))
	queue := make([]int32, 0, g.Floor())
	reach := func(x, y int) {
		if i := y*g.Width + x; g.At(x, y) && !seen[i] {
			seen[i] = true
			queue = append(queue, int32(i))
		}
	}
	for i, open := range g.Open {
		if !open || seen[i] {
			continue
		}
		start := len(queue)
		reach(i%g.Width, i/g.Width)
		for next := start; next < len(queue); next++ {
			x, y := int(queue[next])%g.Width, int(queue[next])/g.Width
			reach(x-1, y)
			reach(x+1, y)
			reach(x, y-1)
			reach(x, y+1)
		}
		visit(queue[start:])
	}
}

// Largest marks the cells of the largest region, the first of equals.
func (g Grid) Largest() (open []bool, size int) {
	var best []int32
	g.Regions(func(cells []int32) {
		if len(cells) > len(best) {
			best = cells
		}
	})
	open = make([]bool, len(g.Open))
	for _, i := range best {
		open[i] = true
	}
	return open, len(best)
}
