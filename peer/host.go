package peer

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"maze/peer/internal/commands"
	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	// dropAfter is how long a host keeps the link of a client that does not hear it.
	dropAfter = 10 * time.Second
	// commandRate bounds one seat's commands a second. The excess is not
	// acknowledged, so it comes again later.
	commandRate = 200
	// bulkRate bounds the bytes a second of one seat's large commands and
	// handovers. A seat that exceeds it is dropped.
	bulkRate = link.MaxFrame
)

// hosting is the state of one reign.
type hosting struct {
	byLink map[link.ID]*member
	broadcaster
	handovers
	reunion
	nextRoll time.Duration
}

// A client is a member's link to this host.
type client struct {
	link     link.ID
	welcomed bool
	echo     time.Duration // the newest time that it sent
	echoAt   time.Duration
	allowed  *rate.Limiter // commands
	bulk     *rate.Limiter
}

func newClient(id link.ID, sent, at time.Duration) *client {
	return &client{
		link: id, echo: sent, echoAt: at,
		allowed: rate.NewLimiter(commandRate, commands.Window), bulk: rate.NewLimiter(bulkRate, 2*bulkRate),
	}
}

// instant returns local time in the form that a rate.Limiter takes.
func (n *node) instant() time.Time { return time.Unix(0, int64(n.now)) }

// takeOver makes this peer the host.
func (n *node) takeOver() {
	for _, m := range n.roster.members {
		// Those who were here have LagAfter to come over before they show as
		// silent, counted from when they were last known to be about.
		switch {
		case n.following != nil && Seat(m.Seat) == n.following.host:
			m.heard = n.following.heard
		case n.verdict == election.CutOff && Machine(m.Machine) != n.machine:
			m.heard = n.company.LastHeard()
		default:
			m.heard = n.now
		}
	}
	n.hosting = &hosting{byLink: map[link.ID]*member{}}
	if n.following != nil {
		n.detach(wire.Goodbye{})
		n.hosting.merged = []wire.Digest{wire.DigestOf(n.handover())}
	}
	n.stopDialling(wire.Goodbye{})
	n.following, n.seeking, n.attempts = nil, nil, 0
	n.reign = Reign(n.reign.Term()+1)<<32 | Reign(n.rng.Uint32())
	n.clock.Hold()
	if n.unshared != 0 {
		n.history.Disown()
		n.unshared = 0
	}

	me := n.roster.find(n.self)
	me.Address, me.Applied = netip.AddrPortFrom(loopback, n.port), max(me.Applied, n.queue.Acked())
	n.roster.mark(me, Here, 0)
	n.log.Info("hosting", "term", n.reign.Term())
	n.callRoll()
	n.callEveryone()
	n.tick()
	n.hurry()
}

// stepDown ends this peer's reign.
func (n *node) stepDown(goodbye wire.Goodbye) {
	for _, m := range n.roster.members {
		n.dropClient(m, goodbye)
	}
	n.clearPorch(goodbye)
	n.hosting = nil
}

// lead is the host's share of advance.
func (n *node) lead() {
	h := n.hosting
	if n.now >= h.nextRoll {
		h.nextRoll = n.now + TickEvery - time.Millisecond // so that the next tick is not just too early
		n.callRoll()
		n.callAbsent()
	}
	if n.now < h.quietUntil && !n.lastAreBack() {
		n.applyOwn()
		n.tick()
		n.wakeAt(h.quietUntil) // the tick may have changed something
		return
	}
	// Arrivals are let in only here, between one News and the next, so that one
	// Save serves them all and each gets every later update exactly once.
	admitted := n.admitArrivals()
	n.applyOwn()
	n.tick()
	if n.applyOwn() { // the tick itself gave commands
		n.tick()
	}
	n.broadcast(len(admitted) > 0)
	n.welcome(admitted)
}

// applyOwn takes the host's own commands down the same path as a client's.
func (n *node) applyOwn() (applied bool) {
	me := n.roster.find(n.self)
	fresh := commands.Fresh(me.Applied, n.queue.Acked()+1, n.queue.Pending())
	for _, c := range fresh {
		n.apply(me, c)
	}
	return len(fresh) > 0
}

