package machine

import (
	"net"
	"testing"
)

func TestTheMachineIsNamedByItsOwnCard(t *testing.T) {
	card := func(name, mac string) net.Interface {
		address, _ := net.ParseMAC(mac)
		return net.Interface{Name: name, HardwareAddr: address}
	}
	for name, c := range map[string]struct {
		interfaces []net.Interface
		want       string
	}{
		"docker first":      {[]net.Interface{card("lo", ""), card("docker0", "02:42:00:00:00:01"), card("eth0", "52:54:00:00:00:09")}, "52:54:00:00:00:09"},
		"a Mac's T2 chip":   {[]net.Interface{card("en5", "ac:de:48:00:11:22"), card("en0", "f0:18:98:00:00:01")}, "f0:18:98:00:00:01"},
		"randomised Wi-Fi":  {[]net.Interface{card("wlan0", "1a:00:00:00:00:01"), card("eth0", "3c:00:00:00:00:02")}, "3c:00:00:00:00:02"},
		"nothing to go by":  {[]net.Interface{card("lo", "")}, ""},
		"VMware on Windows": {[]net.Interface{card("Ethernet 2", "00:50:56:c0:00:01"), card("Wi-Fi", "3c:00:00:00:00:02")}, "3c:00:00:00:00:02"},
	} {
		if got := hardwareAddress(c.interfaces).String(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
