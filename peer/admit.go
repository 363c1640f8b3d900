package peer

import (
	"crypto/hmac"
	"net/netip"
	"slices"

	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

// admitArrivals gives a seat to each vetted arrival that may have one.
func (n *node) admitArrivals() (admitted []*arrival) {
	for _, a := range slices.Clone(n.porch.arrivals) {
		if !a.vetted || n.recounting(a) {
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

// lastAreBack reports that the porch holds all who were still to come over to a
// new host. There is then no later batch to wait for.
func (n *node) lastAreBack() bool {
	back := 0
	for _, a := range n.porch.arrivals {
		if m := n.roster.find(a.seat); a.vetted && a.hello.Claim == nil && m != nil && m.is(Here) && m.client == nil {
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

// admit seats an arrival, or returns the goodbye that refuses it.
func (n *node) admit(a *arrival) *wire.Goodbye {
	hello, known := a.hello, n.roster.find(a.seat)
	kin := hmac.Equal(hello.Secret, prove(n.charter.Secret, seatProof, a.binding))
	folding := hello.Claim != nil && hello.Fold && n.charter.Fold && (hello.Passcode != nil) == (n.config.Passcode != "")
	sameRun := known != nil && known.Run == hello.Run
	switch {
	case a.seat == n.self:
		return &wire.Goodbye{Cause: wire.Replaced}
	// The host that would stay has the last word, on its count as it is now. So
	// neither host relies on a count that the other stated some time ago.
	case hello.Claim != nil && (!kin && !folding || !election.Beats(n.claim(), *hello.Claim)):
		return &wire.Goodbye{Cause: wire.Outranked}
	case known == nil && !n.roster.hasRoom():
		return &wire.Goodbye{Cause: wire.NoSeat}
	}
	applicant := Applicant{Seat: a.seat, Machine: Machine(hello.Machine), Greeting: hello.Greeting, Migrating: kin || folding || sameRun}
	if refusal := n.screen(applicant); refusal != nil {
		goodbye := refusal.goodbye()
		return &goodbye
	}
	// The roster comes first, so that a folded game's seats keep their order.
	if hello.Handover != nil && (kin || folding) && n.absorb(hello.Handover, a.address) != nil {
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

func (n *node) screen(a Applicant) *Refusal {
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
	hello := a.hello
	if m.Run != hello.Run {
		n.dropClient(m, wire.Goodbye{Cause: wire.Replaced})
		m.Run, m.Applied = hello.Run, 0
	}
	n.dropClient(m, wire.Goodbye{})
	m.Machine, m.Address, m.Guest, m.Applied = hello.Machine, a.address, hello.Guest, max(m.Applied, hello.Acked)
	m.client, n.hosting.byLink[a.link] = newClient(a.link, hello.Sent, a.since), m
	n.roster.mark(m, Here, 0)
	n.hear(m, n.now)
	n.log.Info("admitted", "seat", m.Seat, "address", a.address)
	return true
}

// absorb merges in what another seat of this game knows.
func (n *node) absorb(handover *wire.Handover, from netip.AddrPort) error {
	if err := n.game.Merge(handover.Saved, false); err != nil {
		n.log.Warn("bad handover", "address", from, "error", err)
		return err
	}
	for _, line := range handover.Members {
		m := n.roster.find(Seat(line.Seat))
		line.Address = localize(line.Address, from)
		switch {
		case m == nil && len(n.roster.members) < wire.MaxSeats:
			line.Since = min(line.Since, n.gameTime())
			n.roster.enrol(line).heard = n.now
		case m == nil:
		case m.Run == line.Run:
			// The game now reflects these commands, so they must not be applied again.
			m.changed = m.changed || line.Applied > m.Applied
			m.Applied = max(m.Applied, line.Applied)
		}
	}
	n.hurry()
	return nil
}

// welcome sends the whole game to those just admitted.
func (n *node) welcome(admitted []*arrival) {
	if len(admitted) == 0 {
		return
	}
	w := wire.Welcome{
		Charter: n.charter, Reign: uint64(n.reign), Now: n.gameTime(), Sequence: n.hosting.sequence,
		Members: n.roster.lines(), Saved: n.game.Save(true),
	}
	if !n.fits("saved form", w.Saved) {
		return
	}
	for _, a := range admitted {
		if m := n.hosting.byLink[a.link]; m != nil {
			w.Held, w.Passcode = n.now-a.since, prove([]byte(n.config.Passcode), hostProof, a.binding)
			n.network.Send(a.link, wire.Frame{Welcome: &w}.Encode())
			m.client.welcomed = true
		}
	}
}
