// Package admission holds connections between their handshake and a seat. It
// bounds them, and checks each one's version and passcode.
package admission

import (
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	// HelloWithin is how long a new link may say nothing, or keep back its handover.
	HelloWithin = 3 * time.Second
	// Beyond maxPending connections, or maxBytes of their frames, one is dropped.
	maxPending = 384
	maxBytes   = 16 << 20
	// heirWait is how long a client holds a fellow seat that takes it for the
	// host, in case it is about to learn that it is.
	heirWait = 150 * time.Millisecond
)

// A Pending is a connection that has no seat yet.
type Pending struct {
	Link    link.ID
	Seat    uint64
	Address netip.AddrPort
	Binding []byte
	Since   time.Duration // when it opened, and then when it said hello

	Hello    *wire.Hello
	Vetted   bool // its version and passcode are right
	Handover *wire.Handover
	Digest   wire.Digest // of Handover

	size     int           // of its frames
	refuseAt time.Duration // set once it has guessed wrong
	asked    bool          // for its handover
}

// A Policy is what a peer asks of connections.
type Policy struct {
	Protocol, Passcode string
	Version            int

	Hosting bool
	Host    netip.AddrPort         // where to send them, if this peer has a host
	Known   func(seat uint64) bool // such a seat never waits out another's wrong guess
}

// A Queue is the pending connections, oldest first.
type Queue struct {
	Network link.Network
	pending []*Pending
	guesses throttle
}

// All returns the connections, as a copy that outlasts Remove and Refuse.
func (q *Queue) All() []*Pending { return slices.Clone(q.pending) }

// Empty reports that there are none.
func (q *Queue) Empty() bool { return len(q.pending) == 0 }

// Handle takes an event, unless it belongs to a link that is not pending.
func (q *Queue) Handle(now time.Duration, e link.Event) (taken bool) {
	i := slices.IndexFunc(q.pending, func(p *Pending) bool { return p.Link == e.Link })
	switch {
	case e.Kind == link.Accepted:
		if len(q.pending) >= maxPending {
			// Those that say nothing go first, so that they cannot crowd out players.
			q.Refuse(q.pending[max(slices.IndexFunc(q.pending, func(p *Pending) bool { return p.Hello == nil }), 0)], wire.Goodbye{})
		}
		q.pending = append(q.pending, &Pending{Link: e.Link, Seat: e.Seat, Address: e.From, Binding: e.Binding, Since: now})
	case i < 0:
		return false
	case e.Kind == link.Datagram:
	case e.Kind != link.Frame || !q.pending[i].take(now, e.Data):
		q.Refuse(q.pending[i], wire.Goodbye{})
	}
	for q.bytes() > maxBytes {
		q.Refuse(slices.MaxFunc(q.pending, func(a, b *Pending) int { return a.size - b.size }), wire.Goodbye{})
	}
	return true
}

// take reports whether a frame is the one that a connection owes.
func (p *Pending) take(now time.Duration, data []byte) bool {
	frame, err := wire.DecodeFrame(data)
	switch {
	case err == nil && p.Hello == nil && frame.Hello != nil:
		p.Hello, p.Since = frame.Hello, now
	case err == nil && p.asked && p.Handover == nil && frame.Handover != nil:
		p.Handover, p.Digest = frame.Handover, wire.DigestOf(data)
	default:
		return false
	}
	p.size += len(data)
	return true
}

func (q *Queue) bytes() (total int) {
	for _, p := range q.pending {
		total += p.size
	}
	return total
}

// Ask requests a connection's handover, once.
func (q *Queue) Ask(p *Pending) {
	if !p.asked {
		p.asked = true
		q.Network.Send(p.Link, wire.Frame{Ask: true}.Encode())
	}
}

// Remove takes out a connection that has got its seat.
func (q *Queue) Remove(p *Pending) {
	q.pending = slices.DeleteFunc(q.pending, func(other *Pending) bool { return other == p })
}

// Refuse closes a connection.
func (q *Queue) Refuse(p *Pending, goodbye wire.Goodbye) {
	q.Network.Close(p.Link, goodbye.Encode())
	q.Remove(p)
}

// RefuseAll closes every connection.
func (q *Queue) RefuseAll(goodbye wire.Goodbye) {
	for _, p := range q.All() {
		q.Refuse(p, goodbye)
	}
}

// Screen turns away whom it can, vets the rest, and reports whether any still wait.
func (q *Queue) Screen(now time.Duration, policy Policy) (waiting bool) {
	for _, p := range q.All() {
		if goodbye := q.vet(now, p, policy); goodbye != nil {
			q.Refuse(p, *goodbye)
		}
	}
	return len(q.pending) > 0
}

// vet returns the goodbye for a connection, or nil to keep it.
func (q *Queue) vet(now time.Duration, p *Pending, policy Policy) *wire.Goodbye {
	waited := now - p.Since
	switch {
	case p.Hello != nil && (p.Hello.Protocol != policy.Protocol || p.Hello.Version != policy.Version):
		return &wire.Goodbye{Cause: wire.OtherVersion, Version: policy.Version}
	case p.refuseAt != 0:
		if now >= p.refuseAt {
			return &wire.Goodbye{Cause: wire.WrongPasscode}
		}
	case p.asked && p.Handover == nil && waited >= HelloWithin:
		return &wire.Goodbye{}
	case p.Hello != nil && policy.Hosting:
		return q.guesses.check(now, p, policy)
	case p.Hello != nil && policy.Host.IsValid() && (p.Hello.Secret == nil || waited >= heirWait):
		return &wire.Goodbye{Cause: wire.Moved, Address: policy.Host}
	case waited >= HelloWithin:
		return &wire.Goodbye{}
	}
	return nil
}
