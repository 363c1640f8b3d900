package election

import (
	"cmp"

	"maze/peer/internal/wire"
)

// Beats reports whether the host that claims a stays when it meets the one that
// claims b: more machines, then the earlier seat, then the lower game id. The
// seat itself settles two arrivals that were numbered alike across a split.
func Beats(a, b wire.Claim) bool {
	return cmp.Or(
		cmp.Compare(b.Machines, a.Machines),
		cmp.Compare(a.Arrival, b.Arrival),
		cmp.Compare(a.Game, b.Game),
		cmp.Compare(a.Seat, b.Seat),
	) < 0
}

// Precedes reports that the seeker which claims a could host, and is ahead of the
// one which claims b. Each goes by the number that it holds for itself, so two
// never defer to each other.
func Precedes(a, b wire.Claim) bool {
	couldHost := a.Machines > 0
	a.Machines = b.Machines
	return couldHost && Beats(a, b)
}
