package discovery

import (
	"net"
	"net/netip"
	"testing"
)

func TestBroadcastAddress(t *testing.T) {
	for prefix, want := range map[string]string{"10.1.2.3/22": "10.1.3.255", "10.1.2.3/30": "10.1.2.3", "10.1.2.3/31": "invalid IP"} {
		if got, _ := (link{flags: net.FlagBroadcast, prefix: netip.MustParsePrefix(prefix)}).broadcast(); got.String() != want {
			t.Errorf("%s: got %s, want %s", prefix, got, want)
		}
	}
}

func TestVirtualNetworksAreKnownByNameOrCard(t *testing.T) {
	for _, c := range []struct {
		name, card string
		want       bool
	}{
		{"docker0", "02:42:00:00:00:01", true},
		{"bridge100", "3e:22:fb:00:00:64", true},
		{"Ethernet 2", "0a:00:27:00:00:07", true},
		{"Ethernet 2", "3c:22:fb:00:00:07", false},
		{"eth0", "08:00:27:00:00:07", false}, // a guest's only way out
	} {
		if got := isVirtual(net.Interface{Name: c.name, HardwareAddr: must(net.ParseMAC(c.card))}); got != c.want {
			t.Errorf("%s at %s is virtual: %v", c.name, c.card, got)
		}
	}
}
