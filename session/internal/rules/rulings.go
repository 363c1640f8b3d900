package rules

import (
	"cmp"
	"time"

	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/view"
)

// The orders about one seat.

func checkKnown(r request) view.Denial { return denyIf(r.target.ID == 0, view.NoSuchPlayer) }

func checkActive(r request) view.Denial { return denyIf(!r.target.Active(), view.NoSuchPlayer) }

// outranks reports that a giver may not rename or remove a seat: it is the owner's or the
// head's, or it started the game.
func outranks(s *state.State, seat state.Seat, giver view.Seat) bool {
	senior := seat.ID == head(s).ID || seat.Founder && s.Arrival(seat.ID) < s.Arrival(giver)
	return seat.ID != giver && (seat.Owner || senior && !s.Seat(giver).Owner)
}

// MustPick reports that a seat's name is to come from the class list.
func MustPick(s *state.State, seat state.Seat) bool {
	return s.Roll().HasClass && seat.Role == view.Playing && !seat.Owner && !seat.Founder
}

func checkRename(r request) view.Denial {
	blank := denyIf(text.Skeleton(text.Clean(r.Name, view.MaxName)) == "", view.BlankName)
	switch {
	case r.Seat == r.from.ID && r.from.NamedBy == 0 && MustPick(r.game, r.from):
		return view.PickName
	case r.authority >= Deputy:
		return cmp.Or(checkActive(r), denyIf(outranks(r.game, r.target, r.from.ID), view.Senior), blank)
	case r.Seat != r.from.ID:
		return r.tooJunior()
	}
	return cmp.Or(denyIf(r.from.NamedBy != 0, view.NameChosen), blank)
}

func rename(r request) {
	r.emit(state.SeatChanged{Seat: namerOf(r.step).rename(r.target, r.Name, r.from.ID)})
}

func checkRemove(r request) view.Denial {
	return cmp.Or(
		denyIf(r.target.ID == 0 || r.target.RemovedBy != 0, view.NoSuchPlayer),
		denyIf(outranks(r.game, r.target, r.from.ID), view.Senior),
		denyIf(r.Seat == r.from.ID, view.RemoveSelf),
		denyIf(r.isHostedBot(r.game, r.Seat), view.HostedBot),
	)
}

// rule stores a seat as a referee has just decided that it should be.
func rule(r request, seat state.Seat) {
	seat.Ruling.By, seat.Ruling.At = r.from.ID, max(r.at.Now, seat.Ruling.At+1)
	r.emit(state.SeatChanged{Seat: seat})
}

func remove(r request) {
	r.target.RemovedBy, r.target.Barred = r.from.ID, !sameUser(r.target, r.from.Machine, r.from.Profile.Account)
	r.target.Ruling.Deputy, r.target.Profile.Asking = false, false
	rule(r, r.target)
	decline(r)
}

func restore(r request) {
	r.target.RemovedBy, r.target.Barred, r.target.Ruling.Retired = 0, false, false
	rule(r, r.target)
}

func allowName(r request) {
	r.target.Ruling.Allowed = r.target.OwnName()
	rule(r, namerOf(r.step).review(r.target))
}

func help(r request) {
	r.target.Ruling.Helped = r.On
	rule(r, r.target)
}

func chooseHost(r request) { r.emit(state.HostChosen{Seat: r.Seat, By: r.from.ID}) }

// A Report is a seat's word on itself.
type Report state.Report

func (report Report) decideFor(st *step, from state.Seat, _ time.Duration) {
	from.Report = state.Report(report)
	st.emit(state.SeatChanged{Seat: from})
}
