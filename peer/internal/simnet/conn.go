package simnet

import (
	"encoding/binary"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/link"
)

// These follow quic-go: it repeats a handshake after 200 ms and a frame after
// about 30, doubles the wait each time, and gives up in the end.
const (
	handshakeRetry = 200 * time.Millisecond
	handshakeLimit = 2 * time.Second
	frameRetry     = 30 * time.Millisecond
	frameLimit     = 10 * time.Second
)

// A conn is one end of a connection. It models what the protocol above relies
// on and suffers from: a handshake that takes a round trip, frames in order
// behind any that was lost, back-off, and a goodbye that is sent only once.
type conn struct {
	port    *Port
	id      link.ID
	seat    uint64 // that this end holds
	remote  netip.AddrPort
	other   *conn
	binding []byte
	open    bool
	closed  bool
	goodbye []byte

	sent     int
	flying   []*flight // frames that have not arrived
	received int
	early    map[int][]byte // frames that overtook another
}

func (p *Port) add(remote netip.AddrPort) *conn {
	p.last++
	c := &conn{port: p, id: p.last, seat: p.seat, remote: remote, early: map[int][]byte{}}
	p.conns[c.id] = c
	return c
}

// Dial implements link.Network.
func (p *Port) Dial(to netip.AddrPort) link.ID { return p.DialAs(p.seat, to) }

// DialAs is Dial for another seat, which shares this port and its events.
func (p *Port) DialAs(seat uint64, to netip.AddrPort) link.ID {
	c := p.add(to)
	c.seat = seat
	c.binding = binary.BigEndian.AppendUint64(nil, p.world.rng.Uint64())
	from := p.Address()
	c.repeat(handshakeRetry, handshakeLimit, func() bool { return c.open }, func() {
		p.world.transmit(p, to, func(target *Port) {
			if c.other == nil {
				c.other = target.add(from)
				c.other.other, c.other.binding = c, c.binding
			}
			c.other.transmit(func() { c.establish(link.Opened) })
		})
	})
	return c.id
}

func (c *conn) establish(kind link.Kind) {
	if !c.open {
		c.open = true
		c.port.deliver(link.Event{Kind: kind, Link: c.id, From: c.remote, Seat: c.other.seat, Binding: c.binding})
	}
}

// repeat calls send until done, ever more slowly, and breaks the link at limit.
func (c *conn) repeat(wait, limit time.Duration, done func() bool, send func()) {
	switch {
	case c.closed || done():
	case limit <= 0:
		c.end(nil)
	default:
		send()
		c.port.After(min(wait, limit), func() { c.repeat(2*wait, limit-wait, done, send) })
	}
}

// transmit sends one packet to the other end. If that has closed, it answers
// with its goodbye again.
func (c *conn) transmit(arrive func()) {
	c.port.world.transmit(c.port, c.remote, func(target *Port) {
		switch {
		case target != c.other.port: // a new process on the old port
		case !c.other.closed:
			arrive()
		case !c.closed:
			c.other.sayGoodbye()
		}
	})
}

func (c *conn) sayGoodbye() {
	c.transmit(func() { c.other.end(c.goodbye) })
}

func (c *conn) end(goodbye []byte) {
	c.closed = true
	delete(c.port.conns, c.id)
	c.port.deliver(link.Event{Kind: link.Closed, Link: c.id, Data: goodbye})
}

// Send implements link.Network.
func (p *Port) Send(id link.ID, frame []byte) {
	c := p.conns[id]
	if c == nil {
		return
	}
	f := &flight{number: c.sent, frame: frame}
	c.sent++
	c.flying = append(c.flying, f)
	c.repeat(frameRetry, frameLimit, func() bool { return f.arrived }, func() { c.launch(f) })
}

type flight struct {
	number  int
	frame   []byte
	sentAt  time.Duration
	arrived bool
}

func (c *conn) launch(f *flight) {
	f.sentAt = c.port.world.now
	c.transmit(func() {
		f.arrived = true
		c.other.receive(f.number, f.frame)
	})
}

// acknowledged stands for the acknowledgement of a datagram, from which
// QUIC sees what was lost without waiting out its back-off.
func (c *conn) acknowledged() {
	c.flying = slices.DeleteFunc(c.flying, func(f *flight) bool { return f.arrived })
	for _, f := range c.flying {
		if c.port.world.now-f.sentAt > 2*frameRetry {
			c.launch(f)
		}
	}
}

func (c *conn) receive(number int, frame []byte) {
	c.establish(link.Accepted)
	if number >= c.received {
		c.early[number] = frame
	}
	for !c.closed && c.early[c.received] != nil {
		next := c.early[c.received]
		delete(c.early, c.received)
		c.received++
		c.port.deliver(link.Event{Kind: link.Frame, Link: c.id, Data: next})
	}
}

// SendDatagrams implements link.Network.
func (p *Port) SendDatagrams(id link.ID, datagrams [][]byte) {
	c := p.conns[id]
	if c == nil {
		return
	}
	for _, d := range datagrams {
		c.transmit(func() {
			if c.other.open {
				if len(c.flying) > 0 {
					c.other.transmit(c.acknowledged)
				}
				c.other.port.deliver(link.Event{Kind: link.Datagram, Link: c.other.id, Data: d})
			}
		})
	}
}

// Close implements link.Network.
func (p *Port) Close(id link.ID, goodbye []byte) {
	c := p.conns[id]
	if c == nil {
		return
	}
	c.closed, c.goodbye = true, goodbye
	delete(p.conns, id)
	if c.other != nil {
		c.sayGoodbye()
	}
}
