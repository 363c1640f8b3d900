package quicnet

import "time"

// A link that has gone silent is most likely stalled, and what is sent meanwhile
// is lost or arrives stale. It also fills the congestion window, after which QUIC
// sends nothing, even once the stall is over, until a timer that keeps doubling.
const (
	// silentAfter is how long datagrams may go unanswered before they are spaced out.
	silentAfter = 200 * time.Millisecond
	// silentGap is that spacing. It is shorter than an idle peer's, so that an end
	// that hears but is not heard misses no heartbeat.
	silentGap = 100 * time.Millisecond
)

// A backoff spaces out the datagrams on a silent link.
type backoff struct {
	received   uint64    // packets from the other end, so far
	unanswered time.Time // of the first send since the last of those, or zero
	last       time.Time
}

// delay returns how long the next datagram must wait, given the count of packets received.
func (b *backoff) delay(now time.Time, received uint64) time.Duration {
	if received != b.received {
		b.received, b.unanswered = received, time.Time{}
	}
	if b.unanswered.IsZero() || now.Sub(b.unanswered) < silentAfter {
		return 0
	}
	return max(b.last.Add(silentGap).Sub(now), 0)
}

func (b *backoff) sent(now time.Time) {
	b.last = now
	if b.unanswered.IsZero() {
		b.unanswered = now
	}
}
