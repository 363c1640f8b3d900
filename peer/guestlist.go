package peer

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/commands"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// guestTick is the least time between two looks at all guests. They have no timer of
// their own: their gateway's wakes the loop often enough.
const guestTick = 25 * time.Millisecond

// A guestList runs the nodes of a peer's guests on its loop, beside its own, which is
// their gateway. It gives each node the events of its own links.
type guestList struct {
	network link.Network
	dialAs  func(*Identity, netip.AddrPort) link.ID
	gateway *node
	now     func() time.Duration
	call    func(func()) error
	// ready holds the guests with new commands. When it is full, they wait for a tick.
	ready chan *Guest

	all    []*Guest
	byLink map[link.ID]*Guest
	due    time.Duration

	lastID link.ID  // of a link in memory
	mail   []func() // what those links have yet to deliver
}

func (l *guestList) wake(g *Guest) {
	select {
	case l.ready <- g:
	default:
	}
}

// urgent returns the guests whose commands are worth waking the loop for. On a
// host that is ticking none are: the commands carry their time, and advance takes
// them before any state is sent.
func (l *guestList) urgent() <-chan *Guest {
	if _, hosting := l.gateway.role.(*host); hosting && !l.gateway.dozing {
		return nil
	}
	return l.ready
}

func (l *guestList) add(g *Guest, i Invitation) {
	gateway := l.gateway
	refusal := i.checkPasscode(gateway.config.Passcode)
	if at := slices.IndexFunc(l.all, func(old *Guest) bool { return old.seat == g.seat }); at >= 0 && refusal == nil {
		why := ErrReplaced
		if l.all[at].role.n.run == i.Run {
			why = ErrClosed // it is the same participant, on a new connection
		}
		l.remove(l.all[at], why)
	}
	config := Config{
		Protocol: gateway.config.Protocol, Version: gateway.config.Version,
		Identity: i.Identity, Greeting: i.Greeting, Passcode: i.Passcode, Guest: true,
	}
	n := newNode(config, guestGame{g, gateway}, guestPort{l.network, l, g}, gateway.port, gateway.rng)
	n.gateway, n.machine, n.run, n.queue = gateway, cmp.Or(i.Machine, gateway.machine), i.Run, commands.After(i.Acked)
	g.role = &attendant{n: n, guest: g, dialer: dialer{n: n}}
	n.role, n.due, l.all = g.role, l.now(), append(l.all, g)
	if refusal != nil {
		n.leave(refusal)
	}
	l.tend(g)
}

// tend does whatever a guest has to, and lets go of one that has ended.
func (l *guestList) tend(g *Guest) {
	n := g.role.n
	n.due = min(n.due, l.now())
	n.advance(l.now())
	if n.ended && g.Err() == nil {
		l.all = slices.DeleteFunc(l.all, func(other *Guest) bool { return other == g })
		g.err = n.err
		close(g.done)
	}
}

func (l *guestList) remove(g *Guest, why error) {
	g.role.n.leave(why)
	l.tend(g)
}

// removeAll ends the guests of a peer that has ended. They may go on elsewhere.
func (l *guestList) removeAll() {
	for _, g := range slices.Clone(l.all) {
		l.remove(g, ErrClosed)
	}
}

// handle passes an event from the network to the node that it is for.
func (l *guestList) handle(e link.Event) {
	if g := l.byLink[e.Link]; g != nil {
		l.deliver(g, e)
	} else {
		l.gateway.handle(l.now(), e)
	}
}

func (l *guestList) deliver(g *Guest, e link.Event) {
	if e.Kind == link.Closed {
		delete(l.byLink, e.Link)
	}
	g.role.n.handle(l.now(), e)
	if g.role.n.ended {
		l.tend(g)
	}
}

// advance does whatever is due, for the guests and then for their gateway.
func (l *guestList) advance() {
	for range len(l.ready) {
		l.tend(<-l.ready)
	}
	if now := l.now(); len(l.all) > 0 && now >= l.due {
		l.due = now + guestTick
		for _, g := range slices.Clone(l.all) {
			l.tend(g)
		}
	}
	for len(l.mail) > 0 { // one delivery may post another
		mail := l.mail
		l.mail = nil
		for _, deliver := range mail {
			deliver()
		}
	}
	l.gateway.advance(l.now())
}

// open makes the gateway's node, on a network that it is to share with its guests.
func (l *guestList) open(network link.Network, makeNode func(link.Network) *node) *node {
	l.network, l.ready, l.byLink = network, make(chan *Guest, wire.MaxSeats), map[link.ID]*Guest{}
	l.gateway = makeNode(gatewayPort{network, l})
	return l.gateway
}
