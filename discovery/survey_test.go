package discovery

import (
	"net/netip"
	"testing"
)

func TestOnlyAnotherMachineProvesARoute(t *testing.T) {
	wifi := eth0
	wifi.prefix = netip.MustParsePrefix("10.77.0.2/16")
	for name, c := range map[string]struct {
		links links
		want  bool
	}{
		"another machine":               {links{eth0}, true},
		"this machine's second address": {links{eth0, wifi}, false},
	} {
		e := examiner{links: c.links, all: c.links, near: newTable(), beyond: newTable()}

		e.hearAnnouncement(announced(room12), sender)

		if e.survey.Multicast != c.want {
			t.Errorf("heard from %s: multicast works is %v", name, e.survey.Multicast)
		}
	}
}
