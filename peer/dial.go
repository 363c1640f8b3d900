package peer

import (
	"fmt"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	// joinWithin is how long a newcomer tries an address that does not answer.
	joinWithin = 3 * time.Second
	// joinBusy is how long it tries one that answers pings, as a host does that is
	// behind with a crowd's handshakes.
	joinBusy = 10 * time.Second
	// joinWelcome is how long it then waits for a seat. A host can be slow on
	// purpose, after wrong passcodes.
	joinWelcome = 2*maxPenalty + 5*time.Second

	// A lost handshake packet costs QUIC 200 ms and doubles from there, so further
	// attempts run beside the first. They come more slowly in a large game, where
	// the likelier cause of delay is a host busy with everyone's handshakes.
	attemptEvery   = 100 * time.Millisecond
	attemptPerSeat = 3 * time.Millisecond
	maxAttempts    = 4 // at once
	maxSlowdown    = 5
	maxAttemptGap  = 2 * time.Second // by when QUIC has given up on the last
	// patience, in attempts, is how long a seated peer tries one address with
	// no sign of life from it.
	patience = 6
)

// dialling is an effort to get a seat from the host at one address.
type dialling struct {
	address      netip.AddrPort
	attempts     []link.ID
	nextAttempt  time.Duration
	deadline     time.Duration
	vouchedUntil time.Duration // a host there has answered a probe lately
	rival        wire.Claim    // when a host is stepping down, the claim that beat it

	// Once an attempt has opened, and carried the hello:
	link     link.ID
	host     Seat
	binding  []byte
	sent     time.Duration
	handover []byte // until the host asks for it
}

func (d *dialling) owns(id link.ID) bool {
	return d != nil && (d.link == id || slices.Contains(d.attempts, id))
}

// join starts to look for a first seat.
func (n *node) join(address netip.AddrPort) {
	n.dial(address)
	n.joinBy = n.now + joinWithin
}

// dial starts on an address, unless a hello is already on its way somewhere.
func (n *node) dial(address netip.AddrPort) {
	if d := n.dialling; d != nil && (d.link != 0 || d.address == address) {
		return
	}
	n.stopDialling(wire.Goodbye{})
	n.dialling = &dialling{address: address, nextAttempt: n.now, deadline: n.now + patience*n.attemptGap()}
	n.hurry()
}

// dialHost dials a host that has been heard from. One that answers displaces an
// address that has fallen silent, be it a dead host's or a new program's on its port.
func (n *node) dialHost(address netip.AddrPort, answered bool) {
	if d := n.dialling; d != nil && d.address != address && answered && n.now >= d.vouchedUntil {
		n.stopDialling(wire.Goodbye{})
	}
	if n.dialling == nil {
		n.dial(address)
	}
	if answered && n.dialling.address == address {
		n.dialling.vouchedUntil = n.now + election.Silence
	}
}

// attemptGap grows as attempts come to nothing. Otherwise a class whose handshakes
// are slow for want of CPU would keep them so, by starting ever more.
func (n *node) attemptGap() time.Duration {
	gap, slower := attemptEvery+time.Duration(n.roster.size())*attemptPerSeat, n.attempts/maxAttempts
	if !n.seated() { // the size of the game is unknown, so back off at once
		slower = n.attempts
	}
	gap *= time.Duration(min(1+slower, maxSlowdown))
	if n.seeking != nil {
		gap += n.seeking.Slack()
	}
	return min(gap, maxAttemptGap)
}

func (n *node) stopDialling(goodbye wire.Goodbye) {
	if d := n.dialling; d != nil {
		n.abandonAttempts()
		n.network.Close(d.link, goodbye.Encode())
		n.dialling = nil
	}
}

func (n *node) abandonAttempts() {
	for _, id := range n.dialling.attempts {
		n.network.Close(id, nil)
	}
	n.dialling.attempts = nil
}

// redial is dialling's share of advance.
func (n *node) redial() {
	d := n.dialling
	switch {
	case d == nil:
	case n.seated() && n.now >= d.deadline:
		n.stopDialling(wire.Goodbye{})
	case !n.seated() && (d.link == 0 && n.now >= n.joinBy || d.link != 0 && n.now >= d.sent+joinWelcome):
		n.leave(fmt.Errorf("%w from %v after %d s", ErrNoAnswer, d.address, n.now.Round(time.Second)/time.Second))
	case d.link == 0 && n.now >= d.nextAttempt:
		if len(d.attempts) == maxAttempts {
			n.network.Close(d.attempts[0], nil)
			d.attempts = d.attempts[1:]
		}
		if !n.seated() && n.attempts > 0 {
			n.network.SendProbe(d.address, wire.Ping{}.Encode())
		}
		d.attempts = append(d.attempts, n.network.Dial(d.address))
		n.attempts++
		d.nextAttempt = n.now + n.attemptGap()
	}
}

