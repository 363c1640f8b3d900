package rules

import (
	"cmp"
	"slices"

	"maze/session/internal/state"
	"maze/session/view"
)

// BalanceTeams puts newcomers in the smallest team, and keeps the teams within one
// player of each other until the referee has placed someone.
type BalanceTeams struct{}

func (BalanceTeams) decide(st *step) {
	teams := make([][]state.Seat, st.game.Settings().Teams)
	var loose []state.Seat
	byHand := false
	for _, seat := range st.game.Seats() {
		switch {
		case seat.Place == 0:
		case seat.Ruling.Team != 0 && int(seat.Ruling.Team) <= len(teams):
			byHand = true
			if seat.Team != seat.Ruling.Team {
				setTeam(st, seat, seat.Ruling.Team)
			}
			teams[seat.Ruling.Team-1] = append(teams[seat.Ruling.Team-1], seat)
		case seat.Team != 0 && int(seat.Team) <= len(teams):
			teams[seat.Team-1] = append(teams[seat.Team-1], seat)
		case len(teams) > 0:
			loose = append(loose, seat)
		case seat.Team != 0:
			setTeam(st, seat, 0)
		}
	}
	for len(teams) > 0 {
		small, large := extremes(teams)
		if len(loose) == 0 {
			if byHand || len(teams[large])-len(teams[small]) <= 1 {
				return
			}
			i := cheapestToMove(st.game, teams[large])
			loose = append(loose, teams[large][i])
			teams[large] = slices.Delete(teams[large], i, i+1)
		}
		setTeam(st, loose[0], view.Team(small+1))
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

func setTeam(st *step, seat state.Seat, team view.Team) {
	seat.Team = team
	st.emit(state.SeatChanged{Seat: seat})
}

// ReleaseTeams forgets where the referee placed players, for a new number of teams.
type ReleaseTeams struct{}

func (ReleaseTeams) decide(st *step) {
	for _, seat := range st.game.Seats() {
		if seat.Ruling.Team != 0 {
			seat.Ruling.Team = 0
			st.emit(state.SeatChanged{Seat: seat})
		}
	}
}

func checkTeams(r request) view.Denial { return denyIf(r.game.Settings().Teams == 0, view.NoSuchTeam) }

func checkMove(r request) view.Denial {
	return cmp.Or(
		denyIf(!r.target.Runs(), view.NoSuchPlayer),
		denyIf(r.Team == 0 || int(r.Team) > r.game.Settings().Teams, view.NoSuchTeam),
	)
}

func moveToTeam(r request) { assignTeam(r, r.target, r.Team) }

func assignTeam(r request, seat state.Seat, team view.Team) {
	seat.Team, seat.Ruling.Team = team, team
	rule(r, seat)
}

func shuffleTeams(r request) { dealTeams(r, nil) }

func evenTeams(r request) { dealTeams(r, r.game.Lesson().Totals()) }

// dealTeams hands out the players, best first and by chance among equals. In each
// pass every team gets one, and the team with the fewest points picks first.
func dealTeams(r request, points map[view.Seat]int) {
	players := slices.DeleteFunc(slices.Clone(r.game.Seats()), func(s state.Seat) bool { return s.Place == 0 })
	r.rng.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	slices.SortStableFunc(players, func(a, b state.Seat) int { return points[b.ID] - points[a.ID] })
	teams := make([]view.TeamScore, r.game.Settings().Teams)
	for i := range teams {
		teams[i].Team = view.Team(i + 1)
	}
	for pass := range slices.Chunk(players, len(teams)) {
		slices.SortStableFunc(teams, func(a, b view.TeamScore) int { return a.Score - b.Score })
		for i, seat := range pass {
			teams[i].Score += points[seat.ID]
			assignTeam(r, seat, teams[i].Team)
		}
	}
}
