package peer

import (
	"cmp"
	"crypto/rand"
	"net/netip"
	"time"

	"maze/peer/internal/admission"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	// vouchFor is how long after hearing its participant a guest goes on telling
	// the host that it is there. It bridges the gaps between calls of Heard.
	vouchFor = 300 * time.Millisecond
	// guestStall is a gap between calls of Heard that counts as a stall.
	guestStall = 500 * time.Millisecond
	// guestHeartbeat is the least time between two datagrams with nothing to say.
	guestHeartbeat = 110 * time.Millisecond
	// A guest dials again once its link has brought nothing for guestPatience,
	// plus patiencePerGuest for each of the others, whose handshakes it may be
	// waiting behind. After a link closes, it waits for redialGap.
	guestPatience    = 600 * time.Millisecond
	patiencePerGuest = 10 * time.Millisecond
	redialGap        = 100 * time.Millisecond
)

// A guestLink is a guest's connection to the host. A guest needs nothing that
// comes by stream, so its first datagram is all the welcome that it waits for.
type guestLink struct {
	id         link.ID // zero while there is none
	host       Seat
	open       bool
	assembler  wire.Assembler
	heardAt    time.Duration // when it was dialled, last brought something, or closed
	seen       time.Duration // the host's time in the newest state
	sentAt     time.Duration
	reportedAt time.Duration // when a datagram last had feedback
	bulk       uint32        // the newest command sent by stream
}

func (g *Guest) isSeated() bool {
	select {
	case <-g.seated:
		return true
	default:
		return false
	}
}

// present reports that the participant has just been heard, or is waiting in Invite.
func (g *Guest) present(now time.Duration) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return now-g.heardAt < vouchFor || !g.isSeated()
}

// tend keeps a guest linked to the peer's host. The guest of a silent participant
// does nothing: by dialling, it could take the seat back from another peer.
func (l *guestList) tend(g *Guest, status Status) {
	now, k := l.now(), &g.link
	switch {
	case g.leaveAt != 0 && (now >= g.leaveAt || k.id == 0):
		l.remove(g, wire.Goodbye{Cause: wire.Leaving}, ErrClosed)
		return
	case g.leaveAt != 0:
		l.sendInput(g)
		return
	case !g.present(now):
		return
	}
	if g.invitation.Machine != 0 && status.Host == 0 {
		// A peer that hears a guest has a working network, and may take over.
		l.node.isolation.Heard(now)
	}
	patience := guestPatience + time.Duration(len(l.all))*patiencePerGuest
	// While the peer's own link is silent too, a new one would do no better.
	broken := k.id&inMemory == 0 && now-k.heardAt > patience+status.Silence
	if k.id != 0 && status.Host != 0 && (k.host != status.Host || broken) {
		l.hangUp(g, wire.Goodbye{})
	}
	switch {
	case k.id != 0:
		l.sendInput(g)
	case status.Host != 0 && (k.heardAt == 0 || now-k.heardAt >= redialGap):
		l.dial(g, status)
	}
}

func (l *guestList) dial(g *Guest, status Status) {
	var id link.ID
	if status.Hosting() {
		l.lastID++
		id = inMemory | l.lastID
	} else {
		id = l.DialAs(g.invitation.Identity.key, status.Address)
	}
	g.link, l.byLink[id] = guestLink{id: id, host: status.Host, heardAt: l.now()}, g
	if status.Hosting() {
		binding := []byte(rand.Text())
		l.node.handle(l.now(), link.Event{
			Kind: link.Accepted, Link: id, Seat: uint64(g.seat), Binding: binding, From: netip.AddrPortFrom(loopback, l.node.port),
		})
		l.sayHello(g, binding)
	}
}

func (l *guestList) sayHello(g *Guest, binding []byte) {
	n, i := l.node, g.invitation
	_, acked := g.State()
	hello := wire.Hello{
		Protocol: n.config.Protocol, Version: n.config.Version, Sent: l.now(),
		Machine: uint64(cmp.Or(i.Machine, n.machine)), Run: i.Run, Acked: acked, Guest: true, Greeting: i.Greeting,
		Passcode: admission.ClientPasscode.Make([]byte(i.Passcode), binding),
	}
	if g.isSeated() { // it is changing hosts, and is no stranger to be locked out
		hello.Secret = admission.GameSecret.Make(n.replica.info.Secret, binding)
	}
	l.transmit(g, link.Frame, wire.Frame{Hello: &hello}.Encode())
}

