package quicnet

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"syscall"
)

// A socket is the UDP port as quic-go sees it. It differs from a net.UDPConn in
// two ways, on every system: a send that fails is a lost packet, and an answer
// leaves from the address that was asked.
type socket struct {
	packetConn
	udp   *net.UDPConn
	raw   syscall.RawConn
	bound [4]byte // the address that it listens on, or zeros for all
}

// A packetConn is what quic-go may use of a net.UDPConn. Given the rest, it would
// bypass ReadFrom and WriteTo.
type packetConn interface {
	net.PacketConn
	syscall.Conn
	SetReadBuffer(bytes int) error
	SetWriteBuffer(bytes int) error
}

// A path is the net.Addr of a packet: both of its ends. quic-go hands back the one
// that a connection arrived by, with every packet that it sends there.
type path struct {
	remote netip.AddrPort
	local  endpoint // zero leaves the choice to the routing table
}

// An endpoint is one of this machine's addresses, and its interface's index.
type endpoint struct {
	address netip.Addr
	index   int
}

func (path) Network() string  { return "udp" }
func (p path) String() string { return p.remote.String() }

// pathOf returns the path behind an address that came from a socket.
func pathOf(a net.Addr) path {
	p, _ := a.(path)
	return p
}

func openSocket(address netip.Addr, port uint16) (*socket, error) {
	local := net.UDPAddr{IP: address.AsSlice(), Port: int(port)}
	conn, err := (&net.ListenConfig{Control: exclusive}).ListenPacket(context.Background(), "udp4", local.String())
	if err != nil {
		return nil, err
	}
	udp := conn.(*net.UDPConn)
	raw, err := udp.SyscallConn()
	if err = errors.Join(err, enablePacketInfo(udp)); err != nil {
		return nil, errors.Join(err, udp.Close())
	}
	return &socket{packetConn: udp, udp: udp, raw: raw, bound: udp.LocalAddr().(*net.UDPAddr).AddrPort().Addr().As4()}, nil
}

func (s *socket) port() uint16 { return s.LocalAddr().(*net.UDPAddr).AddrPort().Port() }

// ReadFrom returns a packet and its path.
func (s *socket) ReadFrom(data []byte) (int, net.Addr, error) {
	size, from, err := s.receive(data)
	if err != nil {
		return 0, nil, err
	}
	return size, from, nil
}

// WriteTo sends a packet along a path, and never fails. A firewall that reloads
// (EPERM), a full queue (ENOBUFS) and a route that is gone for a moment all pass,
// but quic-go would close the connection on any of them.
func (s *socket) WriteTo(data []byte, to net.Addr) (int, error) {
	p := pathOf(to)
	if s.sendAtOnce(data, p) {
		return len(data), nil
	}
	if p.local.address.IsValid() {
		if _, _, err := s.udp.WriteMsgUDPAddrPort(data, marshalPacketInfo(p.local), p.remote); err == nil {
			return len(data), nil
		}
		// The machine may no longer have that address.
	}
	_, _ = s.udp.WriteToUDPAddrPort(data, p.remote)
	return len(data), nil
}
