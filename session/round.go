package session

import (
	"time"

	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

const countdown = 3 * time.Second

// A round answers what time it is in the round. Its phases follow from the
// shared clock, so every screen says "go" at the same moment.
type round struct{ protocol.Round }

func (r round) pace() time.Duration { return Speed(r.Speed).pace() }

func (r round) underWay() bool { return r.Status == protocol.Running || r.Status == protocol.Paused }

// playTime converts game time to the play clock, by which pigeons fly. That
// starts at zero after the countdown, and stands still in a pause.
func (r round) playTime(at time.Duration) time.Duration {
	if r.Status != protocol.Running {
		at = min(at, r.Stopped)
	}
	if r.Length > 0 {
		at = min(at, r.Start+r.Length)
	}
	return max(at-r.Start, 0)
}

func (r round) phase(at time.Duration) Phase {
	switch {
	case r.Status == protocol.Waiting:
		return Waiting
	case r.Status == protocol.Over:
		return Podium
	case r.Status == protocol.Paused:
		return Paused
	case at < r.Start:
		return Countdown
	}
	return Play
}

// clock returns View.Clock.
func (r round) clock(at time.Duration) time.Duration {
	switch {
	case r.Status == protocol.Waiting:
		return r.Length
	case r.phase(at) == Countdown:
		return r.Start - at
	case r.Length == 0:
		return r.playTime(at)
	}
	return r.Length - r.playTime(at)
}

// allowsStep reports whether runners may move at a given time, or within slack of it.
func (r round) allowsStep(at, slack time.Duration) bool {
	switch {
	case r.Status == protocol.Waiting:
		return true
	case at < r.Start-slack, r.Length > 0 && at > r.Start+r.Length+slack:
		return false
	}
	return r.Status == protocol.Running || at < r.Stopped+slack
}

// valid checks a round from a host, far enough that its sums cannot overflow.
func (r round) valid() bool {
	const century = 100 * 365 * 24 * time.Hour
	for _, t := range []time.Duration{r.Length, r.Start, r.Stopped} {
		if t < 0 || t > century {
			return false
		}
	}
	return r.Status <= protocol.Over && Speed(r.Speed) <= Fast && r.Number > 0 && r.Number <= tally.MaxNumber
}
