package peer

import (
	"net/netip"
	"slices"

	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

// maxRefusals bounds the games that a host remembers for having refused it.
const maxRefusals = 64

// onReport looks out for another host: of the far side of a split, of a game to fold
// with, or its own heir.
func (h *host) onReport(from netip.AddrPort, r wire.Report) role {
	n, m := h.n, h.n.roster.Find(r.Claim.Seat)
	switch rival := wire.Localize(r.Host, from); {
	case h.succession.heir != nil && h.succession.heir != m:
	case r.Stance == wire.Hosting, r.Stance == wire.Folded:
		h.yield(rival, r.Claim)
	case r.Stance == wire.Following && (m == nil || !h.clients.listening(m)):
		n.probes.ask(rival)
	}
	return h
}

// yield offers to step down for a better host. This peer goes on hosting until
// it is welcomed, so an offer that comes to nothing costs its clients nothing.
func (h *host) yield(to netip.AddrPort, rival wire.Claim) {
	if election.Beats(rival, h.n.probes.report(0).Claim) && !slices.Contains(h.refusedBy, rival.Game) {
		h.dialer.turnTo(to, rival, true)
	}
}

func (h *host) meet(address netip.AddrPort) {
	n := h.n
	n.probes.ask(address)
	if n.replica.info.Fold {
		n.network.SendProbe(address, n.probes.report(0).Seal(n.probes.foldSecret()))
	}
}

func (h *host) greet(hello *wire.Hello) {
	hello.Claim = new(h.n.probes.report(0).Claim)
	if d := h.dialer.dial; d.claim.Game != h.n.replica.info.ID {
		d.keepUntil = h.n.now + joinWelcome // to hear if the passcodes differ, and not guess again
	}
}

// onWelcome steps down. The game has gone on since the hello, so it is handed over again.
func (h *host) onWelcome(d *dial, w *wire.Welcome) (role, error) {
	n := h.n
	late, old := n.replica.handover(), n.roster // before adopting, which may overwrite what it must carry
	next, err := follow(n, d, w)
	if err == nil {
		n.replica.unconfirmed = wire.DigestOf(late)
		n.network.Send(d.link, late)
		h.stepDown(old, wire.Goodbye{Cause: wire.Moved, Address: d.address})
	}
	return next, err
}

func (h *host) onRefusal(d *dial, goodbye wire.Goodbye, err error) {
	h.dialer.stop(wire.Goodbye{})
	switch {
	case goodbye.Cause == wire.Moved:
		h.meet(wire.Localize(goodbye.Address, d.address))
	case err == nil:
	case d.claim.Game != h.n.replica.info.ID:
		h.refusedBy = keepLast(h.refusedBy, d.claim.Game, maxRefusals)
	case h.n.roster.Find(uint64(d.host)) != nil: // a stranger cannot send a seat away
		h.n.leave(err)
	}
}
