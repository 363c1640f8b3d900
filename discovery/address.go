package discovery

import (
	"net"
	"net/netip"
)

// Address returns the IPv4 address at which other players are likeliest to reach
// this machine, which is a loopback address if it has no other.
func Address(opts Options) (netip.Addr, error) {
	ls, err := scanLinks(opts.Interface)
	if err != nil {
		return netip.Addr{}, err
	}
	if len(ls) == 0 {
		return netip.Addr{}, &InterfaceError{Name: opts.Interface, Down: true}
	}
	return ls[0].prefix.Addr(), nil
}

// OnlyIPv6 reports that a network has given this machine an IPv6 address, and none has given it an IPv4 one.
func OnlyIPv6() bool {
	addresses, _ := net.InterfaceAddrs() // with none, it is on no network
	return onlyIPv6(addresses)
}

func onlyIPv6(addresses []net.Addr) (only bool) {
	for _, a := range addresses {
		if network, ok := a.(*net.IPNet); ok && network.IP.IsGlobalUnicast() {
			if network.IP.To4() != nil {
				return false
			}
			only = true
		}
	}
	return only
}
