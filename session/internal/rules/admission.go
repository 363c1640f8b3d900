package rules

import (
	"slices"

	"maze/session/internal/state"
	"maze/session/view"
)

// An Arrival is a participant that has connected. Step it only if Admit lets it in.
type Arrival struct {
	Seat    view.Seat
	Machine state.Machine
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
)

// Admit decides on an arrival. One who is already playing, if only on the far
// side of a split, is never locked out or crowded out.
func (r *Rules) Admit(s *state.State, a Arrival) Verdict {
	seat := s.Seat(a.Seat)
	known := seat.ID != 0
	barred := (!known || !a.Migrating) && slices.ContainsFunc(s.Seats(), func(other state.Seat) bool {
		return other.Barred && other.Machine == a.Machine
	})
	needsPlace := (a.Role == view.Playing || a.Role == view.Botting) && !a.Migrating && seat.Place == 0
	switch {
	case known && !seat.Active(), barred && !r.isHostedBot(s, a.Seat):
		return Removed
	case !known && !a.Migrating && s.Settings().Locked && len(s.Seats()) > 0 && !r.isHostedBot(s, a.Seat):
		return Locked
	case needsPlace && s.Players() >= s.Settings().MaxPlayers:
		return Full
	case !known && len(s.Seats()) >= state.MaxSeats, a.Seat == 0:
		return OutOfSeats
	}
	return Admitted
}

func (a Arrival) decide(st *step) {
	was := st.game.Seat(a.Seat)
	seat := was
	if was.ID == 0 {
		seat = state.Seat{ID: a.Seat, Founder: len(st.game.Seats()) == 0}
	}
	if was.ID == 0 || !a.Migrating {
		if seat.Machine, seat.Role = a.Machine, a.Role; seat.NamedBy == 0 {
			seat = renamed(seat, namesOf(st.game), a.Name, a.Seat)
		}
	}
	if seat.Founder && st.game.Title() == "" {
		st.emit(state.Titled{Title: seat.Name + "'s game"})
	}
	if onBoard := st.seatRunner(seat, seat.Runs(), placesOf(st.game)); onBoard && a.Migrating {
		st.emit(state.RunnerRejoined{Seat: a.Seat})
	}
}
