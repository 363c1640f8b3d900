package rules

import (
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// A Handover is what a seat brings when it comes over from another host. Its
// points are taken on trust. Of orders, it speaks only for those that it gave.
type Handover struct {
	From     view.Seat
	Tally    *tally.Tally
	Seats    []state.Seat
	Settings *view.Settings // nil unless From chose them
	ChosenAt state.Revision
}

func (h Handover) decide(st *step) {
	refereed, taken := st.ordersStand(h.From), namesOf(st.game)
	for _, theirs := range h.Seats {
		if seat := h.mergeSeat(st.game, theirs, refereed, taken); seat != st.game.Seat(seat.ID) {
			st.emit(state.SeatChanged{Seat: seat})
		}
	}
	if missing := st.game.Tally().Missing(h.Tally); len(missing.Rounds()) > 0 {
		st.emit(state.Scored{Tally: missing})
	}
	if h.Settings != nil && refereed && h.ChosenAt.At > st.game.Revision().At {
		st.configure(*h.Settings, state.Revision{By: h.From, At: h.ChosenAt.At})
	}
}

func (h Handover) mergeSeat(s *state.State, theirs state.Seat, refereed bool, taken names) state.Seat {
	seat := s.Seat(theirs.ID)
	if seat.ID == 0 {
		seat = state.Seat{ID: theirs.ID, Machine: theirs.Machine, Role: theirs.Role, Name: taken.claim(theirs.ID, theirs.Name)}
	}
	mayOrder := refereed && s.Arrival(h.From) < s.Arrival(seat.ID)
	ownName := seat.ID == h.From && theirs.NamedBy == 0 && seat.NamedBy == 0
	if theirs.Renames > seat.Renames && (ownName || mayOrder && theirs.NamedBy == h.From) {
		seat = renamed(seat, taken, theirs.Name, h.From)
		seat.Renames = theirs.Renames
	}
	if seat.Active() && mayOrder && theirs.RemovedBy == h.From {
		seat.RemovedBy, seat.Barred = h.From, theirs.Barred
	}
	return seat
}

// ordersStand reports whether what a seat ordered under another host holds here.
// It does unless an earlier seat has the controls here: otherwise a pupil could
// pull a cable, be referee of nobody, and come back with the class removed.
func (st *step) ordersStand(giver view.Seat) bool {
	referee := Referee(st.game, st.at.Now).ID
	return mayReferee(st.game.Seat(giver)) && (referee == 0 || st.game.Arrival(giver) <= st.game.Arrival(referee))
}
