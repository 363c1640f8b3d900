package peer

import (
	"crypto/ed25519"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	// guestTick is the least time between two looks at the links of all guests. They
	// have no timer of their own: the node's wakes the loop often enough.
	guestTick = 25 * time.Millisecond
	// inMemory marks the ID of a link between a guest and its own peer.
	inMemory link.ID = 1 << 31
)

// A guestNetwork is a network that can also dial with a guest's key.
type guestNetwork interface {
	link.Network
	DialAs(key ed25519.PrivateKey, to netip.AddrPort) link.ID
}

// A guestList runs a peer's guests on its loop. Each follows the host that the
// peer's own node does, so that none needs a roster or an election.
//
// It is also the node's link.Network. While the node hosts, its guests' links end
// in it, and their messages are calls that cost no packet and no encryption.
type guestList struct {
	guestNetwork
	node *node
	now  func() time.Duration
	call func(func()) error
	// ready holds the guests with new commands. When it is full, they wait for a tick.
	ready chan *Guest

	all    []*Guest
	byLink map[link.ID]*Guest
	lastID link.ID
	due    time.Duration
}

func newGuestList(network guestNetwork, now func() time.Duration, call func(func()) error) *guestList {
	return &guestList{guestNetwork: network, now: now, call: call, ready: make(chan *Guest, wire.MaxSeats), byLink: map[link.ID]*Guest{}}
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
	if _, hosting := l.node.role.(*host); hosting && !l.node.dozing {
		return nil
	}
	return l.ready
}

func (l *guestList) add(g *Guest) {
	if g.err = g.invitation.checkPasscode(l.node.config.Passcode); g.err != nil {
		close(g.done)
		return
	}
	if i := slices.IndexFunc(l.all, func(old *Guest) bool { return old.seat == g.seat }); i >= 0 {
		why := ErrReplaced
		if l.all[i].invitation.Run == g.invitation.Run {
			why = ErrClosed // it is the same participant, on a new connection
		}
		l.remove(l.all[i], wire.Goodbye{}, why)
	}
	l.all = append(l.all, g)
	l.tend(g, l.node.status())
}

func (l *guestList) remove(g *Guest, goodbye wire.Goodbye, why error) {
	if g.Err() == nil {
		l.hangUp(g, goodbye)
		l.all = slices.DeleteFunc(l.all, func(other *Guest) bool { return other == g })
		g.err = why
		close(g.done)
	}
}

// removeAll ends the guests of a peer that has ended. They may go on elsewhere.
func (l *guestList) removeAll() {
	for _, g := range slices.Clone(l.all) {
		l.remove(g, wire.Goodbye{}, ErrClosed)
	}
}

// handle passes an event from the network to the guest or the node that it is for.
func (l *guestList) handle(e link.Event) {
	if g := l.byLink[e.Link]; g != nil {
		l.onEvent(g, e)
	} else {
		l.node.handle(l.now(), e)
	}
}

// advance does whatever is due.
func (l *guestList) advance() {
	for range len(l.ready) {
		l.sendInput(<-l.ready)
	}
	if now := l.now(); len(l.all) > 0 && now >= l.due {
		l.due = now + guestTick
		status := l.node.status()
		for _, g := range slices.Clone(l.all) {
			l.tend(g, status)
		}
	}
}

// Send implements link.Network.
func (l *guestList) Send(id link.ID, frame []byte) {
	if id&inMemory == 0 {
		l.guestNetwork.Send(id, frame)
	} else if g := l.byLink[id]; g != nil {
		l.onFrame(g, frame)
	}
}

// SendDatagrams implements link.Network.
func (l *guestList) SendDatagrams(id link.ID, datagrams [][]byte) {
	if id&inMemory == 0 {
		l.guestNetwork.SendDatagrams(id, datagrams)
	} else if g := l.byLink[id]; g != nil {
		for _, datagram := range datagrams {
			l.onDatagram(g, datagram)
		}
	}
}

// Close implements link.Network.
func (l *guestList) Close(id link.ID, goodbye []byte) {
	if id&inMemory == 0 {
		l.guestNetwork.Close(id, goodbye)
	} else if g := l.byLink[id]; g != nil {
		l.onClosed(g, wire.DecodeGoodbye(goodbye))
	}
}
