// Package state is the game as every peer holds it: all that it takes to become
// host. It changes only by [State.Apply], on the host and its clients alike, and
// decides nothing. What its methods return is for reading only.
package state

import (
	"slices"

	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/tally"
	"maze/session/view"
)

// A State is one copy of a game. The zero value has no map, and awaits a StageSet.
type State struct {
	title     string
	botSeed   []byte
	settings  view.Settings
	revision  Revision
	round     Round
	board     *maps.Map
	roster    []Member
	seats     seats
	runners   []Runner // by place, from 0
	pigeons   []Pigeon
	holds     []Hold
	tally     tally.Tally
	ledger    tally.Ledger
	control   Control
	offers    []Offer
	ownership Ownership
	roll      Roll
	answers   answers

	changes, upheavals int
	past               past
	typed              map[view.Seat]string // on a host only
}

// An Event is one change to a game.
type Event interface{ apply(*State) }

// Apply makes a change. It checks nothing: package rules makes only events that
// fit the state, and package protocol refuses any others.
func (s *State) Apply(e Event) {
	e.apply(s)
	switch e := e.(type) {
	case RunnersMoved, RunnerStepped, Judged, PigeonTurned, PigeonHatched, PigeonCaught, HoldsChanged, Marked, Energised:
	case Scored:
		s.changes++
		if rounds := e.Tally.Rounds(); len(rounds) != 1 || rounds[0].ID != s.round.ID || !s.round.UnderWay() {
			s.upheavals++
		}
	default:
		s.changes++
		s.upheavals++
	}
}

// Upheavals counts those Changes that did more than score in the round that is under way.
func (s *State) Upheavals() int { return s.upheavals }

// Changes counts the events that did more than move something, so that a reader
// can tell when what it has worked out is stale.
func (s *State) Changes() int { return s.changes }

// A Runner is one place on the board. The zero value is an empty place.
type Runner struct {
	Placed  bool
	At      maps.Point
	Heading maps.Direction
	Energy  int // in steps, while the game is Metered
}

// A Pigeon is one that is yet to be caught.
type Pigeon struct {
	ID   tally.Pigeon
	Plan pigeon.Plan
}

// Title returns the game's title.
func (s *State) Title() string { return s.title }

// BotSeed returns what the keys of the hosted bots are made from.
func (s *State) BotSeed() []byte { return s.botSeed }

// Settings returns the referee's choices.
func (s *State) Settings() view.Settings { return s.settings }

// Revision returns who chose the settings, and when.
func (s *State) Revision() Revision { return s.revision }

// Round returns the round that is being played, or awaited.
func (s *State) Round() Round { return s.round }

// Map returns the round's map.
func (s *State) Map() *maps.Map { return s.board }

// Runners returns every place on the board, the first at index 0.
func (s *State) Runners() []Runner { return s.runners }

// Runner returns a seat's runner, which is not Placed if it has none.
func (s *State) Runner(seat view.Seat) Runner {
	if r := s.runner(seat); r != nil {
		return *r
	}
	return Runner{}
}

func (s *State) runner(seat view.Seat) *Runner {
	if place := int(s.Seat(seat).Place); place != 0 && place <= len(s.runners) {
		return &s.runners[place-1]
	}
	return nil
}

// Pigeons returns those in flight, oldest first.
func (s *State) Pigeons() []Pigeon { return s.pigeons }

// Pigeon returns the one in flight with a number.
func (s *State) Pigeon(number uint32) (Pigeon, bool) {
	if i := s.pigeonIndex(number); i >= 0 {
		return s.pigeons[i], true
	}
	return Pigeon{}, false
}

func (s *State) pigeonIndex(number uint32) int {
	return slices.IndexFunc(s.pigeons, func(p Pigeon) bool { return p.ID.Number() == number })
}

// Tally returns the points of the latest rounds.
func (s *State) Tally() *tally.Tally { return &s.tally }

// Ledger returns the points of the rounds before those.
func (s *State) Ledger() *tally.Ledger { return &s.ledger }

// Lesson returns the points of every round. It costs a pass over the tally.
func (s *State) Lesson() *tally.Ledger { return s.ledger.With(&s.tally) }

// IsFinished reports that a round has a result. One that is neither over nor current was
// left behind by the losing side of a split, and has one if anyone scored in it.
func (s *State) IsFinished(round tally.Summary) bool {
	if round.ID == s.round.ID {
		return !s.round.UnderWay()
	}
	return round.Over || round.HasPoints()
}

// Finished returns the finished rounds of the Lesson, oldest first.
func (s *State) Finished() []tally.Summary {
	return slices.DeleteFunc(s.Lesson().Summaries(), func(round tally.Summary) bool { return !s.IsFinished(round) })
}

// Scores returns the current round's points, which are nil in the waiting room.
func (s *State) Scores() *tally.Round { return s.tally.Round(s.round.ID) }

// Score returns a seat's points in the current round.
func (s *State) Score(seat view.Seat) int { return s.Scores().Entry(seat).Score() }
