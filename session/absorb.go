package session

import (
	"errors"

	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

// absorb merges the keepsake of a peer that has come over from another host.
func (a *authority) absorb(u *protocol.Update) error {
	scores, err := tally.Unpack(u.Tally)
	if err != nil {
		return err
	}
	if !a.tally.Holds(scores) {
		return errors.New("the tally is too large")
	}
	for _, record := range u.Seats {
		a.absorbSeat(record)
	}
	a.tally.Merge(scores, false, &a.newPoints)
	if len(a.newPoints.Rounds()) > 0 {
		a.tally.Prune(tally.RoundID(a.round.ID))
		a.newPoints.Prune(tally.RoundID(a.round.ID))
		a.dropCaught()
		a.dirty = true
	}
	return nil
}

func (a *authority) absorbSeat(theirs protocol.Seat) {
	s := a.seats.find(peer.Seat(theirs.ID))
	if s == nil {
		if s = a.seats.put(protocol.Seat{ID: theirs.ID, Machine: theirs.Machine, Role: theirs.Role}); s == nil {
			return
		}
		a.rename(s, theirs.Name, 0)
	}
	byOwner := theirs.NamedBy == 0 && s.NamedBy == 0
	if theirs.Renames > s.Renames && (byOwner || a.stands(theirs.NamedBy)) {
		a.rename(s, theirs.Name, theirs.NamedBy)
		s.Renames = theirs.Renames
	}
	if !s.removed() && a.stands(theirs.RemovedBy) && arrival(a.status, theirs.RemovedBy) < arrival(a.status, s.ID) {
		s.RemovedBy, s.Barred = theirs.RemovedBy, theirs.Barred
		a.touchSeat(s)
	}
}

// stands reports whether an order given under another host holds here. It does
// unless a seat before its giver has had the controls here: otherwise a pupil
// could pull a cable, be referee of nobody, and come back with the class removed.
func (a *authority) stands(by uint64) bool {
	if by == 0 {
		return false
	}
	referee := a.referee(a.status)
	return referee == nil || arrival(a.status, by) <= arrival(a.status, referee.ID)
}
