package discovery

import (
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"time"

	"maze/internal/message"

	"golang.org/x/net/bpf"
	"golang.org/x/net/ipv4"
)

const (
	mdnsPort  = 5353
	maxPacket = 9000 // RFC 6762, section 17

	// broadcastID is the DNS message ID of a packet's broadcast copy. Not every
	// system tells a reader where a packet was sent, and Examine wants to know.
	broadcastID = 1
)

var mdnsGroup = netip.AddrPortFrom(netip.AddrFrom4([4]byte{224, 0, 0, 251}), mdnsPort)

// A socket sends and receives mDNS on any number of links. One goroutine may
// read while one other uses the rest.
type socket struct {
	conn   *net.UDPConn
	ip     *ipv4.PacketConn
	log    *slog.Logger
	joined links // one for each interface
}

// listenGroup opens the mDNS port, sharing it with other programs. Given a
// multicast address, package net binds the wildcard, so broadcasts arrive too.
func listenGroup(log *slog.Logger) (*socket, error) {
	return listen(net.UDPAddrFromAddrPort(mdnsGroup), log)
}

// listenPrivate opens a port of its own, for unicast replies: sent to the
// shared port, they would reach only one of the programs there.
func listenPrivate(log *slog.Logger) (*socket, error) {
	return listen(&net.UDPAddr{}, log)
}

func listen(addr *net.UDPAddr, log *slog.Logger) (*socket, error) {
	conn, err := net.ListenUDP("udp4", addr)
	if err != nil {
		return nil, message.Errorf("%w: %w", ErrPort, err)
	}
	s := &socket{conn: conn, ip: ipv4.NewPacketConn(conn), log: log}
	const ttl = 255 // RFC 6762, section 11
	if err := errors.Join(s.ip.SetTTL(ttl), s.ip.SetMulticastTTL(ttl), s.ip.SetMulticastLoopback(true)); err != nil {
		log.Warn("mDNS socket options refused", "error", err)
	}
	return s, nil
}

// keepOnly has the kernel drop packets of the other kind, where it can (Linux).
// When 250 browsers on one machine ask at once, each would wake all the others.
func (s *socket) keepOnly(want packetKind) {
	const udpHeader = 8
	filter, err := bpf.Assemble([]bpf.Instruction{
		bpf.LoadAbsolute{Off: udpHeader + kindOffset, Size: 1},
		bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: uint32(responses)},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: uint32(want), SkipTrue: 1},
		bpf.RetConstant{Val: 0},
		bpf.RetConstant{Val: 1 << 16},
	})
	if err == nil {
		_ = s.ip.SetBPF(filter) // without it they are dropped after reading
	}
}

// join makes the socket a member of the mDNS group on just these links. It starts
// afresh, so that the best links get the 20 memberships that a system may allow.
func (s *socket) join(ls links) {
	group := net.UDPAddrFromAddrPort(mdnsGroup)
	for _, l := range s.joined {
		_ = s.ip.LeaveGroup(l.netInterface(), group) // the interface may be gone
	}
	s.joined = nil
	for _, l := range ls {
		if slices.ContainsFunc(s.joined, func(j link) bool { return j.index == l.index }) {
			continue
		}
		err := s.ip.JoinGroup(l.netInterface(), group)
		s.log.Debug("mDNS group joined", "interface", l.name, "address", l.prefix, "error", err)
		s.joined = append(s.joined, l)
	}
}

// send multicasts a packet on l, and broadcasts a copy.
func (s *socket) send(l link, packet []byte) error {
	err := s.ip.SetMulticastInterface(l.netInterface())
	if err == nil {
		err = s.write(l, packet, mdnsGroup.Addr())
	}
	if to, ok := l.broadcast(); ok {
		marked := append([]byte{0, broadcastID}, packet[2:]...)
		err = errors.Join(err, s.write(l, marked, to))
	}
	if err != nil {
		s.log.Debug("mDNS send failed", "interface", l.name, "error", err)
	}
	return err
}

func (s *socket) write(l link, packet []byte, to netip.Addr) error {
	// A stalled interface must not hold up the others, or Close.
	_ = s.conn.SetWriteDeadline(time.Now().Add(50 * time.Millisecond))
	// Left to itself, Linux sends on loopback from another interface's address.
	from := &ipv4.ControlMessage{IfIndex: l.index, Src: l.prefix.Addr().AsSlice()}
	_, err := s.ip.WriteTo(packet, from, &net.UDPAddr{IP: to.AsSlice(), Port: mdnsPort})
	return err
}

// read hands each packet to handle, which must not keep it, until close.
func (s *socket) read(handle func(packet []byte, from netip.AddrPort)) {
	buf := make([]byte, maxPacket)
	for {
		n, from, err := s.conn.ReadFromUDPAddrPort(buf)
		switch {
		case err == nil:
			handle(buf[:n], netip.AddrPortFrom(from.Addr().Unmap(), from.Port()))
		case errors.Is(err, net.ErrClosed):
			return
		default: // Windows reports an oversized packet here
			time.Sleep(time.Millisecond)
		}
	}
}

func (s *socket) close() { _ = s.conn.Close() }
