package pigeon

import (
	"math/rand/v2"
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/flood"
)

// Reaction is how often to call Observe, and how old the runners' cells given
// to it should be. By then a slow link has reported too, so a pigeon fears
// every player alike.
const Reaction = 100 * time.Millisecond

const (
	// sight is how many steps away a pigeon notices a runner.
	sight = 20
	// margin is how long before any runner a pigeon wants to reach a cell.
	margin = 200 * time.Millisecond
	// A plan is redrawn when it turns unsafe within lookahead, or has less than
	// reserve to run. Beyond lookahead, nearly any cell could be unsafe.
	lookahead = 1200 * time.Millisecond
	reserve   = 1500 * time.Millisecond

	// A pigeon's step takes a runner's pace, and tiring per cent more for each
	// second of its age, up to weariest times the pace. So every chase ends.
	tiring   = 3
	weariest = 4
)

// A Planner flies all the pigeons on one map.
type Planner struct {
	m        *maps.Map
	pace     time.Duration
	tireless bool

	runners []maps.Point
	danger  flood.Field // steps from the nearest runner
	flock   []Plan

	// Scratch memory.
	reach, blind flood.Field
	crowd        crowd
	path         []maps.Point
	tail         []Move
}

// NewPlanner returns a planner for runners who take pace for a step on m.
func NewPlanner(m *maps.Map, pace time.Duration) *Planner { return &Planner{m: m, pace: pace} }

// NewTirelessPlanner returns a planner whose pigeons keep a runner's pace for
// ever, and so must be cornered.
func NewTirelessPlanner(m *maps.Map, pace time.Duration) *Planner {
	return &Planner{m: m, pace: pace, tireless: true}
}

// Observe notes where the runners are. Its one search serves every pigeon.
func (pl *Planner) Observe(runners []maps.Point) {
	if slices.Equal(runners, pl.runners) {
		return
	}
	pl.runners = append(pl.runners[:0], runners...)
	pl.danger.Spread(pl.m, sight, runners...)
}

// Redraw changes plan if it is unsafe or running out, and returns what other
// peers must Splice into their copies. The next 300 ms stay as they are.
func (pl *Planner) Redraw(now time.Duration, plan *Plan, rng *rand.Rand) (tail []byte, changed bool) {
	if !pl.redraw(now.Truncate(time.Millisecond), plan, rng) {
		return nil, false
	}
	return appendTail(make([]byte, 0, 24), plan.born, pl.tail), true
}

// redraw leaves the changed moves in pl.tail, after the last unchanged one.
func (pl *Planner) redraw(now time.Duration, plan *Plan, rng *rand.Rand) bool {
	if len(plan.moves) == 0 || !pl.m.Open(plan.At(now+final)) || pl.sound(now, plan) {
		return false
	}
	keep := plan.index(now + final)
	f := pl.newFlight(now, plan, keep)
	pl.path = pl.reach.Path(pl.path, f.destination(rng), f.may)

	path := pl.path
	for len(path) > 0 && keep+1 < len(plan.moves) && plan.moves[keep+1].Cell == path[0] {
		keep, path = keep+1, path[1:]
	}
	pl.tail = append(pl.tail[:0], plan.moves[keep])
	at := max(plan.moves[keep].At+f.step, f.first)
	for ; len(path) > 0 && at <= now+horizon; at, path = at+f.step, path[1:] {
		pl.tail = append(pl.tail, Move{at, path[0]})
	}
	if len(pl.tail) == 1 && keep == len(plan.moves)-1 {
		return false
	}
	plan.replace(keep, pl.tail)
	return true
}

// sound reports whether plan can be left alone.
func (pl *Planner) sound(now time.Duration, plan *Plan) bool {
	if plan.End()-now < reserve {
		return false
	}
	for _, move := range plan.Moves(now + final)[1:] {
		if move.At-now > lookahead {
			break
		}
		if !pl.safe(move.Cell, move.At-now) {
			return false
		}
	}
	return true
}

// safe reports whether a pigeon that reaches cell after wait is there well
// before any runner can be.
func (pl *Planner) safe(cell maps.Point, wait time.Duration) bool {
	steps := pl.clearance(cell)
	return steps > sight || wait+margin <= time.Duration(steps)*pl.pace-Reaction
}

// clearance returns the steps to cell from the nearest runner, and one more
// than sight if none is in sight.
func (pl *Planner) clearance(cell maps.Point) int {
	if steps, ok := pl.danger.Steps(cell); ok {
		return steps
	}
	return sight + 1
}

// stepTime returns the time that a pigeon of this age takes for a step.
func (pl *Planner) stepTime(age time.Duration) time.Duration {
	if pl.tireless {
		age = 0
	}
	percent := min(100+tiring*max(age, 0)/time.Second, 100*weariest)
	// The floor keeps a whole horizon within one tail, at any pace.
	return max((pl.pace * percent / 100).Truncate(time.Millisecond), 2*minGap)
}
