package rules

import (
	"slices"

	"maze/internal/madeup"
	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/view"
)

// An Arrival is a participant that has connected. Step it only if Admit lets it in.
type Arrival struct {
	Seat    view.Seat
	Machine state.Machine
	Account state.Account
	Name    string
	Role    view.Role
	// Migrating is set if it is already playing and only changing hosts, and
	// clear if it is a program that has just started.
	Migrating bool
	Resuming  bool // it has just brought the game back from a checkpoint
}

// A Verdict is the answer to an Arrival.
type Verdict uint8

// The verdicts.
const (
	Admitted Verdict = iota
	Full
	Locked
	Removed
	OutOfSeats
	NoBots
	Retired
	Ended
)

// Admit decides on an arrival. One who is already playing, if only on the far
// side of a split, is never locked out, and in a full game waits for a place.
func (r *Rules) Admit(s *state.State, at state.Moment, a Arrival) Verdict {
	seat := s.Seat(a.Seat)
	known := seat.ID != 0
	seat.ID, seat.Role = a.Seat, a.Role
	if verdict := r.MayStay(s, seat); verdict != Admitted {
		return verdict
	}
	beside := func(fit func(state.Seat) bool) bool {
		return slices.ContainsFunc(s.Seats(), func(other state.Seat) bool { return sameUser(other, a.Machine, a.Account) && fit(other) })
	}
	owners := a.Resuming || beside(func(other state.Seat) bool { return other.Owner })
	stranger := !known && !owners && !r.isHostedBot(s, a.Seat)
	// A device that has a seat may take a new turn, and a teacher may come from any to type the code.
	passesLock := a.Migrating || len(s.Seats()) == 0 || a.Role == view.Watching && len(s.Control().Key) > 0 ||
		a.Role != view.Botting && beside(func(other state.Seat) bool { return other.Role == view.Playing })
	switch {
	case s.LessonOver() && !a.Migrating:
		return Ended
	case stranger && beside(func(other state.Seat) bool { return other.Barred }):
		return Removed
	case stranger && s.Settings().Locked && !passesLock:
		return Locked
	case seat.Runs() && !a.Migrating && !seat.Owner && !a.Resuming && seat.Place == 0 && !boardOf(&step{Rules: r, game: s, at: at}).hasRoom():
		return Full
	case !known && len(s.Seats()) >= state.MaxSeats, a.Seat == 0:
		return OutOfSeats
	}
	return Admitted
}

// MayStay returns why a seat must be put out of the game, or Admitted.
func (r *Rules) MayStay(s *state.State, seat state.Seat) Verdict {
	switch {
	case seat.RemovedBy != 0:
		return Removed
	case seat.Ruling.Retired:
		return Retired
	case s.Settings().NoBots && seat.Role == view.Botting && !seat.Founder && !seat.Owner && !r.isHostedBot(s, seat.ID):
		return NoBots
	}
	return Admitted
}

func sameUser(seat state.Seat, machine state.Machine, account state.Account) bool {
	return seat.Machine == machine && seat.Profile.Account == account
}

func (a Arrival) decide(st *step) {
	was := st.game.Seat(a.Seat)
	seat := was
	if was.ID == 0 {
		seat = state.Seat{ID: a.Seat, Founder: len(st.game.Seats()) == 0}
	}
	seat.Profile.Account = a.Account
	switch {
	case was.ID == 0 || !a.Migrating:
		seat.Machine, seat.Role = a.Machine, a.Role
		if seat.NamedBy == 0 {
			seat = namerOf(st).rename(seat, a.Name, a.Seat)
		}
	case seat.Profile.Given && seat.Renames == 0 && a.Name != "":
		st.emit(state.Typed{Seat: seat.ID, Name: text.Clean(a.Name, view.MaxName)}) // only the last host knew it
	}
	if o := st.game.Ownership(); len(o.Key) == 0 && (seat.Founder && was.ID == 0 || a.Resuming) {
		st.emit(state.OwnershipChanged{Ownership: state.Ownership{Keeper: seat.ID}})
	}
	if seat.Founder && st.game.Title() == "" {
		st.emit(state.Titled{Title: madeup.Title(seat.Name)})
	}
	if onBoard := boardOf(st).seatRunner(seat, seat.Runs()); onBoard && a.Migrating {
		st.emit(state.RunnerRejoined{Seat: a.Seat})
	}
}
