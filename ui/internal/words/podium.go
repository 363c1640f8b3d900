package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"maze/session"
	"maze/ui/internal/label"
)

// Round names a round, of so many if there is a limit that it has not passed.
func Round(n, of int) string {
	if of == 0 || n > of {
		return fmt.Sprintf("Round %d", n)
	}
	return fmt.Sprintf("Round %d of %d", n, of)
}

// Plural returns one where n is 1, and otherwise other with n for its %d.
func Plural(n int, one, other string) string {
	if n == 1 {
		return one
	}
	return fmt.Sprintf(other, n)
}

// Points returns a score.
func Points(n int) string { return Plural(n, "1 point", "%d points") }

// Pigeons returns a score in which each point is a pigeon.
func Pigeons(n int) string { return Plural(n, "1 pigeon", "%d pigeons") }

// Ordinal returns a place, such as "2nd".
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; n%100/10 != 1 && last >= 1 && last <= 3 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// Verdict says who has won, from the players and the teams, best first.
func Verdict(all []session.Standing, teams []session.TeamScore, goal session.Goal) string {
	switch {
	case goal.Target > 0 && goal.Caught >= goal.Target:
		return fmt.Sprintf("Goal reached: %d of %d!", goal.Caught, goal.Target)
	case goal.Target > 0:
		return fmt.Sprintf("The pigeons win: %d of %d caught.", goal.Caught, goal.Target)
	case len(all) == 0 || all[0].Score == 0:
		return "The pigeons win: nobody scored."
	case len(teams) > 1 && teams[0].Score == teams[1].Score, len(teams) == 0 && len(all) > 1 && all[0].Score == all[1].Score:
		return "It's a draw!"
	case len(teams) > 0:
		return fmt.Sprintf("The %s win!", label.Team(teams[0].Team))
	}
	return named("{name} wins!", Name(all[0]))
}

// Name returns a player's name, marked if they are a bot.
func Name(s session.Standing) string {
	if s.Bot {
		return named("{name} (bot)", s.Name)
	}
	return s.Name
}

// OwnRound tells one of so many players how their round went.
func OwnRound(s session.Standing, of int, mode session.Mode) string {
	switch {
	case s.Score == 0:
		return "None for you this time. Try cutting one off!"
	case mode == session.Classic:
		return fmt.Sprintf("You came %s of %d, with %s.", Ordinal(s.Rank), of, Pigeons(s.Score))
	}
	return fmt.Sprintf("You came %s of %d, with %s.", Ordinal(s.Rank), of, Points(s.Score))
}

// OwnTotal tells one of so many players where they stand in the lesson.
func OwnTotal(t session.Total, of int) string {
	if t.Climb > 0 {
		return fmt.Sprintf("In all: up %d to %s of %d, with %s.", t.Climb, Ordinal(t.Rank), of, Points(t.Score))
	}
	return fmt.Sprintf("In all: %s of %d, with %s.", Ordinal(t.Rank), of, Points(t.Score))
}

// Climbers names the three who gained most places in the latest round, or is "" if nobody did.
func Climbers(totals []session.Total) string {
	var best []string
	for _, t := range slices.SortedStableFunc(slices.Values(totals), func(a, b session.Total) int { return cmp.Compare(b.Climb, a.Climb) }) {
		if t.Climb > 0 && len(best) < 3 {
			best = append(best, fmt.Sprintf("%s ↑%d", Name(t.Standing), t.Climb))
		}
	}
	if best == nil {
		return ""
	}
	return fmt.Sprintf("Climbing: %s", strings.Join(best, ", "))
}

// TeamScores ranks the teams, which come best first.
func TeamScores(teams []session.TeamScore) string {
	places := make([]string, len(teams))
	for i, team := range teams {
		rank := 1 + slices.IndexFunc(teams, func(t session.TeamScore) bool { return t.Score == team.Score })
		places[i] = fmt.Sprintf("%s %s (%d)", Ordinal(rank), label.Team(team.Team), team.Score)
	}
	return strings.Join(places, ", ")
}

var awards = map[session.AwardKind]string{
	session.MostImproved: "Most improved: %s, up %d",
	session.BestRound:    "Best round: %s, with %d",
	session.Steadiest:    "Steadiest: %s, never under %d",
	session.BestFinish:   "Best finish: %s, climbed %d",
}

// Award returns the line for a, or "" for one that only a newer maze knows.
func Award(a session.Award) string {
	if awards[a.Kind] == "" {
		return ""
	}
	return fmt.Sprintf(awards[a.Kind], a.Name, a.Value)
}
