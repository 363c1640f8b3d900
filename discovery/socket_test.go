package discovery

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

// wantMemberAfter joins the group on each set of links in turn.
func wantMemberAfter(t *testing.T, h *lan.Host, sets ...links) {
	t.Helper()
	s := must(listenGroup(Options{}.logger()))
	defer s.close()
	for _, ls := range sets {
		s.join(ls)
	}
	if groups := must(h.Run("ip", "maddress", "show", "dev", "eth0")); !strings.Contains(groups, "224.0.0.251") {
		t.Errorf("eth0 is a member of only:\n%s", groups)
	}
}

func TestInterfaceThatLosesItsSecondAddressStaysInTheGroup(t *testing.T) {
	lantest.Run(t, 1, func(l *lan.LAN) {
		after := must(scanLinks(""))
		second := after[0]
		second.prefix = netip.MustParsePrefix("169.254.7.7/16")

		wantMemberAfter(t, l.Host(1), append(slices.Clone(after), second), after)
	})
}

func TestLateLinkJoinsTheGroupAheadOfManyVirtualOnes(t *testing.T) {
	lantest.Run(t, 1, func(l *lan.LAN) {
		var bridges []string
		for i := range 25 {
			bridges = append(bridges, fmt.Sprintf("link add br-%[1]d up type veth peer name end%[1]d\n"+
				"link set end%[1]d up\naddr add 172.18.%[1]d.1/24 dev br-%[1]d", i))
		}
		lantest.Must(t, l.Host(1).IP(bridges...))
		var all links
		lantest.Eventually(t, func() error {
			if all = must(scanLinks("")); len(all) < 27 {
				return fmt.Errorf("only %d links are up", len(all))
			}
			return nil
		})

		wantMemberAfter(t, l.Host(1), all[1:], all)
	})
}
