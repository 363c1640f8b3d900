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

const (
	// playersPerPigeon is few enough that the slowest of a class still catch one.
	playersPerPigeon = 3
	// floorPerPigeon is the cells that each needs, to keep apart in a maze that is too small for the class.
	floorPerPigeon = 30
)

func (Classic) flock(s *state.State) int {
	if chosen := s.Settings().Pigeons; chosen > 0 {
		return chosen
	}
	return min(1+s.Players()/playersPerPigeon, max(1, s.Map().Floor()/floorPerPigeon), view.MaxPigeons/2)
}

func (Classic) caught(u *umpire, c catch) { u.award(c.seat, c.pigeon.ID, c.cell) }

func (Classic) judge(*umpire, time.Duration, time.Duration) {}

func (Classic) holderPace() time.Duration { return 100 }

func (Classic) goal(*state.State, state.Round) int { return 0 }
