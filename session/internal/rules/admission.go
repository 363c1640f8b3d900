package rules

import (
	"slices"

	"maze/internal/madeup"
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
	barred := func(other state.Seat) bool { return other.Barred && sameUser(other, a.Machine, a.Account) }
	// A teacher whose machine has died must get in from another to type the code.
	mayBeHead := a.Role == view.Watching && len(s.Control().Key) > 0 && s.Member(head(s).ID).Presence != state.Here
	switch {
	case !known && slices.ContainsFunc(s.Seats(), barred) && !r.isHostedBot(s, a.Seat):
		return Removed
	case !known && !a.Migrating && s.Settings().Locked && len(s.Seats()) > 0 && !mayBeHead && !r.isHostedBot(s, a.Seat):
		return Locked
	case seat.Runs() && !a.Migrating && seat.Place == 0 && !boardOf(s, at.Now).hasRoom():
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
	case s.Settings().NoBots && seat.Role == view.Botting && !seat.Founder && !r.isHostedBot(s, seat.ID):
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
	if was.ID == 0 || !a.Migrating {
		if seat.Machine, seat.Role = a.Machine, a.Role; seat.NamedBy == 0 {
			seat = st.namer().rename(seat, a.Name, a.Seat)
		}
	}
	if seat.Founder && st.game.Title() == "" {
		st.emit(state.Titled{Title: madeup.Title(seat.Name)})
	}
	if onBoard := st.seatRunner(seat, seat.Runs(), boardOf(st.game, st.at.Now)); onBoard && a.Migrating {
		st.emit(state.RunnerRejoined{Seat: a.Seat})
	}
}
