package rules

import (
	"math/rand/v2"
	"time"

	"maze/maps"
	"maze/session/internal/judge"
	"maze/session/internal/pigeon"
)

// A Mode is what sets one way to play apart from another.
type Mode interface {
	// NewPlanner returns what flies the pigeons on a map.
	NewPlanner(m *maps.Map, pace time.Duration) Planner
	// Catcher returns who scores a pigeon between two play times, and where.
	Catcher(field []judge.Contender, plan *pigeon.Plan, from, to time.Duration, rng *rand.Rand) (index int, cell maps.Point, ok bool)
	// Underdog returns whom every other new pigeon appears near.
	Underdog(field []judge.Contender, now time.Duration, rng *rand.Rand) (index int, ok bool)
}

// A Planner plans flights, as a pigeon.Planner does.
type Planner interface {
	Observe(runners []maps.Point)
	Redraw(now time.Duration, plan *pigeon.Plan, rng *rand.Rand) (tail []byte, changed bool)
	Hatch(now time.Duration, runners []maps.Point, near *maps.Point, rng *rand.Rand) pigeon.Plan
}

// Classic is the chase: pigeons flee and tire, and the first touch scores.
type Classic struct{}

// NewPlanner implements Mode.
func (Classic) NewPlanner(m *maps.Map, pace time.Duration) Planner { return pigeon.NewPlanner(m, pace) }

// Catcher implements Mode.
func (Classic) Catcher(field []judge.Contender, plan *pigeon.Plan, from, to time.Duration, rng *rand.Rand) (int, maps.Point, bool) {
	return judge.Decide(field, plan, from, to, rng)
}

// Underdog implements Mode.
func (Classic) Underdog(field []judge.Contender, now time.Duration, rng *rand.Rand) (int, bool) {
	return judge.Underdog(field, now, rng)
}
