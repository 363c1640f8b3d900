package client

import (
	"cmp"
	"iter"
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
	return view.Result{ID: r.ID, Round: r.Number, Ended: r.Ended, Map: r.Map, Standings: standings(game, r)}
}

// standings returns those who played a round, best first. A nil round has none.
func standings(game *state.State, r *tally.Round) (all []view.Standing) {
	if r == nil {
		return nil
	}
	for _, e := range r.Entries() {
		if seat := game.Seat(e.Seat); seat.ID != 0 {
			all = append(all, standingOf(seat, min(e.Team, view.MaxTeams), e.Score()))
		}
	}
	slices.SortFunc(all, func(a, b view.Standing) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Name, b.Name))
	})
	var ranks ranker
	for i := range all {
		all[i].Rank = ranks.next(all[i].Score)
	}
	return all
}

func standingOf(seat state.Seat, team view.Team, score int) view.Standing {
	return view.Standing{
		Seat: seat.ID, Name: seat.Name, Team: team, Score: score, Bot: seat.Role == view.Botting,
		Crashed: seat.Report.Crashed, Pupil: cmp.Or(seat.Profile.Pupil, seat.Profile.Wish),
	}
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

// A ranker numbers scores that come best first. Equal ones share a rank.
type ranker struct{ count, rank, score int }

func (r *ranker) next(score int) (rank int) {
	if r.count++; r.count == 1 || score != r.score {
		r.rank, r.score = r.count, score
	}
	return r.rank
}
