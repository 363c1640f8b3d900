package peer

import (
	"crypto/hmac"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	// helloWithin is how long a new link may say nothing, or keep back its handover.
	helloWithin = 3 * time.Second
	// maxArrivals bounds the porch. One more pushes out the oldest.
	maxArrivals = 384
	// maxPorchBytes bounds the frames that wait there, likewise.
	maxPorchBytes = 16 << 20
	// heirWait is how long a client holds a fellow seat that takes it for the
	// host, in case it is about to learn that it is.
	heirWait = 150 * time.Millisecond

	// A wrong passcode is answered after firstPenalty, which doubles with each
	// further one from that address up to maxPenalty, and is then forgiven.
	firstPenalty = time.Second
	maxPenalty   = 16 * time.Second
	forgiveAfter = 5 * time.Minute
	maxOffenders = 1024
)

// The porch is where links wait between their handshake and a seat.
type porch struct {
	arrivals  []*arrival
	offenders []offender
}

type arrival struct {
	link    link.ID
	seat    Seat
	address netip.AddrPort
	binding []byte
	since   time.Duration // when it opened, and then when it said hello

	hello    *wire.Hello
	size     int // of its frames
	vetted   bool
	refuseAt time.Duration // set once it has guessed wrong

	asked    bool // for its handover
	handover *wire.Handover
	digest   wire.Digest
}

// An offender is an address from which a wrong passcode has come.
type offender struct {
	ip      netip.Addr
	penalty time.Duration
	until   time.Duration
}

// Labels keep one proof from being replayed as another.
const (
	clientProof = "passcode of client"
	hostProof   = "passcode of host"
	seatProof   = "secret of seat"
)

// prove shows knowledge of a secret, in a way that is good for one link only.
func prove(secret []byte, label string, binding []byte) []byte {
	if len(secret) == 0 {
		return nil
	}
	return wire.MAC(secret, []byte(label), binding)
}

func (n *node) onArrival(e link.Event) {
	p := &n.porch
	if len(p.arrivals) >= maxArrivals {
		// Those that say nothing go first, so that they cannot crowd out players.
		n.turnAway(p.arrivals[max(slices.IndexFunc(p.arrivals, func(a *arrival) bool { return a.hello == nil }), 0)], wire.Goodbye{})
	}
	p.arrivals = append(p.arrivals, &arrival{link: e.Link, seat: Seat(e.Seat), address: e.From, binding: e.Binding, since: n.now})
}

func (n *node) onPorchEvent(e link.Event) {
	i := slices.IndexFunc(n.porch.arrivals, func(a *arrival) bool { return a.link == e.Link })
	if i < 0 || e.Kind == link.Datagram {
		return
	}
	a := n.porch.arrivals[i]
	if e.Kind != link.Frame || !a.take(n.now, e.Data) {
		n.turnAway(a, wire.Goodbye{})
		return
	}
	for n.porch.bytes() > maxPorchBytes {
		n.turnAway(slices.MaxFunc(n.porch.arrivals, func(a, b *arrival) int { return a.size - b.size }), wire.Goodbye{})
	}
	n.hurry()
}

// take reports whether a frame is the one that an arrival owes.
func (a *arrival) take(now time.Duration, data []byte) bool {
	frame, err := wire.DecodeFrame(data)
	switch {
	case err == nil && a.hello == nil && frame.Hello != nil:
		a.hello, a.since = frame.Hello, now
	case err == nil && a.asked && a.handover == nil && frame.Handover != nil:
		a.handover, a.digest = frame.Handover, wire.DigestOf(data)
	default:
		return false
	}
	a.size += len(data)
	return true
}

func (p *porch) bytes() (total int) {
	for _, a := range p.arrivals {
		total += a.size
	}
	return total
}

func (p *porch) remove(a *arrival) {
	p.arrivals = slices.DeleteFunc(p.arrivals, func(b *arrival) bool { return a == b })
}

func (n *node) turnAway(a *arrival, goodbye wire.Goodbye) {
	n.network.Close(a.link, goodbye.Encode())
	n.porch.remove(a)
}

func (n *node) clearPorch(goodbye wire.Goodbye) {
	for _, a := range slices.Clone(n.porch.arrivals) {
		n.turnAway(a, goodbye)
	}
}

// tendPorch turns away whom it can, and vets the rest for admitArrivals.
func (n *node) tendPorch() {
	for _, a := range slices.Clone(n.porch.arrivals) {
		if goodbye := n.vet(a); goodbye != nil {
			n.turnAway(a, *goodbye)
		} else if n.hosting != nil && a.vetted && !a.asked && n.lacksHandover(a) {
			a.asked = true
			n.network.Send(a.link, wire.Frame{Ask: true}.Encode())
		}
	}
}

// vet returns the goodbye for an arrival, or nil to keep it.
func (n *node) vet(a *arrival) *wire.Goodbye {
	waited := n.now - a.since
	switch {
	case a.hello != nil && (a.hello.Protocol != n.config.Protocol || a.hello.Version != n.config.Version):
		return &wire.Goodbye{Cause: wire.OtherVersion, Version: n.config.Version}
	case a.refuseAt != 0:
		if n.now >= a.refuseAt {
			return &wire.Goodbye{Cause: wire.WrongPasscode}
		}
	case a.asked && a.handover == nil && waited >= helloWithin:
		return &wire.Goodbye{}
	case a.hello != nil && n.hosting != nil:
		return n.checkPasscode(a)
	case a.hello != nil && n.following != nil && n.seeking == nil && (a.hello.Secret == nil || waited >= heirWait):
		return &wire.Goodbye{Cause: wire.Moved, Address: n.following.address}
	case waited >= helloWithin:
		return &wire.Goodbye{}
	}
	return nil
}

// checkPasscode looks at one guess from an address at a time, so that guessing
// over many links at once is no faster.
func (n *node) checkPasscode(a *arrival) *wire.Goodbye {
	passcode := []byte(n.config.Passcode)
	switch {
	case a.vetted:
	case len(passcode) == 0:
		a.vetted = true
	case a.hello.Passcode == nil:
		return &wire.Goodbye{Cause: wire.NeedPasscode}
	case n.roster.find(a.seat) == nil && n.now < n.porch.barredUntil(a.address.Addr()):
	case hmac.Equal(a.hello.Passcode, prove(passcode, clientProof, a.binding)):
		a.vetted = true
	default:
		a.refuseAt = n.porch.penalize(n.now, a.address.Addr())
	}
	return nil
}

func (p *porch) barredUntil(ip netip.Addr) time.Duration {
	if i := p.offence(ip); i >= 0 {
		return p.offenders[i].until
	}
	return 0
}

func (p *porch) offence(ip netip.Addr) int {
	return slices.IndexFunc(p.offenders, func(o offender) bool { return o.ip == ip })
}

func (p *porch) penalize(now time.Duration, ip netip.Addr) (until time.Duration) {
	p.offenders = slices.DeleteFunc(p.offenders, func(o offender) bool { return now-o.until > forgiveAfter })
	penalty := firstPenalty
	if i := p.offence(ip); i >= 0 {
		penalty = min(2*p.offenders[i].penalty, maxPenalty)
		p.offenders = slices.Delete(p.offenders, i, i+1)
	}
	p.offenders = keepLast(p.offenders, offender{ip, penalty, now + penalty}, maxOffenders)
	return now + penalty
}
