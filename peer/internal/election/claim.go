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
