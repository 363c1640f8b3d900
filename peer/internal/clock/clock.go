// Package clock estimates the host's game time from round trips.
package clock

import "time"

const (
	// stepBeyond is the proven error at which the clock jumps instead of
	// slewing: after a sleep, or on joining another game.
	stepBeyond = 50 * time.Millisecond
	// slewShare keeps a correction under 5% of real time, too little to see.
	slewShare = 20
	// ageShare makes the best round trip count 1 ms worse for each second of its
	// age, so that the estimate follows drift and a change of route.
	ageShare = 1000
)

// A Clock turns this machine's monotonic time into game time. The zero value
// runs level with local time.
type Clock struct {
	offset time.Duration // game time minus local time, as of slewed
	target time.Duration // the offset that the best sample suggests
	slewed time.Duration

	sampled   bool
	best      time.Duration // the round trip of the best sample
	bestAt    time.Duration
	roundTrip time.Duration
}

// Now returns the game time. Between jumps it never runs backwards.
func (c *Clock) Now(local time.Duration) time.Duration {
	most := (local - c.slewed) / slewShare
	c.offset += min(max(c.target-c.offset, -most), most)
	c.slewed = local
	return local + c.offset
}

// Sample takes the host's time from a message that arrived at local, at most
// roundTrip after it was sent.
func (c *Clock) Sample(local, hostTime, roundTrip time.Duration) {
	c.Now(local)
	earliest := hostTime - local // the true offset, had the message taken no time
	wrong := c.offset < earliest-stepBeyond || c.offset > earliest+roundTrip+stepBeyond
	// The quickest round trip leaves the least room for unequal halves.
	if wrong || !c.sampled || roundTrip <= c.best+(local-c.bestAt)/ageShare {
		c.target, c.best, c.bestAt = earliest+roundTrip/2, roundTrip, local
	}
	if wrong || !c.sampled {
		c.offset, c.roundTrip, c.sampled = c.target, roundTrip, true
	}
	c.roundTrip += (roundTrip - c.roundTrip) / 8
}

// Hold stops correcting: from now on this clock is the one that others follow.
func (c *Clock) Hold() { c.target, c.roundTrip, c.sampled = c.offset, 0, true }

// RoundTrip returns the smoothed round trip.
func (c *Clock) RoundTrip() time.Duration { return c.roundTrip }
