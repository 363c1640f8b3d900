package client

import (
	"cmp"
	"iter"
	"slices"

	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// results keeps each result as it was first built, until its points or the roll change. So
// a later change of name does not rewrite history.
type results struct {
	built  []view.Result
	stamps []resultStamp
}

type resultStamp struct {
	heading         tally.Heading
	points, entries int
	roll            uint64
	madeUpNames     bool
}

// of returns the latest of a game's finished rounds, but for those that are struck out.
func (c *results) of(game *state.State, s scorer) []view.Result {
	var rounds []*tally.Round
	var stamps []resultStamp
	for _, r := range game.Tally().Rounds() {
		if summary := game.Ledger().Summary(r); game.IsFinished(summary) && !s.struck(r.ID) {
			stamp := resultStamp{heading: summary.Heading, roll: game.Roll().Version, madeUpNames: game.Settings().MadeUpNames}
			for score := range summary.Scores() {
				stamp.points, stamp.entries = stamp.points+score.Points, stamp.entries+1
			}
			rounds, stamps = append(rounds, r), append(stamps, stamp)
		}
	}
	if slices.Equal(stamps, c.stamps) {
		return c.built
	}
	built := make([]view.Result, len(rounds))
	for i, r := range rounds {
		if cached := slices.Index(c.stamps, stamps[i]); cached >= 0 {
			built[i] = c.built[cached]
		} else {
			standings, _ := s.standings(r)
			built[i] = view.Result{ID: r.ID, Round: r.Number, Ended: stamps[i].heading.Ended, Map: r.Map, Standings: standings}
		}
	}
	c.built, c.stamps = built, stamps
	return built
}

// teamScores sums points by team, best first.
func teamScores(game *state.State, points iter.Seq2[view.Team, int]) []view.TeamScore {
	teams := make([]view.TeamScore, game.Settings().Teams)
	for i := range teams {
		teams[i].Team = view.Team(i + 1)
	}
	for team, score := range points {
		if team != 0 && int(team) <= len(teams) {
			teams[team-1].Score += score
		}
	}
	slices.SortStableFunc(teams, func(a, b view.TeamScore) int { return cmp.Compare(b.Score, a.Score) })
	return teams
}
