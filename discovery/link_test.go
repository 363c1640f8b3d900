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
