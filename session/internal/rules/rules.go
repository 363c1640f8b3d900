// Package rules decides what happens in a game. [Rules.Step] reads a state and
// an input, and returns events; it changes nothing, and knows no network or clock.
package rules

import (
	"math/rand/v2"

	"maze/maps"
	"maze/session/internal/flood"
	"maze/session/internal/state"
	"maze/session/view"
)

// Rules are the rules of every mode, with the random numbers that they draw on.
type Rules struct {
	// Modes may be replaced before the first Step, to try out a variant.
	Modes Modes
	rng   *rand.Rand
	// isHostedBot knows the game's own bots by their keys.
	isHostedBot func(*state.State, view.Seat) bool

	// Scratch memory, which has no bearing on the events.
	planner     Planner
	plannerFor  plannerKey
	search      flood.Field
	field, free field
}

type plannerKey struct {
	board *maps.Map
	speed view.Speed
	mode  view.Mode
}

// New returns the rules.
func New(rng *rand.Rand, isHostedBot func(*state.State, view.Seat) bool) *Rules {
	return &Rules{Modes: modes, rng: rng, isHostedBot: isHostedBot}
}

// An Input is something for the rules to decide on: a player's command, an
// arrival, or a chore that time has made due.
type Input interface{ decide(*step) }

// Step returns what an input leads to. The same state, moment, input and random
// numbers give the same events. Apply them all before the next Step.
func (r *Rules) Step(s *state.State, at state.Moment, in Input) []state.Event {
	st := step{Rules: r, game: s, at: at}
	in.decide(&st)
	return st.events
}

// A step is one call of Step. The game does not reflect its events. The types that
// embed it do the work: rounds, board, umpire, namer and request.
type step struct {
	*Rules
	game   *state.State
	at     state.Moment
	events []state.Event
}

func (st *step) emit(events ...state.Event) { st.events = append(st.events, events...) }
