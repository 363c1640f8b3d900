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
		b, _ := newPair()
		h := b.role.(*host)
		b.get(link.Closed, nil)
		h.dialer.begun = 100 // so many that it would wait seconds for a welcome
		h.yield(first, wire.Claim{Machines: 9})
		b.wait(0)
		b.open(1, link.Opened, 8)
		b.wait(silence)

		h.yield(second, wire.Claim{Machines: 5})

		if got := h.dialer.dial.address; got != want {
			t.Errorf("after %v it dials %v", silence, got)
		}
	}
}
