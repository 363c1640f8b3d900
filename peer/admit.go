package peer

import (
	"crypto/hmac"
	"slices"

	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

// admitArrivals gives a seat to each vetted arrival that may have one.
func (n *node) admitArrivals() (admitted []*arrival) {
	for _, a := range slices.Clone(n.porch.arrivals) {
		if !n.ready(a) || n.recounting(a) {
			continue
		}
		if goodbye := n.admit(a); goodbye != nil {
			n.log.Info("refused", "address", a.address, "cause", goodbye.Cause, "reason", goodbye.Reason)
			n.turnAway(a, *goodbye)
			continue
		}
		n.porch.remove(a)
		admitted = append(admitted, a)
	}
	return admitted
}

// ready reports that an arrival has passed the porch, and brought all that it must.
func (n *node) ready(a *arrival) bool { return a.vetted && !n.lacksHandover(a) }

// lastAreBack reports that the porch holds all who were still to come over to a
// new host. There is then no later batch to wait for.
func (n *node) lastAreBack() bool {
	back := 0
	for _, a := range n.porch.arrivals {
		if m := n.roster.find(a.seat); n.ready(a) && a.hello.Claim == nil && m != nil && m.is(Here) && m.client == nil {
			back++
		}
	}
	return back > 0 && 1+len(n.hosting.byLink)+back >= n.hosting.present
}

// recounting reports that a host which offers to step down must wait while this
// one counts its machines afresh. A laptop's clock stops while it sleeps, so on
// waking it believes that it has just heard a whole class, which is long gone.
func (n *node) recounting(a *arrival) bool {
	rival := a.hello.Claim
	return rival != nil && election.Beats(n.claim(), *rival) && !election.Beats(n.claimSince(a.since), *rival)
}

// kin reports that an arrival already has a seat in this game.
func (n *node) kin(a *arrival) bool {
	return hmac.Equal(a.hello.Secret, prove(n.charter.Secret, seatProof, a.binding))
}

// folding reports that an arrival hosts another game, which this one may take in.
func (n *node) folding(a *arrival) bool {
	hello := a.hello
	return hello.Claim != nil && hello.Fold && n.charter.Fold && (hello.Passcode != nil) == (n.config.Passcode != "")
}

// admit seats an arrival, or returns the goodbye that refuses it.
func (n *node) admit(a *arrival) *wire.Goodbye {
	hello, known := a.hello, n.roster.find(a.seat)
	ours := n.kin(a) || n.folding(a)
	sameRun := known != nil && known.Run == hello.Run
	switch {
	case a.seat == n.self:
		return &wire.Goodbye{Cause: wire.Replaced}
	// The host that would stay has the last word, on its count as it is now. So
	// neither host relies on a count that the other stated some time ago.
	case hello.Claim != nil && (!ours || !election.Beats(n.claim(), *hello.Claim)):
		return &wire.Goodbye{Cause: wire.Outranked}
	case known == nil && !n.roster.hasRoom():
		return &wire.Goodbye{Cause: wire.NoSeat}
	}
	applicant := Applicant{Seat: a.seat, Machine: Machine(hello.Machine), Greeting: hello.Greeting, Migrating: ours || sameRun}
	if refusal := n.askGatekeeper(applicant); refusal != nil {
		goodbye := refusal.goodbye()
		return &goodbye
	}
	// The roster comes first, so that a folded game's seats keep their order.
	if a.handover != nil && n.absorb(a.handover, a.digest, a.address) != nil {
		return &wire.Goodbye{}
	}
	if !n.attach(a) {
		return &wire.Goodbye{Cause: wire.NoSeat}
	}
	if hello.Claim != nil {
		n.callEveryone()
	}
	return nil
}

func (n *node) askGatekeeper(a Applicant) *Refusal {
	if keeper, ok := n.game.(Gatekeeper); ok {
		return keeper.Admit(a)
	}
	return nil
}

// attach makes an arrival's link the one for its seat.
func (n *node) attach(a *arrival) (ok bool) {
	m := n.roster.find(a.seat)
	if m == nil {
		if m = n.roster.enrol(wire.Member{Seat: uint64(a.seat)}); m == nil {
			return false
		}
	}
	hello, before := a.hello, m.Member
	if m.Run != hello.Run {
		n.dropClient(m, wire.Goodbye{Cause: wire.Replaced})
		m.Run, m.Applied = hello.Run, 0
	}
	n.dropClient(m, wire.Goodbye{})
	m.Machine, m.Address, m.Guest, m.Applied = hello.Machine, a.address, hello.Guest, max(m.Applied, hello.Acked)
	m.client, n.hosting.byLink[a.link] = newClient(a.link, hello.Sent, a.since), m
	if m.Member != before || !m.is(Here) { // in a migration, most lines stay as they are
		n.roster.mark(m, Here, 0)
	}
	n.hear(m, n.now)
	n.log.Info("admitted", "seat", m.Seat, "address", a.address)
	return true
}