func (n *node) apply(m *member, c wire.Command) {
	m.Applied++
	n.game.Apply(Seat(m.Seat), min(c.At, n.gameTime()), c.Data)
	n.hosting.stirred = true
	n.wakeAt(n.hosting.quietUntil)
}

func (n *node) onClientEvent(m *member, e link.Event) {
	switch e.Kind {
	case link.Datagram:
		if in, err := wire.DecodeInput(e.Data); err == nil && n.leaving == nil {
			n.onInput(m, in)
		}
	case link.Frame:
		if !n.onClientFrame(m, e.Data) {
			n.dropClient(m, wire.Goodbye{})
		}
	case link.Closed:
		n.dropClient(m, wire.Goodbye{})
		if wire.DecodeGoodbye(e.Data).Cause == wire.Leaving {
			n.roster.mark(m, Left, n.gameTime())
			n.hurry()
		}
	default:
	}
}

func (n *node) onInput(m *member, in wire.Input) {
	c := m.client
	if in.Sent > c.echo {
		c.echo, c.echoAt = in.Sent, n.now
	}
	// What counts is when the state that it has seen was sent, not when its word
	// arrives: a host that wakes from a pause finds old packets waiting.
	n.hear(m, n.now-max(n.gameTime()-in.Seen, 0))
	for _, command := range commands.Fresh(m.Applied, in.First, in.Commands) {
		if !c.allowed.AllowN(n.instant(), 1) {
			return
		}
		n.apply(m, command)
	}
}

func (n *node) onClientFrame(m *member, data []byte) (ok bool) {
	if !m.client.bulk.AllowN(n.instant(), len(data)) {
		return false
	}
	frame, err := wire.DecodeFrame(data)
	switch {
	case err != nil:
		return false
	case frame.Bulk != nil && frame.Bulk.Number == m.Applied+1:
		n.apply(m, wire.Command{At: frame.Bulk.At, Data: frame.Bulk.Data})
	case frame.Handover != nil:
		digest := wire.DigestOf(data)
		n.hosting.late = keepLast(n.hosting.late, digest, wire.MaxSeats)
		return n.absorb(frame.Handover, digest, m.Address) == nil
	}
	return true
}

func (n *node) hear(m *member, at time.Duration) {
	m.heard = max(m.heard, at)
	if Machine(m.Machine) != n.machine {
		n.company.Heard(at)
	}
	if !m.is(Here) && n.now-at < LagAfter {
		n.roster.mark(m, Here, 0)
	}
}

// listening reports that a member has acknowledged something sent lately.
func (n *node) listening(m *member) bool {
	return m.client != nil && n.now-m.heard < election.Silence
}

// callRoll notes who has gone silent, and counts who has not.
func (n *node) callRoll() {
	n.hosting.present = 0
	for _, m := range n.roster.members {
		unheard := n.now - m.heard
		if Seat(m.Seat) == n.self {
			unheard = 0
		}
		if m.is(Here) && unheard >= LagAfter {
			n.roster.mark(m, Silent, n.gameTime()-unheard)
		}
		if unheard >= dropAfter {
			n.dropClient(m, wire.Goodbye{})
		}
		if m.is(Here) {
			n.hosting.present++
		}
	}
}

func (n *node) dropClient(m *member, goodbye wire.Goodbye) {
	if m.client != nil {
		n.network.Close(m.client.link, goodbye.Encode())
		delete(n.hosting.byLink, m.client.link)
		m.client = nil
	}
}

func (n *node) expel(seat Seat, why Refusal) {
	if seat == n.self {
		n.leave(&why)
	} else if m := n.roster.find(seat); m != nil && !m.is(Left) {
		n.dropClient(m, why.goodbye())
		n.roster.mark(m, Left, n.gameTime())
	}
}

// hostLink returns how the host's own link stands.
func (n *node) hostLink() Link {
	switch {
	case n.verdict == election.CutOff:
		return CutOff
	case n.verdict == election.Unsure && n.now-n.company.LastHeard() >= LagAfter:
		return Lagging
	}
	return Connected
}
