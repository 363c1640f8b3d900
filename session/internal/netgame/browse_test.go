package netgame

import (
	"slices"
	"testing"
	"time"

	"maze/peer"
)

// browsing returns the seats that browse after some time with no host.
func browsing(members []peer.Member, silence time.Duration) (seats []peer.Seat) {
	for _, m := range members {
		if m.Presence != peer.Left && ShouldBrowse(peer.Status{Self: m.Seat, Members: members, Silence: silence}) {
			seats = append(seats, m.Seat)
		}
	}
	return seats
}

func TestClientsWithNoHostStartToBrowseOneAfterAnother(t *testing.T) {
	members := []peer.Member{{Seat: 1, Presence: peer.Left}, {Seat: 2}, {Seat: 3}, {Seat: 4}}

	if got := browsing(members, browseAfter+browseStagger); !slices.Equal(got, []peer.Seat{2, 3}) {
		t.Errorf("seats %v are browsing", got)
	}
}

func TestACrowdOnOneMachineLeavesBrowsingToItsFirstSeats(t *testing.T) {
	members := make([]peer.Member, 200)
	for i := range members {
		members[i].Seat = peer.Seat(1 + i)
	}

	if got := browsing(members, 2*browseAfter); !slices.Equal(got, []peer.Seat{1, 2, 3, 4, 5, 6, 7, 8}) {
		t.Errorf("seats %v are browsing", got)
	}
}
