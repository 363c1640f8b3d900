package rules

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// boardGrace is how long an absent player stays on the board.
const boardGrace = 30 * time.Second

// places says which places are taken, from index 1.
type places [state.MaxPlaces + 1]bool

func placesOf(s *state.State) *places {
	var taken places
	for _, seat := range s.Seats() {
		taken[seat.Place] = true
	}
	return &taken
}

// claim takes the first free place, or returns 0.
func (taken *places) claim() uint16 {
	place := slices.Index(taken[1:], false) + 1
	taken[place] = true
	return uint16(place)
}

// seatRunner stores a seat's record with a runner, or without, and reports which.
func (st *step) seatRunner(seat state.Seat, wanted bool, taken *places) (onBoard bool) {
	if !wanted {
		seat.Place = 0
	} else if seat.Place == 0 {
		seat.Place = taken.claim()
	}
	if seat != st.game.Seat(seat.ID) {
		st.emit(state.SeatChanged{Seat: seat})
	}
	if seat.Place != 0 && st.game.Track(seat.ID) == nil {
		st.placeRunner(seat.ID, st.game.Map())
	}
	return seat.Place != 0
}

func (st *step) placeRunner(seat view.Seat, m *maps.Map) {
	st.emit(state.RunnerPlaced{Seat: seat, Cell: m.Cell(st.rng.IntN(m.Floor())), At: st.at.Now})
}

// SeatRunners brings the board into step with the roster.
type SeatRunners struct{}

func (SeatRunners) decide(st *step) {
	wanted := make(map[view.Seat]bool, len(st.game.Roster()))
	for _, m := range st.game.Roster() {
		wanted[m.Seat] = m.HeardWithin(boardGrace, st.at.Now)
		if m.Presence != state.Here && st.game.Runner(m.Seat).Heading != maps.None {
			st.emit(state.RunnerStopped{Seat: m.Seat})
		}
	}
	taken := placesOf(st.game)
	for _, seat := range st.game.Seats() {
		st.seatRunner(seat, seat.Runs() && wanted[seat.ID], taken)
	}
}

// EnterPlayers enters everyone who is playing in the round, so that its result
// has those who scored nothing too.
type EnterPlayers struct{}

func (EnterPlayers) decide(st *step) {
	scores := st.game.Scores()
	if scores == nil || !st.game.Round().UnderWay() {
		return
	}
	entries := &tally.Tally{}
	for _, m := range st.game.Roster() {
		seat := st.game.Seat(m.Seat)
		if e := scores.Entry(m.Seat); seat.Place != 0 && m.Presence == state.Here && (e == nil || e.Team != seat.Team) {
			entries.Note(scores.Heading, seat.ID, seat.Team)
		}
	}
	if len(entries.Rounds()) > 0 {
		st.emit(state.Scored{Tally: entries})
	}
}
