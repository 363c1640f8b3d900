package state

import (
	"time"

	"maze/maps"
	"maze/session/internal/tally"
	"maze/session/view"
)

// These events happen on every peer. Those in past.go happen on the host alone.

// Loaded begins a whole game, new or from a host; the events after it hold the
// rest. Points and answers stay, and so do seats, for their names.
type Loaded struct {
	Title   string
	BotSeed []byte
}

func (e Loaded) apply(s *State) {
	s.title, s.botSeed, s.pigeons, s.past = e.Title, e.BotSeed, nil, past{}
	s.holds, s.typed = nil, nil
	for i := range s.seats.all {
		s.seats.all[i].Place = 0
	}
}

// Titled names a game that was founded with no title.
type Titled struct{ Title string }

func (e Titled) apply(s *State) { s.title = e.Title }

// A Revision tells which of two settings is the later choice. It is zero for
// those that a game began with.
type Revision struct {
	By view.Seat     `cbor:"1,keyasint"`
	At time.Duration `cbor:"2,keyasint"`
}

// SettingsChanged replaces the settings.
type SettingsChanged struct {
	Settings view.Settings
	Revision Revision
	// These are set where the custom map, the playlist or the set is the one that there was.
	KeepsCustom, KeepsPlaylist, KeepsQuestions bool
}

func (e SettingsChanged) apply(s *State) {
	s.answers.changeDeck(s.settings.Questions, e.Settings.Questions)
	s.settings, s.revision = e.Settings, e.Revision
}

// StageSet begins a round, or the waiting room, on an empty map.
type StageSet struct {
	Round Round
	Map   *maps.Map
}

func (e StageSet) apply(s *State) {
	s.round, s.board, s.runners, s.pigeons, s.holds = e.Round, e.Map, nil, nil, nil
	s.past = past{hatched: s.past.hatched}
}

// RoundChanged pauses, resumes or ends the round, or changes its length or speed.
type RoundChanged struct{ Round Round }

func (e RoundChanged) apply(s *State) {
	if s.round = e.Round; !e.Round.UnderWay() {
		s.holds = nil
		s.groundPigeons(func(Pigeon) bool { return true })
	}
}

// RosterChanged brings the network's word on who is here.
type RosterChanged struct{ Members []Member }

func (e RosterChanged) apply(s *State) {
	s.roster = e.Members
	s.forgetIdleSeats()
}

// SeatChanged adds or replaces a seat's record. A seat that loses its place loses
// its runner.
type SeatChanged struct{ Seat Seat }

func (e SeatChanged) apply(s *State) {
	if r := s.runner(e.Seat.ID); r != nil && e.Seat.Place == 0 {
		*r = Runner{}
		delete(s.past.tracks, e.Seat.ID)
	}
	s.seats.put(e.Seat)
}

// RunnersMoved is the sum of the host's steps, as a client hears of them.
type RunnersMoved struct{ Runners []Runner }

func (e RunnersMoved) apply(s *State) { s.runners = append(s.runners[:0], e.Runners...) }

// PigeonHatched adds a pigeon, unless it is known to be caught.
type PigeonHatched struct{ Pigeon Pigeon }

func (e PigeonHatched) apply(s *State) {
	s.past.hatched = max(s.past.hatched, e.Pigeon.ID.Number())
	if i := s.pigeonIndex(e.Pigeon.ID.Number()); i >= 0 {
		s.pigeons[i] = e.Pigeon
	} else if len(s.pigeons) < view.MaxPigeons && !s.Scores().Caught(e.Pigeon.ID) {
		s.pigeons = append(s.pigeons, e.Pigeon)
	}
}

// PigeonTurned gives a pigeon a new plan.
type PigeonTurned struct {
	Pigeon Pigeon
	Tail   []byte // the part that has changed, in its wire form
}

func (e PigeonTurned) apply(s *State) {
	if i := s.pigeonIndex(e.Pigeon.ID.Number()); i >= 0 {
		s.past.remember(s.pigeons[i])
		s.pigeons[i] = e.Pigeon
	}
}

// PigeonCaught tells screens where a point was won. The point itself is in a Scored.
type PigeonCaught struct {
	Seat   view.Seat
	Pigeon uint32 // its number
	Cell   maps.Point
}

func (PigeonCaught) apply(*State) {}

// Scored adds rounds, entries and points to the tally: new ones, or those that a
// peer has brought from another host. A pigeon in the tally is gone.
type Scored struct{ Tally *tally.Tally }

func (e Scored) apply(s *State) {
	s.tally.Merge(e.Tally)
	s.ledger.Record(s.tally.Prune(s.round.ID)...)
	scores := s.Scores()
	s.groundPigeons(func(p Pigeon) bool { return scores.Caught(p.ID) })
}

// Totalled adds the scores of rounds that are too old for the tally.
type Totalled struct{ Ledger *tally.Ledger }

func (e Totalled) apply(s *State) { s.ledger.Merge(e.Ledger) }

// OrderRefused tells a seat why the host did not carry out its order.
type OrderRefused struct {
	Seat   view.Seat   `cbor:"1,keyasint"`
	Denial view.Denial `cbor:"2,keyasint"`
	About  view.Seat   `cbor:"3,keyasint,omitempty"`
}

func (OrderRefused) apply(*State) {}
