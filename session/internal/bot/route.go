package bot

import (
	"slices"

	"maze/maps"
	"maze/session/internal/flood"
)

// cellsPerStep is the searching that a bot may spend, on average, for each step
// towards a distant pigeon. A search that took more is followed for longer.
const cellsPerStep = 256

// A route is the remembered way to a distant pigeon. From afar it matters
// little that the pigeon has moved since.
type route struct {
	cells []maps.Point // from the goal back to where the bot last stood
	debt  int          // steps to take before the search is paid for
}

// next returns the next cell towards one of pigeons.
func (r *route) next(sc *scratch, s Sight, pigeons []maps.Point) (maps.Point, bool) {
	r.follow(s.Self)
	if len(r.cells) < 2 || r.debt <= 0 && r.outdated(pigeons) {
		goal := closest(s.Self, pigeons)
		r.debt = sc.seek(s.Map, s.Self, goal) / cellsPerStep
		r.cells = sc.own.Path(r.cells, goal, nil)
		slices.Reverse(r.cells)
		r.cells = append(r.cells, s.Self)
	}
	if len(r.cells) < 2 {
		return s.Self, false
	}
	return r.cells[len(r.cells)-2], true
}

// follow makes the route end at self. A step astray is added, to be retraced.
func (r *route) follow(self maps.Point) {
	n := len(r.cells)
	for back := 1; back <= min(n, 4); back++ {
		if r.cells[n-back] == self {
			r.cells, r.debt = r.cells[:n-back+1], r.debt-(back-1)
			return
		}
	}
	if n > 0 && r.cells[n-1].Distance(self) == 1 {
		r.cells = append(r.cells, self)
	} else {
		r.cells = r.cells[:0]
	}
}

// outdated reports whether the goal is far from every pigeon, for the length
// still to go.
func (r *route) outdated(pigeons []maps.Point) bool {
	return 4*closest(r.cells[0], pigeons).Distance(r.cells[0]) > len(r.cells)
}

// seek marks a shortest way to goal in sc.own by A*, and returns how many cells
// it searched. On a grid a step either closes in on the goal or costs a detour
// of two, so two stacks do for a priority queue; and taking the newest first
// crosses open floor in a line.
func (sc *scratch) seek(m *maps.Map, from, goal maps.Point) (searched int) {
	sc.own.Begin(m)
	if !m.Open(goal) {
		return 0
	}
	sc.now, sc.later = append(sc.now[:0], from), sc.later[:0]
	for length := from.Distance(goal); len(sc.now) > 0; length += 2 {
		for len(sc.now) > 0 {
			p := sc.now[len(sc.now)-1]
			sc.now = sc.now[:len(sc.now)-1]
			if !sc.own.Fresh(p) {
				continue
			}
			searched++
			sc.own.Mark(p, length-p.Distance(goal))
			if p == goal {
				return searched
			}
			sc.branch(p, goal)
		}
		sc.now, sc.later = sc.later, sc.now
	}
	return searched
}

func (sc *scratch) branch(p, goal maps.Point) {
	for _, q := range flood.Around(p) {
		switch {
		case !sc.own.Fresh(q):
		case q.Distance(goal) < p.Distance(goal):
			sc.now = append(sc.now, q)
		default:
			sc.later = append(sc.later, q)
		}
	}
}
