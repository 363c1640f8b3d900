package session

import (
	"slices"

	"maze/session/internal/tally"
)

// balanceTeams keeps the teams within one player of each other.
func (a *authority) balanceTeams() {
	teams := make([][]*seat, a.settings.Teams)
	var loose []*seat
	for _, s := range a.seats.all {
		switch {
		case s.Place == 0:
		case s.Team == 0 || int(s.Team) > len(teams):
			loose = append(loose, s)
		default:
			teams[s.Team-1] = append(teams[s.Team-1], s)
		}
	}
	if len(teams) == 0 {
		for _, s := range loose {
			a.setTeam(s, 0)
		}
		return
	}
	for {
		small, large := extremes(teams)
		if len(loose) == 0 {
			if len(teams[large])-len(teams[small]) <= 1 {
				return
			}
			i := a.cheapestToMove(teams[large])
			loose = append(loose, teams[large][i])
			teams[large] = slices.Delete(teams[large], i, i+1)
		}
		a.setTeam(loose[0], uint8(small+1))
		teams[small], loose = append(teams[small], loose[0]), loose[1:]
	}
}

func extremes(teams [][]*seat) (smallest, largest int) {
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
func (a *authority) cheapestToMove(team []*seat) (pick int) {
	scores := a.scores()
	for i, s := range team {
		if scores.Entry(tally.Seat(s.ID)).Score() <= scores.Entry(tally.Seat(team[pick].ID)).Score() {
			pick = i
		}
	}
	return pick
}

func (a *authority) setTeam(s *seat, team uint8) {
	if s.Team != team {
		s.Team = team
		a.touchSeat(s)
	}
}
