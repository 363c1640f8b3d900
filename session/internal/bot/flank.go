package bot

import (
	"slices"

	"maze/maps"
	"maze/session/internal/flood"
)

// flank returns the next cell towards a pigeon by a way that no other runner is on,
// so as to close one more way out. It returns false if there is none nearby.
func (sc *scratch) flank(s Sight, pigeon maps.Point) (maps.Point, bool) {
	sc.other.Begin(s.Map)
	for _, rival := range s.Rivals {
		if rival != s.Self && rival != pigeon && s.Map.Open(rival) {
			sc.other.Mark(rival, nearCells)
		}
	}
	sc.other.Push(pigeon, 0)
	for n := 0; n < nearCells && sc.other.Fresh(s.Self); n++ {
		p, steps, ok := sc.other.Pop()
		if !ok {
			break
		}
		sc.other.Expand(p, steps)
	}
	own, reached := sc.other.Steps(s.Self)
	ways := flood.Around(s.Self)
	i := slices.IndexFunc(ways[:], func(p maps.Point) bool {
		steps, ok := sc.other.Steps(p)
		return ok && steps == own-1
	})
	if !reached || i < 0 {
		return s.Self, false
	}
	return ways[i], true
}
