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
	cells []maps.Point // still to go
	last  maps.Point   // the cell before them
	debt  int          // steps to take before the search is paid for
}

// next returns the next cell towards one of pigeons.
func (r *route) next(sc *scratch, s Sight, pigeons []maps.Point) (maps.Point, bool) {
	if len(r.cells) > 0 && r.cells[0] == s.Self {
		r.last, r.cells = s.Self, r.cells[1:]
		r.debt--
	}
	if len(r.cells) > 0 && s.Self.Distance(r.last) == 1 {
		return r.last, true // it strayed by a step
	}
	if len(r.cells) == 0 || s.Self != r.last || r.debt <= 0 && r.outdated(pigeons) {
		goal := closest(s.Self, pigeons)
		searched := sc.seek(s.Map, s.Self, goal)
		*r = route{cells: sc.own.Path(r.cells, goal, nil), last: s.Self, debt: searched / cellsPerStep}
	}
	if len(r.cells) == 0 {
		return s.Self, false
	}
	return r.cells[0], true
}

// outdated reports whether the route's end is far from every pigeon, for the
// length still to go.
func (r *route) outdated(pigeons []maps.Point) bool {
	end := r.cells[len(r.cells)-1]
	return !slices.ContainsFunc(pigeons, func(p maps.Point) bool { return 4*p.Distance(end) <= len(r.cells) })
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
