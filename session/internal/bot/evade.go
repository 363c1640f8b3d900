package bot

import (
	"math"

	"maze/maps"
	"maze/session/internal/flood"
)

// lookout is how many steps away a fleeing bot notices a chaser, and plans its way.
const lookout = 16

// elbowRoom is how many cells it likes to keep from others who flee, or all would make for one corner.
const elbowRoom = 8

// evade returns the next cell towards the safest place that the bot can reach
// before any chaser, or false if it is best where it is.
func (sc *scratch) evade(s Sight, chasers []maps.Point) (maps.Point, bool) {
	sc.other.Spread(s.Map, lookout, chasers...)
	clearance := func(p maps.Point) int {
		if steps, seen := sc.other.Steps(p); seen {
			return steps
		}
		return lookout + 1
	}
	sc.own.Spread(s.Map, 0, s.Self)
	best, most := s.Self, math.MinInt
	for p, steps, ok := s.Self, 0, true; ok && steps < lookout; p, steps, ok = sc.own.Pop() {
		worth := 2*clearance(p) + steps/2 + 3*flood.Exits(s.Map, p)
		for _, other := range s.Flock {
			worth -= 2 * max(elbowRoom-p.Distance(other), 0)
		}
		if worth > most {
			best, most = p, worth
		}
		for _, q := range flood.Around(p) {
			if sc.own.Fresh(q) && (clearance(q) > steps+2 || clearance(q) > clearance(p)) {
				sc.own.Push(q, steps+1)
			}
		}
	}
	if sc.path = sc.own.Path(sc.path, best, nil); len(sc.path) == 0 {
		return s.Self, false
	}
	return sc.path[0], true
}
