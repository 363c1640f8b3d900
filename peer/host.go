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

// doubtAfter is longer than a state and its acknowledgement take on a good link.
const doubtAfter = idleEvery + heartbeatEvery + 2*TickEvery

// A host is the peer that runs the game, for one reign.
type host struct {
	n           *node
	clients     clients
	admitter    admitter
	broadcaster broadcaster
	door        door
	monitor     monitor
	succession  succession
	dialer      dialer   // for an offer to step down
	untold      mailbox  // for its own seat
	refusedBy   []uint64 // games that would not take this one in
	nextCheck   time.Duration
	stall       election.Stall
}

// newHost takes over from the host at the end of a link, or with nil from nobody.
func newHost(n *node, last *upstream) *host {
	h := &host{n: n, dialer: dialer{n: n}}
	h.clients = clients{n: n, h: h, byLink: map[link.ID]*client{}}
	h.admitter, h.broadcaster = admitter{n: n, h: h}, broadcaster{n: n, h: h}
	h.monitor, h.succession = monitor{n: n, h: h, began: n.now, agreed: n.timeout, holdsUntil: n.now + timeoutHolds}, succession{n: n, h: h}
	n.survey.pinned, n.survey.promisedUntil = false, 0
	var class []*roster.Member
	for _, m := range n.roster.All() {
		if isHere(m) && !m.Guest && Seat(m.Seat) != n.self {
			class = append(class, m)
		}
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
	h.door = newDoor(class)
	if last != nil {
		if last.link != 0 && !last.alive() {
			h.monitor.presumedDead = last.host
		}
		last.close(wire.Goodbye{})
		h.admitter.merged = []wire.Digest{wire.DigestOf(n.replica.handover())}
	}
	return h
}

// inherit is newHost for a peer that was named, or elected, to serve most machines.
// Until they have had time to come it claims them all the same, or it would lose to
// the very rival that it is to take in.
func inherit(n *node, last *upstream, pinned bool) *host {
	h := newHost(n, last)
	n.survey.pinned, n.survey.promisedUntil = pinned, n.now+n.timeout+LagAfter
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
	h.door.call(n.now, h.answers) // the first knock tells them
	n.survey.knockNow()
	h.look()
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
		h.look()
	}
	for _, m := range h.door.call(n.now, h.answers) {
		n.probes.send(n.probes.report(m.Seat), m.Address)
	}
	h.succession.advance()
	h.admitter.askForHandovers()
	if n.now < h.broadcaster.quietUntil && !h.admitter.urgent() {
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

func (h *host) answers(seat uint64) bool { return h.n.survey.table.Find(h.n.now, seat) != nil }

// look reviews the links, and asks after the seats that have none.
func (h *host) look() {
	n := h.n
	if n.now < n.survey.nextLook {
		return
	}
	n.survey.nextLook = n.now + lookEvery
	h.monitor.look()
	// Those who have yet to come over get the benefit of the doubt, unless there is trouble already.
	served := n.roster.Machines(func(m *roster.Member) bool {
		expected := m.Link != 0 || Seat(m.Seat) == n.self || !n.survey.unsettled
		return !m.Guest && isHere(m) && expected && !h.clients.lossy(m)
	})
	servesMost := n.roster.Majority(len(served))
	hearsMost := n.roster.Most(func(m *roster.Member) bool { return isHere(m) && n.now-m.Heard < doubtAfter })
	n.survey.setUnsettled(!servesMost && !h.door.busy(n.now))
	if servesMost && !hearsMost {
		h.broadcaster.repeatUntil = n.now + LagAfter // more states tell sooner whether links are lossy
	}
	h.outlastStall(servesMost && hearsMost)
	var lacking []*roster.Member
	for _, m := range n.roster.All() {
		if Seat(m.Seat) != n.self && m.Presence != roster.Left && (!h.clients.listening(m) || h.clients.lossy(m)) {
			lacking = append(lacking, m)
		}
	}
	n.survey.advanceHost(served, lacking)
}

func (h *host) outlastStall(servesMost bool) {
	n := h.n
	promise, ended := h.stall.Look(n.now, election.Hearing{
		Silence: n.now - n.isolation.LastHeard(), Timeout: n.timeout, Running: n.now - n.lateAt,
		ServesMost: servesMost, Weak: !n.roster.Most(h.clients.sound),
	})
	if promise {
		n.survey.promisedUntil = max(n.survey.promisedUntil, n.now+election.Silence)
	}
	if ended {
		h.monitor.expectStalls()
	}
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

// claim counts the machines that have acknowledged something sent after a given time.
func (h *host) claim(since time.Duration) wire.Claim {
	n := h.n
	c := wire.Claim{Arrival: n.me().Arrival, Game: n.replica.info.ID, Seat: uint64(n.self)}
	if h.succession.heir == nil { // or else none, so that its heir outranks it
		served := func(m *roster.Member) bool { return h.clients.serves(m, since) }
		c.Machines = uint32(len(n.roster.Machines(served)))
		if n.roster.Most(served) { // or a host of few, with many guests, would outrank it
			c.Machines = max(c.Machines, uint32(n.roster.Quorum()))
		}
		n.survey.claim(&c)
	}
	return c
}

func (h *host) stance(r *wire.Report, to uint64) {
	n := h.n
	r.Stance, r.Host, r.Claim = wire.Hosting, netip.AddrPortFrom(loopback, n.port), h.claim(n.now-n.timeout)
	switch {
	case h.door.holds(to):
		r.Call = wire.Wait
	case n.survey.table.Reaches(n.now, to) && (n.survey.promised() || !r.Unsettled && !h.door.busy(n.now)):
		r.Call = wire.Come
	}
}

func (h *host) onPong(_ netip.AddrPort, seat uint64) { h.monitor.onPong(seat) }
