package rules

import (
	"slices"

	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// A Handover is what a seat brings when it comes over from another host. Its
// points are taken on trust. Of orders, it speaks only for those that it gave, and
// only with an authority that it has here too: otherwise a pupil could pull a
// cable, be referee of nobody, and come back with the class removed.
type Handover struct {
	From     view.Seat
	Tally    *tally.Tally
	Ledger   *tally.Ledger
	Seats    []state.Seat
	Control  state.Control
	Settings *view.Settings // nil unless From chose them
	ChosenAt state.Revision
}

func (h Handover) decide(st *step) {
	authority := lastingAuthority(st.game, h.From)
	if c := h.Control; c.By == h.From && c.At > st.game.Control().At && (authority == Head || proves(st.game, h.From, c.Proof)) {
		authority = Head
		st.emit(state.ControlChanged{Control: c})
	}
	h.mergeSeats(st, authority)
	h.mergePoints(st)
	if h.Settings != nil && authority >= Deputy && h.ChosenAt.At > st.game.Revision().At {
		st.configure(*h.Settings, state.Revision{By: h.From, At: h.ChosenAt.At})
	}
}

func (h Handover) mergePoints(st *step) {
	ours := st.game.Tally()
	if missing := ours.Missing(h.Tally); len(missing.Rounds()) > 0 {
		st.emit(state.Scored{Tally: missing})
	}
	// What the tally has no room for reaches the clients only by way of the ledger.
	if old := st.game.Lesson().Missing(h.Ledger.With(h.Tally.Without(ours)), max(ours.LastNumber(), h.Tally.LastNumber())); len(old.Summaries()) > 0 {
		st.emit(state.Totalled{Ledger: old})
	}
}

func (h Handover) mergeSeats(st *step, authority Authority) {
	n := st.namer()
	for _, theirs := range h.Seats {
		was := st.game.Seat(theirs.ID)
		seat := was
		if seat.ID == 0 {
			seat = n.rename(state.Seat{ID: theirs.ID, Machine: theirs.Machine, Role: theirs.Role}, theirs.OwnName(), theirs.ID)
		}
		if pupil := theirs.Profile.Pupil; seat.Profile.Pupil == "" && (was.ID == 0 || seat.ID == h.From) && slices.Contains(st.game.Settings().Class.Names(), pupil) {
			seat.Profile.Pupil = pupil
		}
		mayOrder := authority >= Deputy && !outranks(st.game, seat, h.From)
		ownName := seat.ID == h.From && theirs.NamedBy == 0 && seat.NamedBy == 0
		if theirs.Renames > seat.Renames && (ownName || mayOrder && theirs.NamedBy == h.From) {
			seat = n.rename(seat, theirs.OwnName(), h.From)
			seat.Renames = theirs.Renames
		}
		if mayOrder {
			seat = h.mergeRuling(seat, theirs, authority, n)
		}
		if seat != was {
			st.emit(state.SeatChanged{Seat: seat})
		}
	}
}

// mergeRuling takes the later of two referees' decisions.
func (h Handover) mergeRuling(seat, theirs state.Seat, authority Authority, n namer) state.Seat {
	if theirs.Ruling.By == h.From && theirs.Ruling.At > seat.Ruling.At {
		if authority < Head {
			theirs.Ruling.Deputy = theirs.Ruling.Deputy && seat.Ruling.Deputy
		}
		if seat.Ruling = theirs.Ruling; theirs.Active() {
			seat.RemovedBy, seat.Barred = 0, false
		}
		seat = n.review(seat)
	}
	if seat.Active() && seat.ID != h.From && theirs.RemovedBy == h.From && theirs.Ruling.At >= seat.Ruling.At {
		seat.RemovedBy, seat.Barred, seat.Profile.Account = h.From, theirs.Barred, theirs.Profile.Account
	}
	return seat
}
