package peer

import (
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/admission"
	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	maxAttempts = 4 // at once
	// patience, in attempts, is how long a seated peer tries one address with
	// no sign of life from it.
	patience = 6
)

// A dialer asks one host at a time for a seat.
type dialer struct {
	n     *node
	dial  *dial // nil while it is not dialling
	begun int   // handshakes, over all its dials
}

// A dial is the effort at one address.
type dial struct {
	address      netip.AddrPort
	attempts     []link.ID
	attemptedAt  time.Duration
	progressAt   time.Duration // when it began, or last got further
	keepUntil    time.Duration // however long ago that was
	vouchedUntil time.Duration // a host there has answered a probe lately
	claim        wire.Claim    // of that host

	// Once an attempt has opened, and carried the hello:
	link     link.ID
	host     Seat
	binding  []byte
	sent     time.Duration
	mark     wire.Mark
	handover []byte // until the host asks for it
}

// A caller is a role that has a dialer.
type caller interface {
	role
	// greet completes the hello, just before it is sent.
	greet(hello *wire.Hello)
	onWelcome(d *dial, w *wire.Welcome) (role, error)
	// onRefusal takes a close after the hello, and the error that it stands for, if any.
	onRefusal(d *dial, goodbye wire.Goodbye, err error)
}

// start turns to an address, unless a hello is already on its way somewhere.
func (r *dialer) start(address netip.AddrPort) {
	if d := r.dial; d != nil && (d.link != 0 || d.address == address) {
		return
	}
	r.stop(wire.Goodbye{})
	r.dial = &dial{address: address, progressAt: r.n.now}
	r.n.hurry()
}

// turnTo dials a host that has been heard from. One that can hear this peer displaces
// a worse one that has not yet been sent a hello, and any that has fallen silent, be
// it a dead host or a new program on its port.
func (r *dialer) turnTo(address netip.AddrPort, claim wire.Claim, hears bool) {
	if d := r.dial; d != nil && d.address != address && hears {
		if r.n.now >= d.vouchedUntil || d.link == 0 && election.Beats(claim, d.claim) {
			r.stop(wire.Goodbye{})
		}
	}
	if r.dial == nil {
		r.start(address)
	}
	if d := r.dial; d.address == address {
		d.claim = claim
		if hears {
			d.vouchedUntil = r.n.now + r.n.conditions().Stretch(election.Silence)
		}
	}
}

func (r *dialer) stop(goodbye wire.Goodbye) {
	if d := r.dial; d != nil {
		r.abandon(len(d.attempts))
		r.n.network.Close(d.link, goodbye.Encode())
		r.dial = nil
	}
}

// awaiting reports that a hello has been sent, and not yet answered.
func (r *dialer) awaiting() bool { return r.dial != nil && r.dial.link != 0 }

// abandon closes the oldest attempts.
func (r *dialer) abandon(count int) {
	for _, id := range r.dial.attempts[:count] {
		r.n.network.Close(id, nil)
	}
	r.dial.attempts = r.dial.attempts[count:]
}

func (r *dialer) gap() time.Duration { return r.n.conditions().RedialGap(r.begun) }

// expired reports that a dial has got no further for too long. That goes by how things
// stand now, so that a dial from bad times does not outlast them.
func (r *dialer) expired() bool {
	d, wait := r.dial, patience*r.gap()
	if c := r.n.conditions(); d.link != 0 {
		wait = c.Stretch(LagAfter + c.ForCrowd())
	}
	return r.n.now >= max(d.progressAt+wait, d.keepUntil)
}

// advance gives up a dial that has run out of time, and goes on with any other.
func (r *dialer) advance() {
	if r.dial != nil && r.expired() {
		r.stop(wire.Goodbye{})
	} else if r.dial != nil {
		r.attempt()
		r.n.wakeAt(r.n.now + TickEvery)
	}
}

// attempt begins another handshake, if one is due.
func (r *dialer) attempt() (begun bool) {
	d := r.dial
	if d.link != 0 || d.attemptedAt != 0 && r.n.now < d.attemptedAt+r.gap() {
		return false
	}
	r.abandon(len(d.attempts) / maxAttempts)
	d.attempts = append(d.attempts, r.n.network.Dial(d.address))
	r.begun++
	d.attemptedAt = max(r.n.now, 1) // zero means never
	return true
}

// handle takes an event, if it is the dial's. An error means an unreadable reply.
func (r *dialer) handle(e link.Event, by caller) (role, error) {
	d := r.dial
	switch {
	case d == nil || d.link != e.Link && !slices.Contains(d.attempts, e.Link):
	case e.Kind == link.Opened:
		r.sayHello(e, by)
	case e.Kind == link.Datagram: // it has been admitted, and a large Welcome is on its way
		d.progressAt = min(r.n.now, d.sent+dropAfter)
	case e.Kind == link.Frame:
		next, err := r.onReply(e.Data, by)
		if err == nil {
			return next, nil
		}
		r.n.log.Warn("bad welcome", "address", d.address, "error", err)
		r.stop(wire.Goodbye{})
		return by, err
	case e.Kind == link.Closed && e.Link == d.link:
		goodbye := wire.DecodeGoodbye(e.Data)
		d.link = 0
		by.onRefusal(d, goodbye, errorOf(goodbye, r.n.config.Version, d.address))
	}
	return by, nil
}

func (r *dialer) sayHello(e link.Event, by caller) {
	n, d := r.n, r.dial
	d.attempts = slices.DeleteFunc(d.attempts, func(id link.ID) bool { return id == e.Link })
	r.abandon(len(d.attempts))
	d.link, d.host, d.binding, d.sent, d.progressAt = e.Link, Seat(e.Seat), e.Binding, n.now, n.now
	hello := wire.Hello{
		Protocol: n.config.Protocol, Version: n.config.Version, Sent: n.now,
		Machine: uint64(n.machine), Run: n.run, Acked: n.queue.Acked(), Guest: n.config.Guest, Greeting: n.config.Greeting,
		Passcode: admission.ClientPasscode.Make([]byte(n.config.Passcode), e.Binding),
		Secret:   admission.GameSecret.Make(n.replica.info.Secret, e.Binding),
		Fold:     n.replica.info.Fold,
		Carried:  n.gateway != nil,
	}
	d.handover = nil
	if n.seated() && !hello.Carried {
		d.handover = n.replica.handover()
		hello.Handover = wire.DigestOf(d.handover)
	}
	by.greet(&hello)
	d.mark = hello.Mark
	n.network.Send(e.Link, wire.Frame{Hello: &hello}.Encode())
}

// onReply takes the host's frames: a request for the handover, perhaps, and then the welcome.
func (r *dialer) onReply(data []byte, by caller) (role, error) {
	d := r.dial
	frame, err := wire.DecodeFrame(data)
	if err != nil {
		return nil, err
	}
	if frame.Ask && d.handover != nil {
		r.n.network.Send(d.link, d.handover)
		d.handover, d.progressAt = nil, r.n.now
		return by, nil
	}
	if err := r.n.replica.check(frame.Welcome, d.binding); err != nil {
		return nil, err
	}
	return by.onWelcome(d, frame.Welcome)
}
