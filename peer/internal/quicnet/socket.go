package quicnet

import (
	"context"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"golang.org/x/net/ipv4"
)

// Waking a process costs more than handling a packet does. So a port with a crowd
// of links lets packets gather for a moment, as a network card does before it
// interrupts. The moment is under a twelfth of the gap between that host's states.
const (
	crowd         = 64 // links
	gatherPerLink = 32 * time.Microsecond
	maxGather     = 8 * time.Millisecond
)

// A socket is the UDP port as quic-go reads it. Packets gather only on Linux,
// where quic-go reads several at a time.
type socket struct {
	*net.UDPConn
	batches *ipv4.PacketConn
	links   atomic.Int32
	drained bool // the last read left nothing waiting
}

func openSocket(address netip.Addr, port uint16) (*socket, error) {
	local := net.UDPAddr{IP: address.AsSlice(), Port: int(port)}
	conn, err := (&net.ListenConfig{Control: exclusive}).ListenPacket(context.Background(), "udp4", local.String())
	if err != nil {
		return nil, err
	}
	return &socket{UDPConn: conn.(*net.UDPConn), batches: ipv4.NewPacketConn(conn)}, nil
}

// ReadBatch is what quic-go calls, from one goroutine, if a socket has it.
func (s *socket) ReadBatch(messages []ipv4.Message, flags int) (int, error) {
	if links := s.links.Load(); s.drained && links >= crowd {
		time.Sleep(min(time.Duration(links)*gatherPerLink, maxGather))
	}
	n, err := s.batches.ReadBatch(messages, flags)
	s.drained = n < len(messages)
	return n, err
}
