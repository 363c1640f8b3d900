//go:build !windows && !linux

package quicnet

import (
	"net/netip"

	"golang.org/x/net/ipv4"
)

// parsePacketInfo returns where a packet arrived, or zero if the system did not say.
func parsePacketInfo(control []byte) endpoint {
	var info ipv4.ControlMessage
	if info.Parse(control) != nil {
		return endpoint{}
	}
	address, _ := netip.AddrFromSlice(info.Dst.To4())
	return endpoint{address, info.IfIndex}
}
