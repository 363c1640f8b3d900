package election

import "time"

// Hearing is how a host stands with the other machines at one moment.
type Hearing struct {
	Silence    time.Duration // since it heard any of them
	Timeout    time.Duration
	Running    time.Duration // since its own process was last held up
	ServesMost bool
	// Weak means that most of its links have lately been lossy. Such links have silences
	// too, which are no reason to keep their host.
	Weak bool
}

// A Stall follows a host that served most machines, and then hears none. It promises them for
// a while yet, so that if it has only stalled it does not yield to a host that serves fewer.
type Stall struct {
	until    time.Duration // when the benefit of the doubt ends
	measured bool          // the silence has been long enough to unseat it
}

// Look returns whether to promise most machines now, and whether a stall has just ended that
// calls for a longer timeout. Clients who left during it have not measured it, and until it
// has ended the host may simply be deaf.
func (s *Stall) Look(now time.Duration, h Hearing) (promise, ended bool) {
	if h.Silence >= h.Timeout/2 {
		if promise = now < s.until && !h.Weak; promise {
			s.measured = h.Silence >= Silence && h.Running > h.Silence
		}
		return promise, false
	}
	ended, s.measured = s.measured && now < s.until, false
	if h.ServesMost {
		s.until = now + Patience
	}
	return false, ended
}
