package discovery

import (
	"cmp"
	"encoding/binary"
	"net"
	"net/netip"
	"slices"
)

// A link is one IPv4 address of one interface that is up.
type link struct {
	name    string
	index   int
	flags   net.Flags
	prefix  netip.Prefix // this machine's address, with the length of its subnet
	virtual bool         // it leads only to containers or virtual machines
}

// links are in order of preference.
type links []link

func (l link) loopback() bool { return l.flags&net.FlagLoopback != 0 }

func (l link) netInterface() *net.Interface {
	return &net.Interface{Index: l.index, Name: l.name, Flags: l.flags}
}

// broadcast returns the subnet's broadcast address, if it has one.
func (l link) broadcast() (netip.Addr, bool) {
	if l.flags&net.FlagBroadcast == 0 || l.prefix.Bits() > 30 {
		return netip.Addr{}, false
	}
	ip := l.prefix.Addr().As4()
	binary.BigEndian.PutUint32(ip[:], binary.BigEndian.Uint32(ip[:])|^uint32(0)>>l.prefix.Bits())
	return netip.AddrFrom4(ip), true
}

// compare puts first the link that other players are likeliest to share.
func (l link) compare(other link) int {
	return cmp.Or(cmp.Compare(l.rank(), other.rank()), cmp.Compare(l.index, other.index))
}

func (l link) rank() int {
	switch {
	case l.loopback():
		return 4
	case l.virtual:
		return 3
	case l.flags&net.FlagBroadcast == 0: // a tunnel
		return 2
	case l.prefix.Addr().IsLinkLocalUnicast(): // DHCP did not answer
		return 1
	}
	return 0
}

// to returns the link whose subnet holds addr.
func (ls links) to(addr netip.Addr) (link, bool) {
	for _, l := range ls {
		if l.prefix.Contains(addr) {
			return l, true
		}
	}
	return link{}, false
}

// owns reports whether addr is this machine's own, on any of the links.
func (ls links) owns(addr netip.Addr) bool {
	return slices.ContainsFunc(ls, func(l link) bool { return l.prefix.Addr() == addr })
}
