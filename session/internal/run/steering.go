package run

import (
	"time"

	"maze/maps"
)

const (
	// patience is how long a turn waits for its opening once a later key has
	// been pressed. Two keys closer than this are one manoeuvre; otherwise the
	// later is a change of mind.
	patience = 250 * time.Millisecond

	// stallLimit is how late a step may be and still keep its place in the
	// cadence. Later than that, making up the steps would look like a jump.
	stallLimit = 200 * time.Millisecond

	// clockJump is how far time must run backwards to count as a different
	// clock, as after a reunion, and not as a correction to be waited out.
	clockJump = time.Second
)

// Steering turns key presses into evenly spaced steps. A terminal reports no
// key release and repeats at any rate, so a key only ever sets a direction.
// The zero value is a runner at rest.
type Steering struct {
	heading maps.Direction
	// turns are the last two keys not yet acted on, older first. The second is
	// set only if the first is.
	turns   [2]turn
	due     time.Duration
	last    time.Duration // the stamp of the latest step, if stepped
	stepped bool
}

type turn struct {
	way     maps.Direction
	pressed time.Duration
}

// Press asks to run in direction d from the next opening on, or with maps.None
// to stand still.
func (s *Steering) Press(now time.Duration, d maps.Direction) {
	if d == maps.None {
		s.Halt()
		return
	}
	s.followClock(now)
	if !s.active() && (!s.stepped || s.due < now) {
		s.due = now
	}
	if d == s.intent() {
		return
	}
	if s.turns[1].way != maps.None {
		s.dropTurn()
	}
	if now-s.turns[0].pressed > patience {
		s.dropTurn()
	}
	switch {
	case s.turns[0].way != maps.None:
		s.turns[1] = turn{d, now}
	case d != s.heading:
		s.turns[0] = turn{d, now}
	}
}

// Step returns the step that is due by now for a runner standing at at, if
// there is one. Call it in a loop, moving the runner each time. Stamps are at
// least pace apart, and exactly so while the runner keeps going.
func (s *Steering) Step(now time.Duration, m *maps.Map, at maps.Point, pace time.Duration) (d maps.Direction, stamp time.Duration, ok bool) {
	if !s.active() {
		return maps.None, 0, false
	}
	s.followClock(now)
	if s.stepped {
		s.due = max(s.due, s.last+pace) // the pace may have slowed
	}
	if now < s.due {
		return maps.None, 0, false
	}
	if now-s.due > stallLimit {
		s.due = now
	}
	d = s.choose(m, at)
	if d == maps.None {
		s.Halt()
		return maps.None, 0, false
	}
	s.heading = d
	if !open(m, at.Next(d), d) {
		s.heading = maps.None
	}
	s.last, s.due, s.stepped = s.due, s.due+pace, true
	return d, s.last, true
}

// Due returns when to call Step next, or false if only a key can cause a step.
func (s *Steering) Due() (time.Duration, bool) { return s.due, s.active() }

// Heading returns the way that the runner is going: maps.None at rest or
// against a wall.
func (s *Steering) Heading() maps.Direction { return s.heading }

// Halt stops the runner and forgets its turns. The cadence is remembered, so
// stopping and starting gains nothing.
func (s *Steering) Halt() { s.heading, s.turns = maps.None, [2]turn{} }

// choose returns the direction of the step that is due, using up any turn that
// it takes or gives up on.
func (s *Steering) choose(m *maps.Map, at maps.Point) maps.Direction {
	ahead := open(m, at, s.heading)
	for s.turns[0].way != maps.None {
		first := s.turns[0]
		if open(m, at, first.way) {
			s.dropTurn()
			return first.way
		}
		overruled := s.turns[1].way != maps.None && s.due-first.pressed > patience
		if ahead && !overruled {
			break
		}
		s.dropTurn()
	}
	if ahead {
		return s.heading
	}
	return maps.None
}

// intent returns the direction that the player last asked for.
func (s *Steering) intent() maps.Direction {
	switch {
	case s.turns[1].way != maps.None:
		return s.turns[1].way
	case s.turns[0].way != maps.None:
		return s.turns[0].way
	}
	return s.heading
}

func (s *Steering) active() bool { return s.intent() != maps.None }

func (s *Steering) dropTurn() { s.turns = [2]turn{s.turns[1]} }

func (s *Steering) followClock(now time.Duration) {
	if s.due-now > clockJump {
		s.due, s.stepped = now, false
	}
}

func open(m *maps.Map, from maps.Point, d maps.Direction) bool {
	_, ok := Move(m, from, d)
	return ok
}
