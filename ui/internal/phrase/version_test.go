package phrase

import (
	"net/netip"
	"testing"

	"maze/session"
)

func TestOtherVersionSaysWhoUpdatesAndFromWhere(t *testing.T) {
	page, none := netip.MustParseAddrPort("10.0.4.7:7000"), netip.MustParseAddrPort("10.0.4.7:0")
	for want, got := range map[string]error{
		"Update maze on this machine. The host has the program at http://10.0.4.7:7000/get":              OtherVersion(session.Version+1, page),
		"Update maze on the host. To join it as it is, get its older maze from http://10.0.4.7:7000/get": OtherVersion(session.Version-1, page),
		"Update maze on this machine.": OtherVersion(session.Version+1, none),
	} {
		if got.Error() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
