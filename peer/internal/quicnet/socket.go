package quicnet

import (
	"context"
	"net"
	"net/netip"
)

func openSocket(address netip.Addr, port uint16) (net.PacketConn, error) {
	local := net.UDPAddr{IP: address.AsSlice(), Port: int(port)}
	return (&net.ListenConfig{Control: exclusive}).ListenPacket(context.Background(), "udp4", local.String())
}
