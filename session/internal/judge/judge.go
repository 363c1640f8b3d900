// Package judge finds catches. It compares timelines, not positions: a step
// counts at the game time of its stamp, however late it reached the host, so a
// short link is no advantage.
package judge

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/pigeon"
)

// RewindLimit is how long the host waits before it judges a moment. It covers
// a Wi-Fi retry, and is all that a client can gain by lying about the time.
const RewindLimit = 200 * time.Millisecond

// tie is how soon after the first touch another counts as equal.
const tie = 100 * time.Millisecond

const never = time.Duration(math.MaxInt64)

// Touch returns the first moment in (from, to] at which runner and pigeon share
// a cell or swap cells, whichever of them moved, and the runner's cell then.
// Nothing touches before both the trail and the plan begin.
func Touch(trail *Trail, plan *pigeon.Plan, from, to time.Duration) (at time.Duration, cell maps.Point, ok bool) {
	return touch(trail, plan.Moves(from), from, to)
}

// Meet is Touch for two runners.
func Meet(a, b *Trail, from, to time.Duration) (at time.Duration, ok bool) {
	at, _, ok = touch(a, b.visits[b.index(from):], from, to)
	return at, ok
}

// Reach returns the first moment in (from, to] at which a runner is in a cell.
func Reach(trail *Trail, cell maps.Point, from, to time.Duration) (at time.Duration, ok bool) {
	at, _, ok = touch(trail, []pigeon.Move{{Cell: cell}}, from, to)
	return at, ok
}

// touch is Touch for the moves of a plan from time from on.
func touch(trail *Trail, moves []pigeon.Move, from, to time.Duration) (at time.Duration, cell maps.Point, ok bool) {
	visits := trail.visits[trail.index(from):]
	if len(visits) == 0 || len(moves) == 0 {
		return 0, cell, false
	}
	if visits[0].Cell.Distance(moves[0].Cell) > len(visits)+len(moves) {
		return 0, cell, false // too far apart to meet with all the steps that they have
	}
	start := max(from+1, visits[0].At, moves[0].At)
	for at = start; at <= to; at = min(nextMove(visits), nextMove(moves)) {
		runnerWas, pigeonWas := visits[0].Cell, moves[0].Cell
		together := nextMove(visits) == at && nextMove(moves) == at
		for len(visits) > 1 && visits[1].At <= at {
			visits = visits[1:]
		}
		for len(moves) > 1 && moves[1].At <= at {
			moves = moves[1:]
		}
		cell = visits[0].Cell
		if cell == moves[0].Cell || together && cell == pigeonWas && moves[0].Cell == runnerWas {
			return at, cell, true
		}
		if len(visits) == 1 && len(moves) == 1 {
			break
		}
	}
	return 0, maps.Point{}, false
}

func nextMove(moves []pigeon.Move) time.Duration {
	if len(moves) < 2 {
		return never
	}
	return moves[1].At
}

// A Contender is a runner who could catch a pigeon.
type Contender struct {
	Trail *Trail
	Score int
}

// Decide returns the index of the contender who caught the pigeon in (from, to],
// if any did, and where. The first touch opens a tie of 100 ms, which may run
// past to. The lowest score in the tie wins, and then chance.
//
// The host calls it on each tick, from the last call's to until RewindLimit ago.
func Decide(contenders []Contender, plan *pigeon.Plan, from, to time.Duration, rng *rand.Rand) (winner int, cell maps.Point, ok bool) {
	moves := plan.Moves(from)
	first := never
	for _, c := range contenders {
		if at, _, touched := touch(c.Trail, moves, from, to); touched {
			first = min(first, at)
		}
	}
	if first == never {
		return 0, cell, false
	}
	equals := 0
	for i, c := range contenders {
		_, where, touched := touch(c.Trail, moves, from, first+tie)
		if !touched || equals > 0 && c.Score > contenders[winner].Score {
			continue
		}
		if equals > 0 && c.Score < contenders[winner].Score {
			equals = 0
		}
		if equals++; rng.IntN(equals) == 0 {
			winner, cell = i, where
		}
	}
	return winner, cell, true
}

// activeWithin is how lately a runner must have moved to count as playing.
const activeWithin = 10 * time.Second

// Active reports that the runner has lately taken a step.
func (c Contender) Active(now time.Duration) bool { return c.Trail.movedSince(now - activeWithin) }

// Underdog returns the index of the contender whom a new pigeon should appear
// near: the lowest scorer, by chance among equals, of those who are playing.
func Underdog(contenders []Contender, now time.Duration, rng *rand.Rand) (index int, ok bool) {
	active := slices.DeleteFunc(rng.Perm(len(contenders)), func(i int) bool { return !contenders[i].Active(now) })
	if len(active) == 0 {
		return 0, false
	}
	return slices.MinFunc(active, func(i, j int) int { return contenders[i].Score - contenders[j].Score }), true
}
