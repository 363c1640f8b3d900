package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"maze/internal/message"
	"maze/session/view"
	"maze/ui/words"
)

// Round names a round, of so many if there is a limit that it has not passed.
func Round(l words.Language, n, of int) string {
	if of == 0 || n > of {
		return l.T("Round %d", n)
	}
	return l.T("Round %d of %d", n, of)
}

// Points returns a score.
func Points(l words.Language, n int) string { return l.N(n, "%d point", "%d points", n) }

// Pigeons returns a score in which each point is a pigeon.
func Pigeons(l words.Language, n int) string { return l.N(n, "%d pigeon", "%d pigeons", n) }

// Players returns a number of players.
func Players(l words.Language, n int) string { return l.N(n, "%d player", "%d players", n) }

// Verdict says who has won, from the players and the teams, best first.
func Verdict(l words.Language, all []view.Standing, teams []view.TeamScore, goal view.Goal) string {
	switch {
	case goal.Target > 0 && goal.Caught >= goal.Target:
		return l.T("Goal reached: %d of %d!", goal.Caught, goal.Target)
	case goal.Target > 0:
		return l.T("The pigeons win: %d of %d caught.", goal.Caught, goal.Target)
	case len(all) == 0 || all[0].Score == 0:
		return l.T("The pigeons win: nobody scored.")
	case len(teams) > 1 && teams[0].Score == teams[1].Score, len(teams) == 0 && len(all) > 1 && all[0].Score == all[1].Score:
		return l.T("It's a draw!")
	case len(teams) > 0:
		return l.T("The %s win!", Team(l, teams[0].Team))
	}
	return l.T("%s wins!", Name(l, all[0]))
}

// Name returns a player's name, marked if they are a bot.
func Name(l words.Language, s view.Standing) string {
	if s.Bot {
		return l.T("%s (bot)", s.Name)
	}
	return s.Name
}

// OwnRound tells one of so many players how their round went.
func OwnRound(l words.Language, s view.Standing, of int, mode view.Mode) string {
	switch {
	case s.Score == 0:
		return l.T("None for you this time. Try cutting one off!")
	case mode == view.Classic:
		return l.T("You came %s of %d, with %s.", l.Ordinal(s.Rank), of, Pigeons(l, s.Score))
	}
	return l.T("You came %s of %d, with %s.", l.Ordinal(s.Rank), of, Points(l, s.Score))
}

// OwnTotal tells one of so many players where they stand in the lesson.
func OwnTotal(l words.Language, t view.Total, of int) string {
	if t.Climb > 0 {
		return l.T("In all: up %d to %s of %d, with %s.", t.Climb, l.Ordinal(t.Rank), of, Points(l, t.Score))
	}
	return l.T("In all: %s of %d, with %s.", l.Ordinal(t.Rank), of, Points(l, t.Score))
}

// Climbers names the three who gained most places in the latest round, or is "" if nobody did.
func Climbers(l words.Language, totals []view.Total) string {
	var best []string
	for _, t := range slices.SortedStableFunc(slices.Values(totals), func(a, b view.Total) int { return cmp.Compare(b.Climb, a.Climb) }) {
		if t.Climb > 0 && len(best) < 3 {
			best = append(best, fmt.Sprintf("%s ↑%d", Name(l, t.Standing), t.Climb))
		}
	}
	if best == nil {
		return ""
	}
	return l.T("Climbing: %s", strings.Join(best, ", "))
}

// TeamScores ranks the teams, which come best first.
func TeamScores(l words.Language, teams []view.TeamScore) string {
	places := make([]string, len(teams))
	for i, team := range teams {
		rank := 1 + slices.IndexFunc(teams, func(t view.TeamScore) bool { return t.Score == team.Score })
		places[i] = fmt.Sprintf("%s %s (%d)", l.Ordinal(rank), Team(l, team.Team), team.Score)
	}
	return strings.Join(places, ", ")
}

// Awards has each award's title, and what it is for, which takes its value.
var Awards = map[view.AwardKind]struct{ Title, About message.Text }{
	view.MostImproved: {"Most improved", `[after "Most improved"] up %d`},
	view.BestRound:    {"Best round", `[after "Best round"] with %d`},
	view.Steadiest:    {"Steadiest", `[after "Steadiest"] never under %d`},
	view.BestFinish:   {"Best finish", `[after "Best finish"] climbed %d`},
}

// Award returns the line for a.
func Award(l words.Language, a view.Award) string {
	award := Awards[a.Kind]
	return l.T("[an award, who has it, and what for] %s: %s, %s", award.Title, a.Name, message.New(award.About, a.Value))
}
