package run

import "time"

const (
	// clockError is how far a stamp may lie in the future, or ahead of its
	// runner's cadence. It covers a client's estimate of game time.
	clockError = 150 * time.Millisecond

	// backlog is how much running may arrive at once: the 3 s that a client
	// keeps through a silence, and some jitter on top.
	backlog = 3500 * time.Millisecond
)

// Pace is the host's check that one runner is not too fast. The zero value is
// ready for a first step.
//
// Each step costs one pace on two accounts. That of stamps stops a client from
// running faster than its own story; that of arrivals stops it from standing
// for a minute and then claiming to have run all along.
type Pace struct {
	stamps, arrivals time.Duration // how far each account is spent
	started          bool
}

// Allow reports whether a step with this stamp, arriving now, may be taken, and
// if so counts it. A refused step costs nothing.
func (p *Pace) Allow(now, stamp, pace time.Duration) bool {
	if stamp > now+clockError {
		return false
	}
	// Only the host's own clock, running backwards, can put stamps this far ahead.
	if !p.started || p.stamps-now > clockJump {
		*p = Pace{stamps: stamp, arrivals: now, started: true}
	}
	if stamp < p.stamps-clockError || now < p.arrivals-backlog {
		return false
	}
	p.stamps = max(p.stamps, stamp) + pace
	p.arrivals = max(p.arrivals, now) + pace
	return true
}
