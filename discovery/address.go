package discovery

import "net/netip"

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
