package session

import (
	"fmt"

	"maze/internal/packed"
	"maze/peer"
	"maze/session/internal/protocol"
)

// The codes of refusals.
const (
	refusedFull = iota + 1
	refusedLocked
	refusedRemoved
	refusedGreeting
)

var removal = peer.Refusal{Code: refusedRemoved, Reason: ErrRemoved.Error()}

// admit decides on an applicant, and gives it a seat.
func (a *authority) admit(applicant peer.Applicant) *peer.Refusal {
	greeting, err := packed.FromCBOR[protocol.Greeting](applicant.Greeting)
	if err != nil {
		return &peer.Refusal{Code: refusedGreeting, Reason: "the host could not read this program's greeting"}
	}
	s := a.seats.find(applicant.Seat)
	if refusal := a.refusal(applicant, s, Role(greeting.Role)); refusal != nil {
		return refusal
	}
	known := s != nil
	if !known {
		s = a.seats.put(protocol.Seat{ID: uint64(applicant.Seat), Founder: len(a.seats.all) == 0})
	}
	if !known || !applicant.Migrating {
		s.Machine, s.Role = uint64(applicant.Machine), greeting.Role
		if s.NamedBy == 0 {
			a.rename(s, greeting.Name, 0)
		}
		a.touchSeat(s)
	}
	if s.Founder && a.title == "" {
		a.title = s.Name + "'s game"
	}
	if a.setOnBoard(s, s.runs()); applicant.Migrating && a.tracks[s] != nil {
		a.tracks[s].adrift = true
	}
	return nil
}

func (a *authority) refusal(applicant peer.Applicant, s *seat, role Role) *peer.Refusal {
	// One who is already playing, if only on the far side of a split, is never
	// locked out or crowded out.
	stranger := s == nil && !applicant.Migrating
	needsPlace := (role == Playing || role == Botting) && !applicant.Migrating && (s == nil || s.Place == 0)
	barred := (s == nil || !applicant.Migrating) && a.seats.bars(applicant.Machine)
	switch {
	case s != nil && s.removed(), barred && !a.isHouseBot(applicant.Seat):
		return &removal
	case stranger && a.settings.Locked && len(a.seats.all) > 0 && !a.isHouseBot(applicant.Seat):
		return &peer.Refusal{Code: refusedLocked, Reason: ErrLocked.Error()}
	case needsPlace && a.players() >= a.settings.MaxPlayers:
		return &peer.Refusal{Code: refusedFull, Reason: fmt.Sprintf("%v: all %d places are taken", ErrFull, a.settings.MaxPlayers)}
	case s == nil && len(a.seats.all) >= maxSeats:
		return &peer.Refusal{Code: refusedFull, Reason: fmt.Sprintf("%v: it has had %d participants", ErrFull, maxSeats)}
	}
	return nil
}

func (a *authority) rename(s *seat, wish string, referee uint64) {
	name := a.seats.uniqueName(s.ID, wish)
	if s.Name != "" && (name != s.Name || referee != 0) {
		s.Renames++
	}
	s.Name, s.NamedBy = name, referee
	a.touchSeat(s)
}
