package rules

import (
	"slices"

	"maze/session/internal/state"
	"maze/session/view"
)

// BalanceTeams keeps the teams within one player of each other.
type BalanceTeams struct{}

func (BalanceTeams) decide(st *step) {
	teams := make([][]state.Seat, st.game.Settings().Teams)
	var loose []state.Seat
	for _, seat := range st.game.Seats() {
		switch {
		case seat.Place == 0:
		case seat.Team != 0 && int(seat.Team) <= len(teams):
			teams[seat.Team-1] = append(teams[seat.Team-1], seat)
		case len(teams) > 0:
			loose = append(loose, seat)
		case seat.Team != 0:
			st.setTeam(seat, 0)
		}
	}
	for len(teams) > 0 {
		small, large := extremes(teams)
		if len(loose) == 0 {
			if len(teams[large])-len(teams[small]) <= 1 {
				return
			}
			i := cheapestToMove(st.game, teams[large])
			loose = append(loose, teams[large][i])
			teams[large] = slices.Delete(teams[large], i, i+1)
		}
		st.setTeam(loose[0], view.Team(small+1))
		teams[small], loose = append(teams[small], loose[0]), loose[1:]
	}
}

func extremes(teams [][]state.Seat) (smallest, largest int) {
	for i, team := range teams {
		if len(team) < len(teams[smallest]) {
			smallest = i
		}
		if len(team) > len(teams[largest]) {
			largest = i
		}
	}
	return smallest, largest
}

// cheapestToMove picks the latest arrival among those with the fewest points,
// since a player's points go with them to their new team.
func cheapestToMove(s *state.State, team []state.Seat) (pick int) {
	for i, seat := range team {
		if s.Score(seat.ID) <= s.Score(team[pick].ID) {
			pick = i
		}
	}
	return pick
}

func (st *step) setTeam(seat state.Seat, team view.Team) {
	seat.Team = team
	st.emit(state.SeatChanged{Seat: seat})
}
