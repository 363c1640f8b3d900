//go:build !windows

package quicnet

import (
	"net"

	"golang.org/x/net/ipv4"
)

// enablePacketInfo asks the system to say where each packet arrived.
func enablePacketInfo(conn *net.UDPConn) error {
	return ipv4.NewPacketConn(conn).SetControlMessage(ipv4.FlagDst|ipv4.FlagInterface, true)
}

// marshalPacketInfo returns the control message that sends a packet from an endpoint.
func marshalPacketInfo(from endpoint) []byte {
	return (&ipv4.ControlMessage{Src: from.address.AsSlice(), IfIndex: from.index}).Marshal()
}
