// Package flood measures distances along a maze's floor, for pigeons and bots.
package flood

import (
	"math"
	"slices"

	"maze/maps"
)

// A Field holds one search: the steps to each cell that it has reached.
//
// A search costs only the cells that it reaches, however large the map. The
// memory, four bytes a cell, is allocated on first use and not cleared between
// searches: each counts from above the highest mark of the one before.
type Field struct {
	m     *maps.Map
	width int
	marks []uint32
	base  uint32 // the mark that means no steps
	top   uint32 // the highest mark so far
	cells []maps.Point
	next  int // the first of cells that Pop has not returned
}

// Begin starts an empty search of m.
func (f *Field) Begin(m *maps.Map) {
	if size := m.Width() * m.Height(); size > len(f.marks) || f.top > math.MaxInt32 {
		f.marks, f.top = make([]uint32, size), 0
	}
	f.top++
	f.m, f.width, f.base = m, m.Width(), f.top
	f.cells, f.next = f.cells[:0], 0
}

// Fresh reports whether p is floor that the search has not reached.
func (f *Field) Fresh(p maps.Point) bool {
	return f.m.Open(p) && f.marks[p.Y*f.width+p.X] < f.base
}

// Steps returns the steps to p, or false if the search has not reached it.
func (f *Field) Steps(p maps.Point) (int, bool) {
	if f.m == nil || !f.m.Open(p) {
		return 0, false
	}
	mark := f.marks[p.Y*f.width+p.X]
	if mark < f.base {
		return 0, false
	}
	return int(mark - f.base), true
}

// Mark records the steps to the floor cell p.
func (f *Field) Mark(p maps.Point, steps int) {
	mark := f.base + uint32(steps)
	f.marks[p.Y*f.width+p.X], f.top = mark, max(f.top, mark)
}

// Push marks the floor cell p and queues it for Pop.
func (f *Field) Push(p maps.Point, steps int) {
	f.Mark(p, steps)
	f.cells = append(f.cells, p)
}

// Pop returns the cells in the order that they were pushed.
func (f *Field) Pop() (p maps.Point, steps int, ok bool) {
	if f.next == len(f.cells) {
		return p, 0, false
	}
	p = f.cells[f.next]
	f.next++
	return p, int(f.marks[p.Y*f.width+p.X] - f.base), true
}

// Cells returns all that were pushed, in order. They are valid until the next search.
func (f *Field) Cells() []maps.Point { return f.cells }

// Expand pushes the fresh neighbours of p, which is steps away, in the order of
// Around. A match spends much of its time here, and a loop makes it a third slower.
func (f *Field) Expand(p maps.Point, steps int) {
	if up := (maps.Point{X: p.X, Y: p.Y - 1}); f.Fresh(up) {
		f.Push(up, steps+1)
	}
	if right := (maps.Point{X: p.X + 1, Y: p.Y}); f.Fresh(right) {
		f.Push(right, steps+1)
	}
	if down := (maps.Point{X: p.X, Y: p.Y + 1}); f.Fresh(down) {
		f.Push(down, steps+1)
	}
	if left := (maps.Point{X: p.X - 1, Y: p.Y}); f.Fresh(left) {
		f.Push(left, steps+1)
	}
}

// Spread searches m to radius steps from the nearest of sources, ignoring any
// that is off the floor. It returns Cells, which are nearest first.
func (f *Field) Spread(m *maps.Map, radius int, sources ...maps.Point) []maps.Point {
	f.Begin(m)
	for _, p := range sources {
		if f.Fresh(p) {
			f.Push(p, 0)
		}
	}
	for p, steps, ok := f.Pop(); ok && steps < radius; p, steps, ok = f.Pop() {
		f.Expand(p, steps)
	}
	return f.cells
}

// Path overwrites buf with a way from the search's start to the reached cell
// to, leaving out the start. It takes only steps that may allows; nil allows all.
func (f *Field) Path(buf []maps.Point, to maps.Point, may func(from, to maps.Point, steps int) bool) []maps.Point {
	steps, _ := f.Steps(to)
	buf = slices.Grow(buf[:0], steps)[:steps]
	for ; steps > 0; steps-- {
		buf[steps-1] = to
		for _, q := range Around(to) {
			if n, ok := f.Steps(q); ok && n == steps-1 && (may == nil || may(q, to, steps)) {
				to = q
				break
			}
		}
	}
	return buf
}

// Around returns the four neighbours of p, be they wall or floor.
func Around(p maps.Point) [4]maps.Point {
	return [4]maps.Point{{X: p.X, Y: p.Y - 1}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y + 1}, {X: p.X - 1, Y: p.Y}}
}

// Exits returns how many neighbours of p are floor.
func Exits(m *maps.Map, p maps.Point) int {
	n := 0
	for _, q := range Around(p) {
		if m.Open(q) {
			n++
		}
	}
	return n
}

// Toward returns the direction from p to q, or maps.None unless they are neighbours.
func Toward(p, q maps.Point) maps.Direction {
	for _, d := range maps.Directions() {
		if p.Next(d) == q {
			return d
		}
	}
	return maps.None
}
