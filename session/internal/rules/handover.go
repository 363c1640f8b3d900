package rules

import (
	"slices"

	"maze/internal/questions"
	"maze/session/internal/quiz"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// A Handover is what a seat brings when it comes over from another host. Its
// points and answers are taken on trust. Of orders, it speaks only for those that it gave, and
// only with an authority that it has here too: otherwise a pupil could pull a
// cable, be referee of nobody, and come back with the class removed.
type Handover struct {
	From     view.Seat
	Tally    *tally.Tally
	Ledger   *tally.Ledger
	Answers  []quiz.Sheet
	Kept     []questions.Question
	Seats    []state.Seat
	Control  state.Control
	Settings *view.Settings // nil unless From chose them
	ChosenAt state.Revision
	Claim    *OwnerClaim // nil unless From is the owner's
	Roll     Publish
}

// Inputs returns what to step, in order. A claim must have taken effect before the rest.
func (h Handover) Inputs() []Input {
	if h.Claim == nil {
		return []Input{h.Roll, h, KeepQuestions{}}
	}
	return []Input{Sent{From: h.From, Command: *h.Claim}, h.Roll, h, KeepQuestions{}}
}

func (h Handover) decide(st *step) {
	authority := lastingAuthority(st.game, h.From)
	if h.hasLaterControl(st.game.Control()) && (authority >= Head || proves(st.game, h.From, h.Control.Proof)) {
		authority = max(authority, Head)
		control := h.Control
		control.FromOwner = control.FromOwner && (authority == Owner || st.game.Control().FromOwner)
		st.emit(state.ControlChanged{Control: control})
	}
	h.mergeSeats(st, authority)
	h.mergePoints(st)
	h.mergeAnswers(st)
	if h.Settings != nil && authority >= Deputy && h.ChosenAt.At > st.game.Revision().At {
		rounds{st}.configure(*h.Settings, state.Revision{By: h.From, At: h.ChosenAt.At})
	}
}

func (h Handover) hasLaterControl(ours state.Control) bool {
	if h.Control.FromOwner != ours.FromOwner {
		return h.Control.By == h.From && h.Control.FromOwner
	}
	return h.Control.By == h.From && h.Control.At > ours.At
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

func (h Handover) mergeAnswers(st *step) {
	if len(h.Kept) > 0 && !slices.EqualFunc(h.Kept, st.game.Kept(), questions.Question.Equal) {
		st.emit(state.QuestionsKept{Questions: h.Kept})
	}
	if missing := st.game.Answers().Missing(h.Answers); len(missing) > 0 {
		st.emit(state.Marked{Sheets: missing})
	}
}

func (h Handover) mergeSeats(st *step, authority Authority) {
	n := namerOf(st)
	for _, theirs := range h.Seats {
		was := st.game.Seat(theirs.ID)
		seat := was
		if seat.ID == 0 {
			seat = n.rename(state.Seat{ID: theirs.ID, Machine: theirs.Machine, Role: theirs.Role}, wishIn(theirs), theirs.ID)
		}
		mayOrder := authority >= Deputy && !outranks(st.game, seat, h.From)
		ownName := seat.ID == h.From && theirs.NamedBy == 0 && seat.NamedBy == 0 && !theirs.Profile.Given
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

// wishIn returns the name that another host's record has asked for, if that can be told.
func wishIn(seat state.Seat) string {
	if seat.Profile.Given {
		return ""
	}
	return seat.OwnName()
}

// mergeRuling takes the later of two referees' decisions.
func (h Handover) mergeRuling(seat, theirs state.Seat, authority Authority, n namer) state.Seat {
	if theirs.Ruling.By == h.From && theirs.Ruling.At > seat.Ruling.At {
		if authority < Head {
			theirs.Ruling.Deputy = theirs.Ruling.Deputy && seat.Ruling.Deputy
		}
		if authority < Owner {
			theirs.Ruling.Retired = seat.Ruling.Retired
		}
		seat.Ruling = theirs.Ruling
		if theirs.RemovedBy == 0 {
			seat.RemovedBy, seat.Barred = 0, false
		}
		seat = n.review(seat)
	}
	if seat.RemovedBy == 0 && seat.ID != h.From && theirs.RemovedBy == h.From && theirs.Ruling.At >= seat.Ruling.At {
		seat.RemovedBy, seat.Barred, seat.Profile.Account = h.From, theirs.Barred, theirs.Profile.Account
	}
	return seat
}
