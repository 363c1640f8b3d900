package client

import (
	"cmp"
	"slices"

	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// results keeps each result as it was first built, until its points change. So a
// later change of name does not rewrite history.
type results struct {
	built  []view.Result
	stamps []resultStamp
}

type resultStamp struct {
	heading         tally.Heading
	points, entries int
}

// of returns a game's finished rounds. One that is neither over nor current was
// left behind by the losing side of a split, and counts if anyone scored in it.
func (c *results) of(game *state.State) []view.Result {
	var rounds []*tally.Round
	var stamps []resultStamp
	for _, r := range game.Tally().Rounds() {
		current := r.ID == game.Round().ID
		if current && !game.Round().UnderWay() || !current && (r.Over || r.Points() > 0) {
			rounds, stamps = append(rounds, r), append(stamps, resultStamp{r.Heading, r.Points(), len(r.Entries())})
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
			built[i] = result(game, r)
		}
	}
	c.built, c.stamps = built, stamps
	return built
}

func result(game *state.State, r *tally.Round) view.Result {
	var standings []view.Standing
	for _, e := range r.Entries() {
		if seat := game.Seat(e.Seat); seat.ID != 0 {
			standings = append(standings, view.Standing{Seat: e.Seat, Name: seat.Name, Team: min(e.Team, view.MaxTeams), Score: e.Score()})
		}
	}
	slices.SortFunc(standings, func(a, b view.Standing) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Name, b.Name))
	})
	var ranks ranker
	for i := range standings {
		standings[i].Rank = ranks.next(standings[i].Score)
	}
	return view.Result{ID: r.ID, Round: r.Number, Ended: r.Ended, Map: r.Map, Standings: standings}
}

func teamScores(game *state.State) []view.TeamScore {
	teams := make([]view.TeamScore, game.Settings().Teams)
	for i := range teams {
		teams[i].Team = view.Team(i + 1)
	}
	if scores := game.Scores(); scores != nil {
		for _, e := range scores.Entries() {
			if e.Team != 0 && int(e.Team) <= len(teams) {
				teams[e.Team-1].Score += e.Score()
			}
		}
	}
	slices.SortStableFunc(teams, func(a, b view.TeamScore) int { return cmp.Compare(b.Score, a.Score) })
	return teams
}

// A ranker numbers scores that come best first. Equal ones share a rank.
type ranker struct{ count, rank, score int }

func (r *ranker) next(score int) (rank int) {
	if r.count++; r.count == 1 || score != r.score {
		r.rank, r.score = r.count, score
	}
	return r.rank
}
