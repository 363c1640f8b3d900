package rules

import (
	"math/rand/v2"
	"time"

	"maze/maps"
	"maze/session/internal/judge"
	"maze/session/internal/pigeon"
	"maze/session/internal/state"
	"maze/session/view"
)

// A Mode is what sets one way to play apart from another. Each embeds Classic, and
// replaces what differs. It keeps nothing: all that a new host needs is in the state.
type Mode interface {
	// NewPlanner returns what flies the pigeons on a map.
	NewPlanner(m *maps.Map, pace time.Duration) Planner
	// Catcher returns who catches a pigeon between two play times, and where.
	Catcher(field []judge.Contender, plan *pigeon.Plan, from, to time.Duration, rng *rand.Rand) (index int, cell maps.Point, ok bool)
	// Underdog returns whom every other new pigeon appears near.
	Underdog(field []judge.Contender, now time.Duration, rng *rand.Rand) (index int, ok bool)

	// flock returns how many pigeons should be in flight.
	flock(s *state.State) int
	// caught decides what a catch leads to.
	caught(u *umpire, c catch)
	// judge decides what else happened between two play times.
	judge(u *umpire, from, to time.Duration)
	// holderPace returns a runner's pace with a hold, in per cent of that without.
	holderPace() time.Duration
	// goal returns how many pigeons the class must catch in a round, or zero.
	goal(s *state.State, round state.Round) int
}

// Modes holds each mode by its number.
type Modes [len(view.Modes)]Mode

var modes = Modes{view.Classic: Classic{}, view.Together: Together{}, view.Carry: Carry{}, view.Flee: Flee{}}

func (st *step) mode() Mode { return st.Modes[st.game.Round().Mode] }

// A Planner plans flights, as a pigeon.Planner does.
type Planner interface {
	Observe(runners []maps.Point)
	ObserveFlock(flock []pigeon.Plan)
	Redraw(now time.Duration, plan *pigeon.Plan, rng *rand.Rand) (tail []byte, changed bool)
	Hatch(now time.Duration, runners []maps.Point, near *maps.Point, rng *rand.Rand) pigeon.Plan
}
