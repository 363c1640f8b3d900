package quality

import (
	"time"

	"maze/peer/internal/wire"
)

const (
	pingEvery   = 100 * time.Millisecond
	pingCount   = 10
	retestEvery = 15 * time.Second

	// A ping counts only while the link to the same peer is this fresh and quick.
	// Otherwise a stall or a slow path would pass for a firewall.
	freshFor    = 200 * time.Millisecond
	quickEnough = 250 * time.Millisecond
)

// A ReachTest finds out whether newcomers could reach a peer, by pinging it from
// ports that it has never sent to. Its own link proves nothing, since a stateful
// firewall lets in answers.
type ReachTest struct {
	Result wire.Reach
	next   time.Duration
	missed int
}

// Due reports that a ping is to be sent now, given how long the peer has been
// silent and how its link stands.
func (t *ReachTest) Due(now, silence time.Duration, link wire.Feedback) bool {
	if now < t.next || silence > freshFor || link.Lossy || link.RoundTrip > quickEnough {
		return false
	}
	t.missed++
	if t.missed > pingCount {
		t.Result, t.next = wire.Firewalled, now+retestEvery
	} else {
		t.next = now + pingEvery
	}
	return true
}

// Answered records the answer to a ping.
func (t *ReachTest) Answered(now time.Duration) {
	*t = ReachTest{Result: wire.Reachable, next: now + retestEvery}
}
