package peer

import (
	"net/netip"
	"testing"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

func TestAnOfferToStepDownTurnsToAnotherHostOnceTheFirstFallsSilent(t *testing.T) {
	first, second := netip.MustParseAddrPort("10.0.0.8:1"), netip.MustParseAddrPort("10.0.0.9:1")
	for silence, want := range map[time.Duration]netip.AddrPort{election.Recent: first, election.Silence: second} {
		host, _ := newPair()
		host.get(link.Closed, nil)
		host.attempts = 100 // so many that it would wait seconds for a welcome
		host.yield(first, wire.Claim{Machines: 9})
		host.wait(0)
		host.open(1, link.Opened, 8)
		host.wait(silence)

		host.yield(second, wire.Claim{Machines: 5})

		if got := host.dialling.address; got != want {
			t.Errorf("after %v it dials %v", silence, got)
		}
	}
}
