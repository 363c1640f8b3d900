package machine

import (
	"net"
	"testing"
)

func card(name, mac string) net.Interface {
	address, _ := net.ParseMAC(mac)
	return net.Interface{Name: name, HardwareAddr: address}
}

func TestTheMachineIsNamedByItsOwnCard(t *testing.T) {
	for name, c := range map[string]struct {
		interfaces []net.Interface
		want       string
	}{
		"docker first":      {[]net.Interface{card("lo", ""), card("docker0", "02:42:00:00:00:01"), card("eth0", "52:54:00:00:00:09")}, "52:54:00:00:00:09"},
		"a Mac's T2 chip":   {[]net.Interface{card("en5", "ac:de:48:00:11:22"), card("en0", "f0:18:98:00:00:01")}, "f0:18:98:00:00:01"},
		"randomised Wi-Fi":  {[]net.Interface{card("wlan0", "1a:00:00:00:00:01"), card("eth0", "3c:00:00:00:00:02")}, "3c:00:00:00:00:02"},
		"nothing to go by":  {[]net.Interface{card("lo", "")}, ""},
		"WSL on Windows":    {[]net.Interface{card("vEthernet (WSL)", "00:15:5d:71:02:9c"), card("Wi-Fi", "3c:00:00:00:00:02")}, "3c:00:00:00:00:02"},
		"a Hyper-V guest":   {[]net.Interface{card("Ethernet", "00:15:5d:71:02:9c")}, "00:15:5d:71:02:9c"},
		"VMware on Windows": {[]net.Interface{card("Ethernet 2", "00:50:56:c0:00:01"), card("Wi-Fi", "3c:00:00:00:00:02")}, "3c:00:00:00:00:02"},
	} {
		if got := hardwareAddress(c.interfaces).String(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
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
		if got := IsVirtual(card(c.name, c.card)); got != c.want {
			t.Errorf("%s at %s is virtual: %v", c.name, c.card, got)
		}
	}
}
