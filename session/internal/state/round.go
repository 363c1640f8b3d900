package state

import (
	"time"

	"maze/session/view"
)

// A Status is where a round stands. The countdown is the start of Running.
type Status uint8

// The states of a round.
const (
	Waiting Status = iota
	Running
	Paused
	Over
)

// A Round is the round that is being played or awaited, as it is held and sent.
// Its phases follow from the shared clock, so every screen says "go" at once.
type Round struct {
	ID     view.RoundID `cbor:"1,keyasint"`
	Number int          `cbor:"2,keyasint"`
	// Stage changes whenever runners are placed afresh. Steps and states name
	// it, so that none is read against the wrong map.
	Stage   uint16     `cbor:"3,keyasint"`
	MapName string     `cbor:"4,keyasint"`
	Status  Status     `cbor:"5,keyasint"`
	Speed   view.Speed `cbor:"6,keyasint"`

	Length time.Duration `cbor:"7,keyasint"` // zero for no limit
	// These are game times. Start, when the play clock reads zero, moves on by
	// the length of each pause. Stopped is when it was paused or ended.
	Start   time.Duration `cbor:"8,keyasint"`
	Stopped time.Duration `cbor:"9,keyasint"`

	// Solo is set from when a host that is cut off starts it, until that hears
	// another machine.
	Solo bool `cbor:"10,keyasint,omitempty"`

	Mode view.Mode `cbor:"11,keyasint,omitempty"`
	Maze int       `cbor:"12,keyasint,omitempty"` // the map's place in the playlist, from 1
	// Goal is how many pigeons the class must catch, and GoalsMet how often it has.
	Goal     int `cbor:"13,keyasint,omitempty"`
	GoalsMet int `cbor:"14,keyasint,omitempty"`

	// Held is set while it is paused for players who are out of touch. It waits only for
	// those who were last heard after Resumed, the game time at which it last began to run.
	Held    bool          `cbor:"15,keyasint,omitempty"`
	Resumed time.Duration `cbor:"16,keyasint,omitempty"`
}

// Pace returns the time that a runner with no hold takes for one step.
func (r Round) Pace() time.Duration { return r.Speed.Pace() }

// UnderWay reports that the round has started, and is not over.
func (r Round) UnderWay() bool { return r.Status == Running || r.Status == Paused }

// PlayTime converts game time to the play clock, by which pigeons fly. That
// starts at zero after the countdown, and stands still in a pause.
func (r Round) PlayTime(at time.Duration) time.Duration {
	if r.Status != Running {
		at = min(at, r.Stopped)
	}
	if r.Length > 0 {
		at = min(at, r.Start+r.Length)
	}
	return max(at-r.Start, 0)
}

// TimeIsUp reports that the play clock has run out by a game time.
func (r Round) TimeIsUp(at time.Duration) bool { return r.Length > 0 && r.PlayTime(at) >= r.Length }

// Phase returns the phase at a game time.
func (r Round) Phase(at time.Duration) view.Phase {
	switch {
	case r.Status == Waiting:
		return view.Waiting
	case r.Status == Over:
		return view.Podium
	case r.Status == Paused:
		return view.Paused
	case at < r.Start:
		return view.Countdown
	}
	return view.Play
}

// Clock returns View.Clock at a game time.
func (r Round) Clock(at time.Duration) time.Duration {
	switch {
	case r.Status == Waiting:
		return r.Length
	case r.Phase(at) == view.Countdown:
		return r.Start - at
	case r.Length == 0:
		return r.PlayTime(at)
	}
	return r.Length - r.PlayTime(at)
}

// AllowsStep reports whether runners may move at a game time, or within slack of it.
func (r Round) AllowsStep(at, slack time.Duration) bool {
	switch {
	case r.Status == Waiting:
		return true
	case at < r.Start-slack, r.Length > 0 && at > r.Start+r.Length+slack:
		return false
	}
	return r.Status == Running || at < r.Stopped+slack
}
