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
	if silence >= n.timeout/2 {
		if n.now < h.promiseBy && !h.weak() {
			n.survey.promisedUntil = max(n.survey.promisedUntil, n.now+election.Silence)
			h.stalled = silence >= election.Silence && n.now-n.lateAt > silence // its own pauses are no stall
		}
		return
	}
	// Clients who left before the stall ended have not measured it. Until it has ended, this host may just be deaf.
	if h.stalled && n.now < h.promiseBy {
		h.monitor.expectStalls()
	}
	h.stalled = false
	if servesMost {
		h.promiseBy = n.now + election.Patience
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
