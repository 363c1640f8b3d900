package quicnet

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"sync/atomic"
	"syscall"
)

// A socket is the UDP port as quic-go uses it. On Linux it has reads and writes
// of its own, which wake the process less.
type socket struct {
	*net.UDPConn
	raw   syscall.RawConn
	links atomic.Int32
	inbox inbox
}

func openSocket(address netip.Addr, port uint16) (*socket, error) {
	local := net.UDPAddr{IP: address.AsSlice(), Port: int(port)}
	conn, err := (&net.ListenConfig{Control: exclusive}).ListenPacket(context.Background(), "udp4", local.String())
	if err != nil {
		return nil, err
	}
	s := &socket{UDPConn: conn.(*net.UDPConn)}
	if s.raw, err = s.SyscallConn(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}
