package web

import (
	"net/netip"
	"testing"
	"time"
)

func TestOnlyPrivateAddressesAndOwnSubnetsAreServed(t *testing.T) {
	vs := visitors{subnets: []netip.Prefix{netip.MustParsePrefix("198.51.100.7/24")}, listedAt: time.Now().Add(time.Hour)}

	for address, served := range map[string]bool{
		"10.9.8.7": true, "172.20.0.1": true, "192.168.1.1": true, "169.254.3.4": true, "127.0.0.1": true,
		"100.64.0.1": true, "100.127.255.1": true, "100.128.0.1": false, "198.51.100.200": true, "198.51.101.1": false, "203.0.113.5": false, "172.32.0.1": false,
	} {
		if v := vs.enter(netip.MustParseAddr(address)); v.outsider == served {
			t.Errorf("%s is served: %t, want %t", address, !v.outsider, served)
		}
	}
}

func fill(vs *visitors, address netip.Addr) (conns int) {
	for vs.enter(address) != nil {
		conns++
	}
	return conns
}

func TestConnectionsAreBoundedForOneAddressAndForAll(t *testing.T) {
	var vs visitors
	address := netip.MustParseAddr("10.0.0.1")

	first, total := fill(&vs, address), 0
	for range maxConns / maxConnsPerAddress {
		address = address.Next()
		total += fill(&vs, address)
	}

	if first != maxConnsPerAddress || first+total != maxConns {
		t.Errorf("one address got %d connections and all got %d, want %d and %d", first, first+total, maxConnsPerAddress, maxConns)
	}
}

func TestOutsidersShareOneSmallAllowance(t *testing.T) {
	vs := visitors{listedAt: time.Now().Add(time.Hour)}

	got := fill(&vs, netip.MustParseAddr("203.0.113.5")) + fill(&vs, netip.MustParseAddr("203.0.113.6"))

	if got != maxOutsiderConns {
		t.Errorf("two outsiders got %d connections, want %d", got, maxOutsiderConns)
	}
}

func TestAddressesThatHaveGoneAreForgotten(t *testing.T) {
	var vs visitors
	address := netip.MustParseAddr("10.0.0.1")

	for range 3 * maxVisitors {
		vs.leave(vs.enter(address))
		address = address.Next()
	}

	if len(vs.byAddress) > maxVisitors {
		t.Errorf("%d addresses are remembered, want at most %d", len(vs.byAddress), maxVisitors)
	}
}
