package peer

import (
	"net/netip"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

// claim returns this peer's standing. A seeker counts as one machine, or as none
// if it could never host.
func (n *node) claim() wire.Claim { return n.claimSince(n.now - election.Silence) }

// claimSince is claim, counting only machines that have acknowledged something
// sent after a given time.
func (n *node) claimSince(since time.Duration) wire.Claim {
	c := wire.Claim{Arrival: n.roster.find(n.self).Arrival, Game: n.charter.ID, Seat: uint64(n.self)}
	switch {
	case n.hosting != nil:
		c.Machines = uint32(n.roster.machines(func(m *member) bool {
			return Seat(m.Seat) == n.self || m.client != nil && m.heard > since
		}))
	case !n.config.Guest:
		c.Machines = 1
	}
	return c
}

// report returns where this peer stands, as a question.
func (n *node) report() wire.Report {
	r := wire.Report{Asked: n.now, Machine: uint64(n.machine), Claim: n.claim()}
	if f := n.following; n.hosting != nil {
		r.Stance, r.Host = wire.Hosting, netip.AddrPortFrom(loopback, n.port)
	} else if f.link != 0 && n.now-f.heard < election.Recent {
		r.Stance, r.Host = wire.Following, f.address
	}
	return r
}

func (n *node) answer(to netip.AddrPort, question, r wire.Report, secret []byte) {
	if !question.Answer {
		r.Answer, r.Asked = true, question.Asked
		n.network.SendProbe(to, r.Seal(secret))
	}
}

// onProbe handles a plain datagram.
func (n *node) onProbe(from netip.AddrPort, data []byte) {
	if ping, ok := wire.DecodePing(data); ok {
		if ping.Answer {
			n.onPong(from)
		} else {
			n.network.SendProbe(from, wire.Ping{Answer: true, Number: ping.Number, Version: uint64(n.config.Version)}.Encode())
		}
		return
	}
	if !n.seated() || n.leaving != nil {
		return
	}
	if r, ok := wire.OpenReport(data, n.charter.Secret); ok {
		n.onReport(from, r)
		return
	}
	if r, ok := wire.OpenReport(data, n.foldSecret()); ok && n.hosting != nil && n.charter.Fold {
		n.onStranger(from, r)
		return
	}
	for _, secret := range n.former {
		if r, ok := wire.OpenReport(data, secret); ok {
			if mine := n.report(); mine.Stance != wire.Seeking {
				mine.Stance = wire.Folded
				n.answer(from, r, mine, secret)
			}
		}
	}
}

// onReport handles a question or an answer from a seat of this game.
func (n *node) onReport(from netip.AddrPort, r wire.Report) {
	if Seat(r.Claim.Seat) == n.self {
		return
	}
	if n.seeking != nil && r.Answer && r.Asked <= n.now {
		n.timeAnswer(r)
	}
	if n.outdated(r) {
		return
	}
	n.answer(from, r, n.report(), n.charter.Secret)
	switch {
	case n.hosting != nil:
		n.onRivalReport(from, r)
	case n.seeking != nil:
		if r.Answer && Machine(r.Machine) != n.machine {
			n.company.Heard(n.now)
		}
		n.onSeekerReport(from, r)
		n.hurry()
	}
}

// outdated reports an answer to a question from too long ago, such as waits for
// a process that was paused.
func (n *node) outdated(r wire.Report) bool {
	return r.Answer && (r.Asked > n.now || n.now-r.Asked > LagAfter)
}
