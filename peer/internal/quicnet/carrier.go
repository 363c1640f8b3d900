package quicnet

import (
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"
)

// carrierMemory is how long a check that found the link down holds.
const carrierMemory = time.Second

// A carrier is what the last check of this machine's own link found. Checks run
// beside the peer's loop, because Windows is slow to list interfaces.
type carrier struct {
	checks chan netip.Addr           // holds the next; more are dropped
	down   atomic.Pointer[time.Time] // when it was found down, or nil
}

// Unplugged implements link.Network. It starts a check and answers from the one
// before, so a change shows a call late.
func (n *Network) Unplugged(toward netip.Addr) bool {
	select {
	case n.carrier.checks <- toward:
	default:
	}
	down := n.carrier.down.Load()
	return down != nil && time.Since(*down) < carrierMemory
}

func (n *Network) checkCarrier() {
	for {
		select {
		case toward := <-n.carrier.checks:
			var down *time.Time
			if linkDown(netip.AddrPortFrom(toward, n.Port())) {
				down = new(time.Now())
			}
			n.carrier.down.Store(down)
		case <-n.ctx.Done():
			return
		}
	}
}

// linkDown reports that there is no route to an address, or that the interface
// on that route has no carrier. It sends nothing.
func linkDown(toward netip.AddrPort) bool {
	route, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(toward))
	if err != nil {
		return true
	}
	source := route.LocalAddr().(*net.UDPAddr).IP
	_ = route.Close() // it was never used
	interfaces, _ := net.Interfaces()
	return slices.ContainsFunc(interfaces, func(i net.Interface) bool {
		return i.Flags&net.FlagRunning == 0 && holds(i, source)
	})
}

func holds(i net.Interface, ip net.IP) bool {
	addresses, _ := i.Addrs() // one that cannot be read holds nothing
	return slices.ContainsFunc(addresses, func(a net.Addr) bool {
		subnet, ok := a.(*net.IPNet)
		return ok && subnet.IP.Equal(ip)
	})
}
