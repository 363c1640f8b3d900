package rules

import (
	"cmp"
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

const (
	// boardGrace is how long an absent player stays on the board.
	boardGrace = 30 * time.Second
	// ghostAfter is the silence after which they give way in a full game. It is
	// longer than a stall or a migration.
	ghostAfter = 2 * time.Second
)

// A board is who has the places, as one step hands them out.
type board struct {
	*step
	taken  [state.MaxPlaces + 1]bool // from index 1
	room   int
	ghosts []state.Member // on the board and long silent, the longest first
}

func boardOf(st *step) *board {
	s, now := st.game, st.at.Now
	b := &board{step: st, room: s.Settings().MaxPlayers - s.Players()}
	for _, seat := range s.Seats() {
		b.taken[seat.Place] = true
	}
	for _, m := range s.Roster() {
		if !m.HeardWithin(ghostAfter, now) && s.Seat(m.Seat).Place != 0 {
			b.ghosts = append(b.ghosts, m)
		}
	}
	slices.SortStableFunc(b.ghosts, func(x, y state.Member) int { return cmp.Compare(x.Since, y.Since) })
	return b
}

func (b *board) hasRoom() bool { return b.room+len(b.ghosts) > 0 }

// claim takes a free place, or else a ghost's, who keeps their score. It returns 0
// if there is neither.
func (b *board) claim() uint16 {
	if !b.hasRoom() {
		return 0
	}
	for ; b.room <= 0; b.room++ {
		ghost := b.game.Seat(b.ghosts[0].Seat)
		b.ghosts, b.taken[ghost.Place], ghost.Place = b.ghosts[1:], false, 0
		b.emit(state.SeatChanged{Seat: ghost})
	}
	place := slices.Index(b.taken[1:], false) + 1
	b.taken[place], b.room = true, b.room-1
	return uint16(place)
}

// seatRunner stores a seat's record with a runner, or without, and reports which.
func (b *board) seatRunner(seat state.Seat, wanted bool) (onBoard bool) {
	if !wanted {
		seat.Place = 0
	} else if seat.Place == 0 {
		seat.Place = b.claim()
	}
	if seat != b.game.Seat(seat.ID) {
		b.emit(state.SeatChanged{Seat: seat})
	}
	if seat.Place != 0 && b.game.Track(seat.ID) == nil {
		b.emit(state.RunnerPlaced{Seat: seat.ID, Cell: b.freeCell(), At: b.at.Now})
	}
	return seat.Place != 0
}

// freeCell returns a random cell, if possible with no pigeon in it: arriving must earn nothing.
func (b *board) freeCell() maps.Point {
	m, now := b.game.Map(), b.game.Round().PlayTime(b.at.Now)
	first := b.rng.IntN(m.Floor())
	for i := range m.Floor() {
		cell := m.Cell((first + i) % m.Floor())
		if !slices.ContainsFunc(b.game.Pigeons(), func(p state.Pigeon) bool { return p.Plan.At(now) == cell }) {
			return cell
		}
	}
	return m.Cell(first)
}

// SeatRunners brings the board into step with the roster.
type SeatRunners struct{}

func (SeatRunners) decide(st *step) {
	wanted := make(map[view.Seat]bool, len(st.game.Roster()))
	for _, m := range st.game.Roster() {
		seat := st.game.Seat(m.Seat)
		wanted[m.Seat] = seat.Runs() && (m.Presence == state.Here || seat.Place != 0 && lingers(st, seat, m))
		if m.Presence != state.Here && st.game.Runner(m.Seat).Heading != maps.None {
			st.emit(state.RunnerStopped{Seat: m.Seat})
		}
	}
	b := boardOf(st)
	// Those with a place come first, since a ghost may then lose it to one without.
	for _, placed := range []bool{true, false} {
		for _, seat := range st.game.Seats() {
			if placed == (seat.Place != 0) {
				b.seatRunner(seat, wanted[seat.ID])
			}
		}
	}
}

// lingers reports that an absent player stays on the board: for a while, or if it
// is a program that has crashed, for the round in which it did.
func lingers(st *step, seat state.Seat, m state.Member) bool {
	if seat.Report.Crashed {
		return st.game.Round().Status == state.Waiting || st.game.Scores().Entry(seat.ID) != nil
	}
	return m.HeardWithin(boardGrace, st.at.Now)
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
