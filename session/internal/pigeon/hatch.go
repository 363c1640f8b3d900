package pigeon

import (
	"math"
	"math/rand/v2"
	"time"

	"maze/maps"
)

// Where a new pigeon appears, in steps along the floor.
const (
	farFromAll       = 10
	nearMin, nearMax = 5, 14
	// farTries bounds the look for a cell far from all, which a crowded map lacks.
	farTries = 64
	// lap is how far from every runner it must be, wherever the map allows.
	lap = 3
)

// inLap counts against a cell so many steps from a runner. It outweighs all else, or a
// crowded flock would hatch on those who stand still.
func inLap(steps int) int { return max(lap-steps, 0) << 16 }

// Hatch returns the plan of a new pigeon. It appears 5 to 14 steps from near,
// to give that runner a chance, or if near is nil at least 10 steps from all,
// and outside the territories of the flock.
// Where the map or the crowd leaves no such cell, it takes the next best.
// Hatch also does the work of Observe(runners).
func (pl *Planner) Hatch(now time.Duration, runners []maps.Point, near *maps.Point, rng *rand.Rand) Plan {
	now = now.Truncate(time.Millisecond)
	pl.Observe(runners)
	var cell maps.Point
	if near != nil && pl.m.Open(*near) {
		cell = pl.nestNear(now, *near, rng)
	} else {
		cell = pl.nestFar(now, rng)
	}
	plan := Plan{born: now, moves: []Move{{now, cell}}}
	pl.redraw(now, &plan, rng)
	return plan
}

func (pl *Planner) nestFar(now time.Duration, rng *rand.Rand) maps.Point {
	flock := pl.crowdAt(now, nil, maps.Point{}, math.MaxInt)
	best, most := maps.Point{}, math.MinInt
	for try := 0; try < farTries && most < farFromAll; try++ {
		p := pl.m.Cell(rng.IntN(pl.m.Floor()))
		if points := min(pl.clearance(p), farFromAll) - inLap(pl.clearance(p)) - flock.trespass(p); points > most {
			best, most = p, points
		}
	}
	return best
}

// nestNear returns a cell in range of near: first one that is in nobody's lap,
// and then one away from the flock, where the others have the least head start.
func (pl *Planner) nestNear(now time.Duration, near maps.Point, rng *rand.Rand) maps.Point {
	flock := pl.crowdAt(now, nil, near, nearMax+territory)
	cells := pl.reach.Spread(pl.m, nearMax, near)
	best, most, ties := cells[len(cells)-1], math.MinInt, 0
	for _, p := range cells {
		own, _ := pl.reach.Steps(p)
		if own < nearMin {
			continue
		}
		anyone := min(pl.clearance(p), own)
		points := min(anyone, nearMin)*nearMax - (own - anyone) - inLap(anyone) - perTrespass*flock.trespass(p)
		if points > most {
			most, ties = points, 0
		}
		if points == most {
			if ties++; rng.IntN(ties) == 0 {
				best = p
			}
		}
	}
	return best
}
