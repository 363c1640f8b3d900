package pigeon

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/flood"
)

// What a pigeon looks for in a destination, in points.
const (
	perClearance = 4  // for each step from the nearest runner
	perStep      = 2  // for each step of the way: a long way has more ways on
	perTrespass  = 6  // against each cell by which it lies within another pigeon's territory
	deadEnd      = 80 // against any cell of a blind alley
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
	others crowd // where the pigeons nearby are making for
}

// newFlight sets out from the move of plan at index keep.
func (pl *Planner) newFlight(now time.Duration, plan *Plan, keep int) flight {
	from, step := plan.moves[keep].Cell, pl.stepTime(now-plan.born)
	return flight{
		Planner: pl,
		now:     now,
		from:    from,
		chosen:  plan.At(plan.End()),
		first:   max(plan.moves[keep].At+step, now+final+time.Millisecond),
		step:    step,
		others:  pl.crowdAt(now+horizon, plan, from, int(horizon/step)+territory),
	}
}

// destination returns the best cell that the pigeon may fly to.
func (f *flight) destination(rng *rand.Rand) maps.Point {
	f.explore()
	f.blind.Begin(f.m)
	best, most := f.from, math.MinInt
	// Farthest first, so that a blind alley is known from its end to its mouth.
	for _, p := range slices.Backward(f.reach.Cells()) {
		if points := f.appeal(p) + rng.IntN(whim); points > most {
			best, most = p, points
		}
	}
	return best
}

// explore fills reach with the cells that the pigeon may fly to within the horizon.
func (f *flight) explore() {
	f.reach.Begin(f.m)
	f.reach.Push(f.from, 0)
	for p, steps, ok := f.reach.Pop(); ok && f.wait(steps+1) <= horizon; p, steps, ok = f.reach.Pop() {
		for _, q := range flood.Around(p) {
			if f.reach.Fresh(q) && f.may(p, q, steps+1) {
				f.reach.Push(q, steps+1)
			}
		}
	}
}

// may reports whether the pigeon would make this its nth step. With a runner on
// its tail no cell is safe, and any that is farther off will do.
func (f *flight) may(from, to maps.Point, n int) bool {
	return f.safe(to, f.wait(n)) || f.clearance(to) > f.clearance(from)
}

// wait returns the time from now until the nth step.
func (f *flight) wait(n int) time.Duration { return f.first - f.now + time.Duration(n-1)*f.step }

// appeal rates a reached cell as a destination, and marks it if it is blind:
// if all its exits but one are.
func (f *flight) appeal(p maps.Point) int {
	steps, _ := f.reach.Steps(p)
	points := perClearance*f.clearance(p) + perStep*steps - perTrespass*f.others.trespass(p)
	if p == f.chosen {
		points += resolve
	}
	exits := 0
	for _, q := range flood.Around(p) {
		if f.blind.Fresh(q) {
			exits++
		}
	}
	if exits <= 1 {
		f.blind.Mark(p, 0)
		points -= deadEnd
	}
	return points
}
