package session

import (
	"cmp"
	"slices"

	"maze/peer"
	"maze/session/internal/tally"
)

// A resultCache keeps each result as it was first built, until its points
// change. So a later change of name does not rewrite history.
type resultCache struct {
	results []Result
	stamps  []resultStamp
}

type resultStamp struct {
	id              tally.RoundID
	points, entries int
}

// results returns the finished rounds. One that is neither over nor current was
// left behind by the losing side of a split, and counts if anyone scored in it.
func (g *game) results() []Result {
	var rounds []*tally.Round
	var stamps []resultStamp
	for _, r := range g.tally.Rounds() {
		current := r.ID == tally.RoundID(g.round.ID)
		if current && !g.round.underWay() || !current && (r.Over || r.Points() > 0) {
			rounds, stamps = append(rounds, r), append(stamps, resultStamp{r.ID, r.Points(), len(r.Entries())})
		}
	}
	c := &g.lens.results
	if slices.Equal(stamps, c.stamps) {
		return c.results
	}
	results := make([]Result, len(rounds))
	for i, r := range rounds {
		if cached := slices.Index(c.stamps, stamps[i]); cached >= 0 {
			results[i] = c.results[cached]
		} else {
			results[i] = g.result(r)
		}
	}
	c.results, c.stamps = results, stamps
	return results
}

func (g *game) result(r *tally.Round) Result {
	var standings []Standing
	for _, e := range r.Entries() {
		if s := g.seats.find(peer.Seat(e.Seat)); s != nil {
			standings = append(standings, Standing{Seat: Seat(e.Seat), Name: s.Name, Team: Team(min(e.Team, MaxTeams)), Score: e.Score()})
		}
	}
	slices.SortFunc(standings, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Name, b.Name))
	})
	var ranks ranker
	for i := range standings {
		standings[i].Rank = ranks.next(standings[i].Score)
	}
	return Result{ID: RoundID(r.ID), Round: r.Number, Ended: r.Ended, Map: r.Map, Standings: standings}
}

// A ranker numbers scores that come best first. Equal ones share a rank.
type ranker struct{ count, rank, score int }

func (r *ranker) next(score int) (rank int) {
	if r.count++; r.count == 1 || score != r.score {
		r.rank, r.score = r.count, score
	}
	return r.rank
}
