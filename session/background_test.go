package session

import (
	"slices"
	"testing"

	"maze/discovery"
	"maze/peer"
	"maze/session/view"
)

func TestOnlySoManyHostsAreMetAtOnceAndAllOfThisGame(t *testing.T) {
	var hosts []discovery.Game
	for range view.MaxPlayers {
		hosts = append(hosts, discovery.Game{ID: 1}, discovery.Game{ID: 2})
	}

	met := (&background{session: &Session{}}).worthMeeting(hosts, peer.Status{Game: 2, Self: 1})

	if len(met) != maxMeetings || slices.ContainsFunc(met, func(g discovery.Game) bool { return g.ID != 2 }) {
		t.Errorf("it meets %v", met)
	}
}
