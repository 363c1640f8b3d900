package web

import (
	"net/netip"
	"testing"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

func TestAStrandedSeatIsClaimedOnlyByItsOwnPupil(t *testing.T) {
	old, now := netip.MustParseAddr("10.0.0.1"), netip.MustParsePrefix("10.0.0.99/24")
	anns, bobs := netip.MustParseAddr("10.0.0.7"), netip.MustParseAddr("10.0.0.8")
	fresh, elsewhere := netip.MustParseAddr("10.0.0.50"), netip.MustParseAddr("192.168.1.1")
	away := view.SeatInfo{Seat: 7, Away: true}
	for what, c := range map[string]struct {
		newcomer  stay
		at, bobIs netip.Addr
		seat      view.SeatInfo
		want      bool
	}{
		"away from the old address":  {stay{name: " ann", device: anns}, old, bobs, away, true},
		"another name":               {stay{name: "Anna", device: anns}, old, bobs, away, false},
		"her name on Bob's device":   {stay{name: "Ann", device: bobs}, old, bobs, away, false},
		"her name on a new device":   {stay{name: "Ann", device: fresh}, old, bobs, away, false},
		"all on another network":     {stay{name: "Ann", device: fresh}, elsewhere, bobs, away, true},
		"there, on Bob's device":     {stay{name: "Ann", device: bobs}, elsewhere, bobs, away, false},
		"one address for both":       {stay{name: "Ann", device: anns}, old, anns, away, false},
		"still here":                 {stay{name: "Ann", device: anns}, old, bobs, view.SeatInfo{Seat: 7}, false},
		"removed":                    {stay{name: "Ann", device: anns}, old, bobs, view.SeatInfo{Seat: 7, Away: true, Removed: true}, false},
		"away from the same address": {stay{name: "Ann", device: anns}, now.Addr(), bobs, away, false},
	} {
		var book guestBook
		book.sign(stay{seat: 7, key: pagewire.SeatKey{Secret: "ann's"}, name: "Ann", at: c.at, device: anns})
		book.sign(stay{seat: 8, key: pagewire.SeatKey{Secret: "bob's"}, name: "Bob", at: old, device: c.bobIs})
		scene := new(session.Scene)
		scene.Seats = []view.SeatInfo{c.seat, {Seat: 8, Away: true}}

		_, first := book.claim(c.newcomer, scene, []netip.Prefix{now})
		_, second := book.claim(c.newcomer, scene, []netip.Prefix{now})

		if first != c.want || second {
			t.Errorf("%s: claimed %t, and again %t", what, first, second)
		}
	}
}
