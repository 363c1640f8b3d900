package netgame

import (
	"slices"
	"time"

	"maze/peer"
)

const (
	// browseAfter is longer than any migration, with which a whole class opening
	// browsers would compete. Each seat waits browseStagger longer than the one
	// before, since every question is a broadcast to a network already in trouble.
	browseAfter   = 2 * time.Second
	browseStagger = 100 * time.Millisecond
	// Past promptSeats on one machine, each waits browseAfter longer still: hundreds
	// of browsers that all hear the same would overload it.
	promptSeats = 8
)

// ShouldBrowse reports whether a peer has a use for news of hosts.
func ShouldBrowse(s peer.Status) bool {
	if s.Host != 0 {
		return s.Hosting()
	}
	wait, self := browseAfter, slices.IndexFunc(s.Members, func(m peer.Member) bool { return m.Seat == s.Self })
	if self < 0 {
		return false
	}
	sharing := 1
	for _, m := range s.Members[:self] {
		if m.Presence == peer.Here {
			wait += browseStagger
		}
		if m.Presence != peer.Left && m.Machine == s.Members[self].Machine {
			sharing++
		}
	}
	return s.Silence >= wait+time.Duration(max(sharing-promptSeats, 0))*browseAfter
}
