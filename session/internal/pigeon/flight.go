package pigeon

import (
	"math"
	"math/rand/v2"
	"time"

	"maze/maps"
	"maze/session/internal/flood"
)

// What a pigeon looks for in a destination, in points.
const (
	perClearance = 4  // for each step from the nearest runner
	perStep      = 2  // for each step of the way: a long way has more ways on
	deadEnd      = 24 // against a cell with one exit
	whim         = 4  // at random, so that no two chases are alike
	// resolve favours the destination already chosen. It outweighs whim, or a
	// pigeon would dither, and each change of mind costs a message.
	resolve = 6
)

// A flight is the search for one pigeon's next few seconds.
type flight struct {
	*Planner
	now    time.Duration
	from   maps.Point
	chosen maps.Point    // where the old plan ends
	first  time.Duration // when the first step can be made
	step   time.Duration
}

// newFlight sets out from the move of plan at index keep.
func (pl *Planner) newFlight(now time.Duration, plan *Plan, keep int) flight {
	step := pl.stepTime(now - plan.born)
	return flight{
		Planner: pl,
		now:     now,
		from:    plan.moves[keep].Cell,
		chosen:  plan.At(plan.End()),
		first:   max(plan.moves[keep].At+step, now+final+time.Millisecond),
		step:    step,
	}
}

// destination searches the cells that the pigeon may fly to within the horizon,
// and returns the best.
func (f *flight) destination(rng *rand.Rand) maps.Point {
	best, most := f.from, math.MinInt
	f.reach.Begin(f.m)
	f.reach.Push(f.from, 0)
	for p, steps, ok := f.reach.Pop(); ok; p, steps, ok = f.reach.Pop() {
		if points := f.appeal(p, steps) + rng.IntN(whim); points > most {
			best, most = p, points
		}
		if f.wait(steps+1) > horizon {
			continue
		}
		for _, q := range flood.Around(p) {
			if f.reach.Fresh(q) && f.may(p, q, steps+1) {
				f.reach.Push(q, steps+1)
			}
		}
	}
	return best
}

// may reports whether the pigeon would make this its nth step. With a runner on
// its tail no cell is safe, and any that is farther off will do.
func (f *flight) may(from, to maps.Point, n int) bool {
	return f.safe(to, f.wait(n)) || f.clearance(to) > f.clearance(from)
}

// wait returns the time from now until the nth step.
func (f *flight) wait(n int) time.Duration { return f.first - f.now + time.Duration(n-1)*f.step }

func (f *flight) appeal(p maps.Point, steps int) int {
	points := perClearance*f.clearance(p) + perStep*steps
	if flood.Exits(f.m, p) == 1 {
		points -= deadEnd
	}
	if p == f.chosen {
		points += resolve
	}
	return points
}
