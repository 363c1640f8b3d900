package maps

import (
	"fmt"
	"strings"

	"maze/maps/diagnostic"
	"maze/maps/internal/grid"
)

// MaxSide is the most cells that a map may be wide or high.
const MaxSide = grid.MaxSide

// A Map is a rectangle of wall and floor. It has at least two floor cells, and
// each can be reached from every other. It never changes, so goroutines may
// share it.
type Map struct {
	width, height int
	open          []bool  // row by row
	floor         []int32 // the indices of the open cells, rising
}

// newMap keeps the largest region of g, and counts the floor cells that it
// walls up. Every Map is made here, so all pass the same checks.
func newMap(g grid.Grid) (m *Map, sealed int, err error) {
	if err := grid.CheckSize(0, g.Width, g.Height); err != nil {
		return nil, 0, err
	}
	open, size := g.Largest()
	switch size {
	case 0:
		return nil, 0, &diagnostic.Message{Kind: diagnostic.NoFloor}
	case 1:
		return nil, 0, &diagnostic.Message{Kind: diagnostic.ScatteredFloor}
	}
	m = &Map{width: g.Width, height: g.Height, open: open, floor: make([]int32, 0, size)}
	for i, isOpen := range open {
		if isOpen {
			m.floor = append(m.floor, int32(i))
		}
	}
	return m, g.Floor() - size, nil
}

// must is for the maps that this package draws itself.
func must(m *Map, err error) *Map {
	if err != nil {
		panic(fmt.Sprintf("maps: %v", err))
	}
	return m
}

// Width returns the number of columns.
func (m *Map) Width() int { return m.width }

// Height returns the number of rows.
func (m *Map) Height() int { return m.height }

// Floor returns the number of open cells.
func (m *Map) Floor() int { return len(m.floor) }

// Open reports whether a runner can stand at p. Outside the grid, none can.
func (m *Map) Open(p Point) bool {
	return uint(p.X) < uint(m.width) && uint(p.Y) < uint(m.height) && m.open[p.Y*m.width+p.X]
}

// Cell returns the i-th open cell in reading order, in constant time.
// It panics unless 0 <= i < m.Floor().
func (m *Map) Cell(i int) Point {
	at := int(m.floor[i])
	return Point{at % m.width, at / m.width}
}

// String draws walls as # and floor as a dot, with a newline after each row.
// [Read] gives the same map back.
func (m *Map) String() string {
	var s strings.Builder
	s.Grow((m.width + 1) * m.height)
	for i, open := range m.open {
		if open {
			s.WriteByte('.')
		} else {
			s.WriteByte('#')
		}
		if (i+1)%m.width == 0 {
			s.WriteByte('\n')
		}
	}
	return s.String()
}
