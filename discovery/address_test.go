package discovery

import (
	"net"
	"strings"
	"testing"
)

func TestOnlyIPv6IsNeitherOfflineNorOnBoth(t *testing.T) {
	for list, want := range map[string]bool{
		"127.0.0.1 ::1 fe80::1 2001:db8::1": true, "169.254.0.7 fd00::1": true,
		"127.0.0.1 ::1 fe80::1": false, "2001:db8::1 10.0.0.1": false,
	} {
		var addresses []net.Addr
		for address := range strings.FieldsSeq(list) {
			addresses = append(addresses, &net.IPNet{IP: net.ParseIP(address)})
		}
		if onlyIPv6(addresses) != want {
			t.Errorf("%s: got %t", list, !want)
		}
	}
}
