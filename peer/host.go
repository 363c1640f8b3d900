package peer

import (
	"net/netip"
	"time"

	"maze/peer/internal/commands"
	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// A host is the peer that runs the game, for one reign.
type host struct {
	n           *node
	clients     clients
	admitter    admitter
	broadcaster broadcaster
	rivals      rivals
	monitor     monitor
	succession  succession
	dialer      dialer  // for an offer to step down
	untold      mailbox // for its own seat
	nextCheck   time.Duration
}

// newHost takes over from the host at the end of a link, or with nil from nobody.
func newHost(n *node, last *upstream) *host {
	h := &host{n: n, dialer: dialer{n: n}}
	h.clients = clients{n: n, h: h, byLink: map[link.ID]*client{}}
	h.admitter, h.broadcaster, h.rivals = admitter{n: n, h: h}, broadcaster{n: n, h: h}, rivals{n: n, h: h}
	h.monitor, h.succession = monitor{n: n, h: h, holdsUntil: n.now + timeoutHolds}, succession{n: n, h: h}
	for _, m := range n.roster.All() {
		// Those who were here have LagAfter to come over before they show as
		// silent, counted from when they were last known to be about.
		switch {
		case last != nil && Seat(m.Seat) == last.host:
			m.Heard = last.heard
		case n.isolation.Verdict == election.CutOff && Machine(m.Machine) != n.machine:
			m.Heard = n.isolation.LastHeard()
		default:
			m.Heard = n.now
		}
	}
	if last != nil {
		last.close(wire.Goodbye{})
		h.admitter.merged = []wire.Digest{wire.DigestOf(n.replica.handover())}
	}
	return h
}

// inherit is newHost for an heir, with what its old host said of succession.pinned.
func inherit(n *node, last *upstream, pinned bool) *host {
	h := newHost(n, last)
	h.succession.pinned, h.rivals.yieldFrom = pinned, n.now+n.timeout
	return h
}

func (h *host) start() {
	n, me := h.n, h.n.me()
	n.replica.beginReign()
	n.clock.Hold()
	n.view.setNetwork(wire.Network{})
	me.Address, me.Applied = netip.AddrPortFrom(loopback, n.port), max(me.Applied, n.queue.Acked())
	n.roster.Mark(me, roster.Here, 0)
	n.log.Info("hosting", "term", n.replica.reign.Term())
	h.clients.checkTimeouts()
	h.rivals.askEveryone()
	n.tick()
}

func (h *host) handle(e link.Event) role {
	h.clients.handle(e)
	next, _ := h.dialer.handle(e, h) // after a bad welcome it goes on hosting
	return next
}

func (h *host) advance() role {
	n := h.n
	h.dialer.advance()
	if n.now >= h.nextCheck {
		h.nextCheck = n.now + TickEvery - time.Millisecond // so that the next tick is not just too early
		h.clients.checkTimeouts()
		h.rivals.askAbsent()
		h.monitor.advance()
	}
	h.succession.advance()
	h.admitter.askForHandovers()
	if n.now < h.broadcaster.quietUntil && !h.admitter.lastAreBack() {
		h.applyOwn()
		n.tick()
		n.wakeAt(h.broadcaster.quietUntil) // the tick may have changed something
		return h
	}
	// Seats are let in only here, between one News and the next, so that one
	// Save serves them all and each gets every later update exactly once.
	admitted := h.admitter.admitReady()
	h.applyOwn()
	n.tick()
	if h.applyOwn() { // the tick itself gave commands
		n.tick()
	}
	h.broadcaster.send(len(admitted) > 0)
	h.admitter.welcome(admitted)
	h.sendPrivate()
	return h
}

// applyOwn takes the host's own commands down the same path as a client's.
func (h *host) applyOwn() (applied bool) {
	me := h.n.me()
	fresh := commands.Fresh(me.Applied, h.n.queue.Acked()+1, h.n.queue.Pending())
	for _, c := range fresh {
		h.apply(me, c)
	}
	return len(fresh) > 0
}

func (h *host) apply(m *roster.Member, c wire.Command) {
	m.Applied++
	h.n.game.Apply(Seat(m.Seat), min(c.At, h.n.gameTime()), c.Data)
	h.broadcaster.ackDue = true
	h.n.wakeAt(h.broadcaster.quietUntil)
}

func (h *host) leave() role { return &resigner{h: h} }

// stepDown closes every link of this reign.
func (h *host) stepDown(seats *roster.Roster, goodbye wire.Goodbye) {
	for _, m := range seats.All() {
		h.clients.drop(m, goodbye)
	}
	h.n.pending.RefuseAll(goodbye)
}

// link returns how the host's own link stands.
func (h *host) link() Link {
	switch i := &h.n.isolation; {
	case i.Verdict == election.CutOff:
		return CutOff
	case i.Verdict == election.Unsure && h.n.now-i.LastHeard() >= LagAfter:
		return Lagging
	}
	return Connected
}

func (h *host) describe(s *Status) {
	s.Host, s.Address = h.n.self, netip.AddrPortFrom(loopback, h.n.port)
	s.Link, s.Silence = h.link(), h.n.now-h.n.isolation.LastHeard()
}

func (h *host) stance(r *wire.Report) {
	r.Stance, r.Host = wire.Hosting, netip.AddrPortFrom(loopback, h.n.port)
	switch heir := h.succession.movedTo(); {
	case heir.IsValid():
		r.Stance, r.Host, r.Claim.Machines = wire.Following, heir, 0
	case h.succession.transfer != nil:
		r.Claim.Machines = 0 // so that its heir outranks it
	default:
		r.Claim.Machines = h.clients.machines(h.n.now - h.n.timeout)
	}
}

func (h *host) onReport(from netip.AddrPort, r wire.Report) role {
	switch {
	case h.succession.transfer != nil:
		h.succession.onReport(from, r)
	case r.Offer > 0 && r.Stance != wire.Hosting:
		h.succession.onOffer(r)
	default:
		h.rivals.onReport(from, r)
	}
	return h
}

func (h *host) onPong(_ netip.AddrPort, seat uint64) { h.monitor.onPong(seat) }

func (h *host) meet(address netip.AddrPort) {
	n := h.n
	if n.probes.ask(address); n.replica.info.Fold {
		n.network.SendProbe(address, n.probes.report().Seal(n.probes.foldSecret()))
	}
}

func (h *host) greet(hello *wire.Hello) {
	hello.Claim = new(h.n.probes.report().Claim)
	if d := h.dialer.dial; d.rival.Game != h.n.replica.info.ID {
		d.deadline = h.n.now + joinWelcome // to hear if the passcodes differ, and not guess again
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

func (h *host) onRefusal(d *dial, _ wire.Goodbye, err error) {
	switch h.dialer.stop(wire.Goodbye{}); {
	case err == nil:
	case d.rival.Game != h.n.replica.info.ID:
		h.rivals.refusedBy = keepLast(h.rivals.refusedBy, d.rival.Game, maxRefusals)
	case h.n.roster.Find(uint64(d.host)) != nil: // a stranger cannot send a seat away
		h.n.leave(err)
	}
}
