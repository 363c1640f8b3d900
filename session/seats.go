package session

import (
	"slices"

	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

const (
	// Past manySeats records, those that nothing refers to are forgotten. At
	// maxSeats, newcomers are refused.
	manySeats = 640
	maxSeats  = 1536
)

// A seat is the game's record of one participant.
type seat struct{ protocol.Seat }

func (s *seat) role() Role { return Role(s.Role) }

func (s *seat) removed() bool { return s.RemovedBy != 0 }

func (s *seat) runs() bool { return !s.removed() && (s.role() == Playing || s.role() == Botting) }

func (s *seat) mayReferee() bool {
	return !s.removed() && (s.role() == Playing || s.role() == Watching && s.Founder)
}

// seats is every record, in an order that does not depend on chance.
type seats struct {
	all  []*seat
	byID map[peer.Seat]*seat
}

func (t *seats) find(id peer.Seat) *seat { return t.byID[id] }

// put adds or replaces a record. It returns nil if there is no room.
func (t *seats) put(record protocol.Seat) *seat {
	s := t.find(peer.Seat(record.ID))
	if s == nil {
		if len(t.all) >= maxSeats {
			return nil
		}
		if t.byID == nil {
			t.byID = map[peer.Seat]*seat{}
		}
		s = &seat{}
		t.all, t.byID[peer.Seat(record.ID)] = append(t.all, s), s
	}
	s.Seat = record
	return s
}

// bars reports whether a removal has shut a machine out.
func (t *seats) bars(machine peer.Machine) bool {
	return slices.ContainsFunc(t.all, func(s *seat) bool { return s.Barred && peer.Machine(s.Machine) == machine })
}

// pruneSeats forgets, once there are many, the seats that the roster has
// forgotten, unless they have points or were removed.
func (w *world) pruneSeats(members []peer.Member) {
	if len(w.seats.all) < manySeats {
		return
	}
	remembered := make(map[peer.Seat]bool, len(members))
	for _, m := range members {
		remembered[m.Seat] = true
	}
	w.seats.all = slices.DeleteFunc(w.seats.all, func(s *seat) bool {
		scored := func(r *tally.Round) bool { return r.Entry(tally.Seat(s.ID)).Score() > 0 }
		if remembered[peer.Seat(s.ID)] || s.Place != 0 || s.removed() || slices.ContainsFunc(w.tally.Rounds(), scored) {
			return false
		}
		delete(w.seats.byID, peer.Seat(s.ID))
		return true
	})
}
