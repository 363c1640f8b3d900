package quicnet

import (
	"net"
	"net/netip"
	"slices"
)

// Unplugged implements link.Network: there is no route to the address, or the
// interface on that route has no carrier. It sends nothing.
func (n *Network) Unplugged(toward netip.Addr) bool {
	route, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(toward, n.Port())))
	if err != nil {
		return true
	}
	source := addressOf(route.LocalAddr()).Addr()
	_ = route.Close() // it was never used
	interfaces, _ := net.Interfaces()
	return slices.ContainsFunc(interfaces, func(i net.Interface) bool {
		return i.Flags&net.FlagRunning == 0 && holds(i, source)
	})
}

func holds(i net.Interface, ip netip.Addr) bool {
	addresses, _ := i.Addrs() // one that cannot be read holds nothing
	return slices.ContainsFunc(addresses, func(a net.Addr) bool {
		subnet, ok := a.(*net.IPNet)
		return ok && subnet.IP.Equal(ip.AsSlice())
	})
}
