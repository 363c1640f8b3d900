package session

import (
	"slices"
	"testing"

	"maze/peer"
)

func TestClientsWithNoHostStartToBrowseOneAfterAnother(t *testing.T) {
	members := []peer.Member{{Seat: 1, Presence: peer.Left}, {Seat: 2}, {Seat: 3}, {Seat: 4}}

	var browsing []peer.Seat
	for _, m := range members[1:] {
		if looksOut(peer.Status{Self: m.Seat, Members: members, Silence: browseAfter + browseStagger}) {
			browsing = append(browsing, m.Seat)
		}
	}

	if !slices.Equal(browsing, []peer.Seat{2, 3}) {
		t.Errorf("seats %v are browsing", browsing)
	}
}
