//go:build !windows

package quicnet

import (
	"net"
	"net/netip"

	"golang.org/x/net/ipv4"
)

// enablePacketInfo asks the system to say where each packet arrived.
func enablePacketInfo(conn *net.UDPConn) error {
	return ipv4.NewPacketConn(conn).SetControlMessage(ipv4.FlagDst|ipv4.FlagInterface, true)
}

// parsePacketInfo returns where a packet arrived, or zero if the system did not say.
func parsePacketInfo(control []byte) endpoint {
	var info ipv4.ControlMessage
	if info.Parse(control) != nil {
		return endpoint{}
	}
	address, _ := netip.AddrFromSlice(info.Dst.To4())
	return endpoint{address, info.IfIndex}
}

// marshalPacketInfo returns the control message that sends a packet from an endpoint.
func marshalPacketInfo(from endpoint) []byte {
	return (&ipv4.ControlMessage{Src: from.address.AsSlice(), IfIndex: from.index}).Marshal()
}
