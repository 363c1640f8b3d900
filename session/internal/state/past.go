package state

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/judge"
	"maze/session/internal/run"
	"maze/session/view"
)

// The past is what only a host remembers, to check steps and judge catches. None
// of it is sent: the next host begins its own, with a TookOver.
type past struct {
	tracks  map[view.Seat]*Track
	judged  time.Duration
	hatched uint32
	flights []Flight      // oldest first
	late    time.Duration // how far behind judged the latest steps came
}

// A Flight is a plan that has been replaced, or whose pigeon is gone. A screen
// whose link has stalled still shows it.
type Flight struct {
	Pigeon
	Until time.Duration // how far catches had been judged by then
}

// flightMemory covers a stall before a touch, and another before word of it.
const flightMemory = 2500 * time.Millisecond

// Flights returns the plans that have lately been given up, oldest first.
func (s *State) Flights() []Flight { return s.past.flights }

// Lateness returns how far before Judged lies the earliest step to have come
// since then.
func (s *State) Lateness() time.Duration { return s.past.late }

func (p *past) remember(pigeon Pigeon) {
	if p.tracks != nil {
		p.flights = append(p.flights, Flight{pigeon, p.judged})
	}
}

func (s *State) groundPigeons(gone func(Pigeon) bool) {
	for _, p := range s.pigeons {
		if gone(p) {
			s.past.remember(p)
		}
	}
	s.pigeons = slices.DeleteFunc(s.pigeons, gone)
}

// A Track is where one runner has lately been.
type Track struct {
	Trail    judge.Trail
	Pace     run.Pace
	LastStep time.Duration // game time
	// Unsure is set while the runner may be somewhere else, by steps that went to
	// another host: from when it connects until its first step.
	Unsure bool
}

// MissedStepsLimit is how far back a new host takes the steps that it missed.
const MissedStepsLimit = 3500 * time.Millisecond

// Track returns a runner's track, or nil.
func (s *State) Track(seat view.Seat) *Track { return s.past.tracks[seat] }

// Judged returns the play time up to which catches are decided.
func (s *State) Judged() time.Duration { return s.past.judged }

// Hatched returns the highest number that a pigeon has had.
func (s *State) Hatched() uint32 { return s.past.hatched }

func (s *State) startTrack(seat view.Seat, at maps.Point, since time.Duration) *Track {
	t := &Track{LastStep: since - MissedStepsLimit}
	t.Trail.Reset(s.round.PlayTime(since), at)
	if s.past.tracks == nil {
		s.past.tracks = map[view.Seat]*Track{}
	}
	s.past.tracks[seat] = t
	return t
}

// TookOver picks the game up from a game time at which the last host was heard.
type TookOver struct{ Since time.Duration }

func (e TookOver) apply(s *State) {
	s.past.judged = s.round.PlayTime(e.Since)
	for _, seat := range s.seats.all {
		if r := s.Runner(seat.ID); r.Placed {
			s.startTrack(seat.ID, r.At, e.Since).Unsure = true
		}
	}
}

// RunnerPlaced puts a runner in the place that its seat has.
type RunnerPlaced struct {
	Seat   view.Seat
	Cell   maps.Point
	At     time.Duration // game time
	Energy int
}

func (e RunnerPlaced) apply(s *State) {
	for len(s.runners) < int(s.Seat(e.Seat).Place) {
		s.runners = append(s.runners, Runner{})
	}
	*s.runner(e.Seat) = Runner{Placed: true, At: e.Cell, Energy: e.Energy}
	s.startTrack(e.Seat, e.Cell, e.At)
}

// RunnerRejoined marks the runner of a seat that has come over from another host.
type RunnerRejoined struct{ Seat view.Seat }

func (e RunnerRejoined) apply(s *State) { s.Track(e.Seat).Unsure = true }

// RunnerJumped has a runner catch nothing until it lands in a cell, at a play time.
type RunnerJumped struct {
	Seat  view.Seat
	Cell  maps.Point
	Lands time.Duration
}

func (e RunnerJumped) apply(s *State) { s.Track(e.Seat).Trail.Add(e.Lands, e.Cell) }

// RunnerStepped is one step, or word that a runner stands.
type RunnerStepped struct {
	Seat    view.Seat
	To      maps.Point
	Heading maps.Direction
	At      time.Duration // game time
	Pace    run.Pace      // with this step counted
}

func (e RunnerStepped) apply(s *State) {
	r, t := s.runner(e.Seat), s.Track(e.Seat)
	if e.To != r.At {
		r.Energy = max(r.Energy-1, 0)
		t.Trail.Add(s.round.PlayTime(e.At), e.To)
		t.LastStep = max(t.LastStep, e.At)
		s.past.late = max(s.past.late, s.past.judged-s.round.PlayTime(e.At))
	}
	r.At, r.Heading, t.Pace, t.Unsure = e.To, e.Heading, e.Pace, false
}

// RunnerStopped keeps screens from running on a runner whose seat is away.
type RunnerStopped struct{ Seat view.Seat }

func (e RunnerStopped) apply(s *State) { s.runner(e.Seat).Heading = maps.None }

// Judged closes the question of catches up to a play time.
type Judged struct{ Until time.Duration }

func (e Judged) apply(s *State) {
	s.past.judged, s.past.late = e.Until, 0
	for len(s.past.flights) > 0 && s.past.flights[0].Until < e.Until-flightMemory {
		s.past.flights = s.past.flights[1:]
	}
}
