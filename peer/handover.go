package peer

import (
	"net/netip"
	"slices"

	"maze/peer/internal/wire"
)

// A peer that changes hosts hands over its roster and game, for the new host to
// merge. Those of a whole class are mostly the same to the byte, and to merge one
// twice changes nothing. So a hello holds only a digest, and the host asks for
// the handovers that it has not seen.

// maxMerged bounds the digests that a host remembers. To forget one costs a request.
const maxMerged = 64

// handovers is what a host has merged.
type handovers struct {
	merged []wire.Digest
	late   []wire.Digest // those that came after a welcome, for the next News
}

// handover returns this peer's frame. It leaves out those who have left, who in a
// long game are most of the roster.
func (n *node) handover() []byte {
	members := slices.DeleteFunc(n.roster.lines(), func(m wire.Member) bool { return Presence(m.Presence) == Left })
	return wire.Frame{Handover: &wire.Handover{Members: members, Saved: n.game.Save(false)}}.Encode()
}

// lacksHandover reports that an arrival offers something that this host may lack.
func (n *node) lacksHandover(a *arrival) bool {
	offer := a.hello.Handover
	return offer != 0 && a.handover == nil && !slices.Contains(n.hosting.merged, offer) && (n.kin(a) || n.folding(a))
}

// absorb merges a handover frame from the peer at an address.
func (n *node) absorb(handover *wire.Handover, digest wire.Digest, from netip.AddrPort) error {
	if err := n.game.Merge(handover.Saved, false); err != nil {
		n.log.Warn("bad handover", "address", from, "error", err)
		return err
	}
	for _, line := range handover.Members {
		m := n.roster.find(Seat(line.Seat))
		line.Address = localize(line.Address, from)
		switch {
		case m == nil && len(n.roster.members) < wire.MaxSeats:
			line.Since = min(line.Since, n.gameTime())
			n.roster.enrol(line).heard = n.now
		case m == nil:
		case m.Run == line.Run:
			// The game now reflects these commands, so they must not be applied again.
			m.changed = m.changed || line.Applied > m.Applied
			m.Applied = max(m.Applied, line.Applied)
		}
	}
	n.hosting.merged = keepLast(n.hosting.merged, digest, maxMerged)
	n.hurry()
	return nil
}

// keepLast appends to a list, and drops its oldest item if that is over a limit.
func keepLast[T any](list []T, item T, limit int) []T {
	return append(list[max(len(list)+1-limit, 0):], item)
}
