package bot

import (
	"slices"
	"sync"

	"maze/maps"
	"maze/session/internal/flood"
)

// nearCells bounds the search that is made afresh in every cell. It takes in
// the whole of a default maze for a class.
const nearCells = 1024

// headStart is how much closer to a pigeon a rival may be before a bot looks for another.
const headStart = 4

// A scratch is the memory for one decision. It is as large as the map, so bots
// share a few; nothing in one outlasts the decision or affects the next.
type scratch struct {
	own, other flood.Field
	path       []maps.Point
	now, later []maps.Point
	prey       []maps.Point
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// chase returns the next cell on the way to a pigeon, or false if there is none
// or the bot has got to where it last saw one.
func (b *Bot) chase(s Sight, pigeons []maps.Point) (maps.Point, bool) {
	sc := scratches.Get().(*scratch)
	defer scratches.Put(sc)

	if s.Task == Evade {
		return sc.evade(s, pigeons)
	}
	if b.cutsOff && s.Task == Chase {
		pigeons = sc.worthChasing(s, pigeons)
	}
	goal, found := sc.nearest(s, pigeons)
	if !found {
		return b.route.next(sc, s, pigeons)
	}
	b.route.cells = nil
	if goal != b.at && (s.Task == Corner || s.Task == Chase && b.cutsOff) {
		if next, ok := sc.flank(s, goal); ok {
			return next, true
		}
	}
	if goal == b.at {
		return goal, false // it has just run through there, so the pigeon has moved on
	}
	if sc.path = sc.own.Path(sc.path, goal, nil); len(sc.path) == 0 {
		return goal, false
	}
	return sc.path[0], true
}

// nearest searches sc.own outwards from the bot until it meets a pigeon.
func (sc *scratch) nearest(s Sight, pigeons []maps.Point) (maps.Point, bool) {
	// No search of nearCells gets this far, except down a single corridor.
	const outOfReach = 96
	if s.Self.Distance(closest(s.Self, pigeons)) > outOfReach {
		return s.Self, false
	}
	sc.other.Spread(s.Map, 0, pigeons...)
	sc.own.Begin(s.Map)
	sc.own.Push(s.Self, 0)
	for range nearCells {
		p, steps, ok := sc.own.Pop()
		if !ok {
			break
		}
		sc.own.Expand(p, steps)
		if !sc.other.Fresh(p) {
			return p, true
		}
	}
	return s.Self, false
}

// closest returns the one of points that is closest to p as the crow flies.
func closest(p maps.Point, points []maps.Point) maps.Point {
	return slices.MinFunc(points, func(a, b maps.Point) int { return p.Distance(a) - p.Distance(b) })
}

// worthChasing leaves out the pigeons on which a rival has a long head start,
// unless that is all of them.
func (sc *scratch) worthChasing(s Sight, pigeons []maps.Point) []maps.Point {
	if len(s.Rivals) == 0 || len(pigeons) == 1 {
		return pigeons
	}
	sc.prey = sc.prey[:0]
	for _, p := range pigeons {
		if p.Distance(s.Self) <= p.Distance(closest(p, s.Rivals))+headStart {
			sc.prey = append(sc.prey, p)
		}
	}
	if len(sc.prey) == 0 {
		return pigeons
	}
	return sc.prey
}
