// Package link is the border between a peer's protocol, which does no I/O, and
// the network under it, which is either QUIC or a simulation.
package link

import "net/netip"

// Sizes, in bytes.
const (
	// MaxDatagram fits one QUIC packet across a 1280-byte MTU.
	MaxDatagram = 1120
	// MaxFrame bounds one message on a stream.
	MaxFrame = 2 << 20
)

// An ID names one connection. Zero names none.
type ID uint32

// A Network carries a peer's messages. No method blocks, and none may change
// the bytes that it is given, which can be shared between links.
type Network interface {
	// Dial starts a connection, which ends in an Opened or a Closed event.
	Dial(to netip.AddrPort) ID
	// Send delivers a frame in order, or else closes the link.
	Send(id ID, frame []byte)
	// SendDatagrams may lose, repeat or reorder. A later call replaces the
	// datagrams of an earlier one that have not yet left.
	SendDatagrams(id ID, datagrams [][]byte)
	// Close ends a link or a dial. The goodbye, and unsent frames, may be lost.
	Close(id ID, goodbye []byte)
	// SendProbe sends one plain datagram, outside any connection.
	SendProbe(to netip.AddrPort, probe []byte)
	// SendProbeFromNewPort is SendProbe from a port that nobody has sent to. One
	// answer of no greater size, within a second, comes as a Probe event.
	SendProbeFromNewPort(to netip.AddrPort, probe []byte)
	// Unplugged reports that this machine's own link toward an address is down.
	Unplugged(toward netip.Addr) bool
}

// A Kind says what an Event reports.
type Kind uint8

// The kinds of event.
const (
	Opened   Kind = iota // a link that this peer dialled is ready
	Accepted             // another peer has opened a link
	Frame
	Datagram
	Closed // Data is the goodbye, or empty if the link just broke
	Probe
)

// An Event is one thing that the network has to tell.
type Event struct {
	Kind Kind
	Link ID
	Data []byte
	From netip.AddrPort // with Opened, Accepted and Probe

	// With Opened and Accepted: the seat whose key the other end holds, and a
	// secret that only the two ends of this link know.
	Seat    uint64
	Binding []byte
}
