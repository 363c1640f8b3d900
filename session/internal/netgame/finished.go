package netgame

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"maze/session/internal/state"
	"maze/session/view"
)

// finished is the last answer of FinishedRounds.
type finished struct {
	typed     map[view.Seat]string // as the hosts have told the keeper
	rounds    []view.FinishedRound // without Ended
	upheavals int                  // the state's, when they were built
	edition   int
}

func (g *Game) noteTyped(t state.Typed) {
	f := &g.finished
	if f.typed == nil {
		f.typed = map[view.Seat]string{}
	}
	if len(f.typed) < 2*state.MaxSeats {
		f.typed[t.Seat], f.upheavals = t.Name, 0
	}
}

// FinishedRounds returns the lesson's rounds and their edition, or none if that is the one
// seen. Began is when the game's clock read zero.
func (g *Game) FinishedRounds(seen int, began time.Time) (rounds []view.FinishedRound, edition int) {
	f := &g.finished
	if f.upheavals != g.state.Upheavals() {
		f.upheavals = g.state.Upheavals()
		if now := f.build(g.state); !reflect.DeepEqual(now, f.rounds) {
			f.rounds, f.edition = now, f.edition+1
		}
	}
	if seen == f.edition {
		return nil, seen
	}
	rounds = slices.Clone(f.rounds)
	for i := range rounds {
		rounds[i].Ended = began.Add(rounds[i].Clock)
	}
	return rounds, f.edition
}

// TypedNames returns the OwnName of each seat that has one, whether or not it has finished a round.
func (g *Game) TypedNames() map[view.Seat]string {
	names := map[view.Seat]string{}
	for _, seat := range g.state.Seats() {
		if name := g.finished.ownName(seat); name != "" {
			names[seat.ID] = name
		}
	}
	return names
}

func (f *finished) ownName(seat state.Seat) string {
	if seat.Profile.Given {
		return f.typed[seat.ID]
	}
	return seat.Profile.Wish
}

func (f *finished) build(game *state.State) (rounds []view.FinishedRound) {
	for _, s := range game.Finished() {
		if s.ID == 0 {
			continue // a sum of the oldest
		}
		round := view.FinishedRound{ID: s.ID, Number: s.Number, Map: s.Map, Mode: s.Mode, Clock: s.Ended}
		for score := range s.Scores() {
			seat := game.Seat(score.Seat)
			line := view.SeatScore{
				Seat: score.Seat, Points: score.Points, Team: min(score.Team, view.MaxTeams),
				Name: cmp.Or(seat.Name, "?"), OwnName: f.ownName(seat), Bot: seat.Role == view.Botting,
			}
			round.Scores = append(round.Scores, line)
		}
		rounds = append(rounds, round)
	}
	return rounds
}