// transmit sends the host a frame or a datagram.
func (l *guestList) transmit(g *Guest, kind link.Kind, data []byte) {
	switch id := g.link.id; {
	case id&inMemory != 0:
		l.node.handle(l.now(), link.Event{Kind: kind, Link: id, Data: data})
	case kind == link.Frame:
		l.guestNetwork.Send(id, data)
	default:
		l.guestNetwork.SendDatagrams(id, [][]byte{data})
	}
}

func (l *guestList) hangUp(g *Guest, goodbye wire.Goodbye) {
	id := g.link.id
	delete(l.byLink, id)
	if g.link = (guestLink{}); id&inMemory != 0 {
		l.node.handle(l.now(), link.Event{Kind: link.Closed, Link: id, Data: goodbye.Encode()})
	} else if id != 0 {
		l.guestNetwork.Close(id, goodbye.Encode())
	}
}

func (l *guestList) onEvent(g *Guest, e link.Event) {
	switch e.Kind {
	case link.Opened:
		if Seat(e.Seat) == g.link.host { // or else another program has that address now
			g.link.heardAt = l.now()
			l.sayHello(g, e.Binding)
		}
	case link.Datagram:
		l.onDatagram(g, e.Data)
	case link.Frame:
		l.onFrame(g, e.Data)
	case link.Closed:
		l.onClosed(g, wire.DecodeGoodbye(e.Data))
	default:
	}
}

func (l *guestList) onFrame(g *Guest, data []byte) {
	if frame, err := wire.DecodeFrame(data); err == nil {
		l.node.told(g.seat, frame.Private)
	}
}

func (l *guestList) onDatagram(g *Guest, datagram []byte) {
	k := &g.link
	header, state, ok := k.assembler.Add(datagram)
	if !ok {
		return
	}
	k.open, k.heardAt, k.seen = true, l.now(), header.Now
	g.mu.Lock()
	defer g.mu.Unlock()
	// The host can be ahead, with commands that came by way of another peer.
	g.queue.Ack(min(header.Acked, g.queue.Newest()))
	if g.state = state.Game; !g.isSeated() {
		g.heardAt = k.heardAt
		close(g.seated)
	}
}

func (l *guestList) onClosed(g *Guest, goodbye wire.Goodbye) {
	delete(l.byLink, g.link.id)
	g.link = guestLink{heardAt: l.now()}
	if err := errorOf(goodbye, l.node.config.Version, l.node.status().Address); err != nil {
		l.remove(g, wire.Goodbye{}, err)
	}
}

// sendInput sends a guest's unacknowledged commands, or else a heartbeat if one is due.
func (l *guestList) sendInput(g *Guest) {
	now, k := l.now(), &g.link
	g.mu.Lock()
	first, batch, pending, fresh := g.queue.Acked()+1, g.queue.Batch(), g.queue.Pending(), !g.flushed
	g.flushed = true
	quality := g.quality
	g.mu.Unlock()
	if !k.open {
		return
	}
	if len(batch) == 0 && len(pending) > 0 && k.bulk != first {
		k.bulk = first
		l.transmit(g, link.Frame, wire.Frame{Bulk: &wire.Bulk{Number: first, At: pending[0].At, Data: pending[0].Data}}.Encode())
	}
	every := guestHeartbeat
	if len(batch) > 0 && k.id&inMemory == 0 {
		every = max(TickEvery, sendGap(len(l.all)))
	}
	if k.open && (fresh || now-k.sentAt >= every) {
		k.sentAt = now
		input := wire.Input{Sent: now, Seen: k.seen, First: first, Commands: batch}
		if quality.Measured && now-k.reportedAt >= feedbackEvery {
			quality.RoundTrip += l.node.clock.RoundTrip()
			k.reportedAt, input.Feedback = now, &wire.Feedback{Quality: quality}
		}
		l.transmit(g, link.Datagram, input.Encode())
	}
}
