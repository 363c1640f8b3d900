package discovery

import "time"

const (
	firstGap   = 250 * time.Millisecond
	overdueGap = 500 * time.Millisecond
	// emptyGap caps the back-off while the list is empty: this machine may be
	// one that hears only replies.
	emptyGap = 4 * time.Second
	// quietGap caps it while announcements keep the list fresh.
	quietGap = time.Minute
)

// A schedule says when a browser asks. The zero value asks at once.
type schedule struct {
	asked time.Time
	gap   time.Duration
}

// due reports whether to ask now, and if so counts the question as asked.
func (s *schedule) due(now time.Time, empty, overdue bool) bool {
	wait := s.gap
	switch {
	case overdue:
		wait = min(wait, overdueGap)
	case empty:
		wait = min(wait, emptyGap)
	}
	if now.Sub(s.asked) < wait {
		return false
	}
	s.asked, s.gap = now, min(max(2*s.gap, firstGap), quietGap)
	return true
}

const (
	burstGap  = 50 * time.Millisecond
	steadyGap = 250 * time.Millisecond
	burst     = 4
)

// A rateLimiter spaces out a host's announcements, however many ask and however much
// changes: a few may come close together, but in the long run four a second.
type rateLimiter struct{ paidUntil time.Time }

// delay counts an announcement, and returns how long to wait before another.
func (p *rateLimiter) delay(now time.Time) time.Duration {
	if earliest := now.Add(-burst * steadyGap); p.paidUntil.Before(earliest) {
		p.paidUntil = earliest
	}
	p.paidUntil = p.paidUntil.Add(steadyGap)
	return max(burstGap, p.paidUntil.Sub(now))
}
