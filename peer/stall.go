package peer

import (
	"maze/peer/internal/election"
	"maze/peer/internal/roster"
)

// promiseThroughStall has a host that served most machines, and then heard none, claim them for
// a while yet. If it has only stalled, it then does not yield to a stand-in that serves fewer.
func (h *host) promiseThroughStall(servesMost bool) {
	n := h.n
	silence := n.now - n.isolation.LastHeard()
	switch hears := silence < n.timeout/2; {
	case hears && servesMost:
		h.promiseBy = n.now + election.Patience
	case !hears && n.now < h.promiseBy && !h.weak():
		n.survey.promisedUntil = max(n.survey.promisedUntil, n.now+election.Silence)
		// Clients who left before the stall ended have not measured it. Its own pauses are no stall.
		if silence >= election.Silence && n.now-n.lateAt > silence {
			h.monitor.expectStalls()
		}
	}
}

// weak reports that too few of a host's links have lately been sound. A weak link has
// silences too, and they are no reason to keep its host.
func (h *host) weak() bool {
	n := h.n
	sound := n.roster.Machines(func(m *roster.Member) bool {
		wasLossy := m.LossyUntil != 0 && n.now < m.LossyUntil+timeoutHolds
		return Seat(m.Seat) == n.self || !m.Guest && m.Link != 0 && !wasLossy
	})
	return !n.roster.Majority(len(sound))
}
