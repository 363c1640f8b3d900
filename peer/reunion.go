package peer

import (
	"fmt"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

const (
	// A host calls each absent seat every callEvery, but only callsPerTick of
	// them at a time: see election's hurryFor for what dead addresses cost.
	callEvery    = 250 * time.Millisecond
	callsPerTick = 2
	// Seats that have been away for longAway are called one time in rarely.
	longAway = 2 * time.Minute
	rarely   = 8

	maxShunned = 64
)

// reunion is a host's search for the rest of its game.
type reunion struct {
	next     int // index into the roster
	passes   int
	nextPass time.Duration
	shunned  []GameID // games that have refused to take this one in
}

func (n *node) absent(m *member) bool {
	return Seat(m.Seat) != n.self && !m.is(Left) && !n.listening(m)
}

// callEveryone asks all absent seats at once who their host is. That tells them
// of this one, and opens this machine's firewall to them.
func (n *node) callEveryone() {
	question := n.report().Seal(n.charter.Secret)
	for _, m := range n.roster.members {
		if n.absent(m) {
			n.network.SendProbe(m.Address, question)
		}
	}
}

// callAbsent asks the next few absent seats, in turn.
func (n *node) callAbsent() {
	r := &n.hosting.reunion
	if r.next >= len(n.roster.members) {
		if n.now < r.nextPass {
			return
		}
		r.next, r.nextPass = 0, n.now+callEvery
		r.passes++
	}
	for calls := 0; calls < callsPerTick && r.next < len(n.roster.members); r.next++ {
		m := n.roster.members[r.next]
		if n.absent(m) && (m.is(Here) || n.gameTime()-m.Since < longAway || r.passes%rarely == 0) {
			n.network.SendProbe(m.Address, n.report().Seal(n.charter.Secret))
			calls++
		}
	}
}

// meet asks about a host that was found by other means.
func (n *node) meet(address netip.AddrPort) {
	switch {
	case n.seeking != nil:
		n.seeking.addLead(address)
	case n.hosting != nil:
		n.network.SendProbe(address, n.report().Seal(n.charter.Secret))
		if n.charter.Fold {
			n.network.SendProbe(address, n.report().Seal(n.foldSecret()))
		}
	}
}

// foldSecret seals reports between games that share no secret. It is no secret,
// and only keeps apart those that plainly differ: a passcode is proved when they connect.
func (n *node) foldSecret() []byte {
	return fmt.Appendf(nil, "fold %q %d %t", n.config.Protocol, n.config.Version, n.config.Passcode != "")
}

func (n *node) onStranger(from netip.AddrPort, r wire.Report) {
	if r.Stance != wire.Hosting || r.Claim.Game == n.charter.ID || n.outdated(r) {
		return
	}
	n.answer(from, r, n.report(), n.foldSecret())
	if !slices.Contains(n.hosting.shunned, GameID(r.Claim.Game)) {
		n.yield(from, r.Claim)
	}
}

// onRivalReport takes in what a host hears from a seat of its own game.
func (n *node) onRivalReport(from netip.AddrPort, r wire.Report) {
	host := localize(r.Host, from)
	switch r.Stance {
	case wire.Hosting:
		n.yield(from, r.Claim)
	case wire.Following:
		if m := n.roster.find(Seat(r.Claim.Seat)); m == nil || !n.listening(m) {
			n.network.SendProbe(host, n.report().Seal(n.charter.Secret))
		}
	case wire.Folded:
		n.yield(host, r.Claim)
	default:
	}
}

// yield offers to step down for a better host. This peer goes on hosting until
// it is welcomed, so an offer that comes to nothing costs its clients nothing.
func (n *node) yield(to netip.AddrPort, rival wire.Claim) {
	if !election.Beats(rival, n.claim()) {
		return
	}
	if d := n.dialling; d != nil && election.Beats(rival, d.rival) {
		n.dial(to)
	}
	n.dialHost(to, true)
	if d := n.dialling; d.address == to && d.link == 0 {
		d.rival = rival
	}
}