// onPong gives a newcomer more time at an address that is not silent after all.
func (n *node) onPong(from netip.AddrPort) {
	if n.dialling != nil && n.dialling.address == from {
		n.joinBy = max(n.joinBy, joinBusy)
	}
}

func (n *node) onDialEvent(e link.Event) {
	d := n.dialling
	switch e.Kind {
	case link.Opened:
		d.attempts = slices.DeleteFunc(d.attempts, func(id link.ID) bool { return id == e.Link })
		n.abandonAttempts()
		n.sayHello(e)
	case link.Datagram: // it has been admitted, and a large Welcome is on its way
		d.deadline = min(n.now+patience*n.attemptGap(), d.sent+dropAfter)
	case link.Frame:
		if err := n.onReply(e.Data); err != nil {
			n.log.Warn("bad welcome", "address", d.address, "error", err)
			if n.stopDialling(wire.Goodbye{}); !n.seated() {
				n.leave(fmt.Errorf("the host at %v sent a game that cannot be read: %w", d.address, err))
			}
		}
	case link.Closed:
		if e.Link == d.link {
			n.onRebuff(wire.DecodeGoodbye(e.Data))
		}
	default:
	}
}

func (n *node) sayHello(e link.Event) {
	d := n.dialling
	d.link, d.host, d.binding, d.sent = e.Link, Seat(e.Seat), e.Binding, n.now
	d.deadline = n.now + patience*n.attemptGap()
	hello := wire.Hello{
		Protocol: n.config.Protocol, Version: n.config.Version, Sent: n.now,
		Machine: uint64(n.machine), Run: n.run, Acked: n.queue.Acked(), Guest: n.config.Guest, Greeting: n.config.Greeting,
		Passcode: prove([]byte(n.config.Passcode), clientProof, e.Binding),
		Secret:   prove(n.charter.Secret, seatProof, e.Binding),
		Fold:     n.charter.Fold,
	}
	if n.following != nil {
		// The hello describes this copy, so an old host that wakes must not change it.
		n.detach(wire.Goodbye{})
	}
	if d.handover = nil; n.seated() {
		d.handover = n.handover()
		hello.Handover = wire.DigestOf(d.handover)
	}
	if n.hosting == nil {
		hello.Mark = n.history.Last()
	} else {
		claim := n.claim()
		if hello.Claim = &claim; d.rival.Game != n.charter.ID {
			d.deadline = n.now + joinWelcome // to hear if the passcodes differ, and not guess again
		}
	}
	n.network.Send(e.Link, wire.Frame{Hello: &hello}.Encode())
}

// onReply takes the host's frames: a request for the handover, perhaps, and then the welcome.
func (n *node) onReply(data []byte) error {
	d := n.dialling
	frame, err := wire.DecodeFrame(data)
	switch {
	case err != nil:
		return err
	case !frame.Ask || d.handover == nil:
		return n.onWelcome(frame.Welcome)
	}
	n.network.Send(d.link, d.handover)
	d.handover, d.deadline = nil, max(d.deadline, n.now+patience*n.attemptGap())
	return nil
}

// onRebuff handles a link that closed between the hello and the welcome.
func (n *node) onRebuff(goodbye wire.Goodbye) {
	d := n.dialling
	d.link = 0
	n.joinBy = min(n.joinBy+n.now-d.sent, joinWelcome) // that wait was not silence
	err := errorOf(goodbye, n.config.Version)
	switch {
	case n.hosting != nil && d.rival.Game != n.charter.ID:
		if n.stopDialling(wire.Goodbye{}); err != nil {
			n.hosting.shunned = keepLast(n.hosting.shunned, GameID(d.rival.Game), maxShunned)
		}
	case err != nil && (!n.seated() || n.roster.find(d.host) != nil): // a stranger cannot send a seat away
		n.leave(err)
	case goodbye.Address.IsValid() && n.hosting == nil:
		n.dial(localize(goodbye.Address, d.address))
	case n.seated():
		n.stopDialling(wire.Goodbye{})
	}
}
