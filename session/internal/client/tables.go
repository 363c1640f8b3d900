package client

import (
	"slices"

	"maze/session/internal/state"
	"maze/session/marks"
	"maze/session/view"
)

// tables are the parts of a view that no step of a runner or a pigeon changes.
// They are built again only when something else has.
type tables struct {
	changes, upheavals int // the state's, when they were built
	scorer             scorer

	standings []view.Standing
	byHolder  map[holder]view.Standing
	teams     []view.TeamScore
	results   []view.Result
	lesson    view.Lesson
	totals    map[holder]int
	desk      view.Desk
	lofts     []view.Loft
}

func (w *Viewer) showTables(v *view.View) {
	g, t := w.game, &w.tables
	if t.upheavals != g.Upheavals() {
		t.upheavals, t.scorer = g.Upheavals(), scorerOf(g)
		t.results, t.desk, t.lofts = w.results.of(g, t.scorer), deskOf(g), loftsOf(g)
		t.lesson, t.totals = lessonOf(g, t.scorer)
	}
	if t.changes != g.Changes() {
		t.changes = g.Changes()
		t.standings, t.byHolder = t.scorer.standings(g.Scores())
		t.teams = teamScores(g, func(yield func(view.Team, int) bool) {
			for _, s := range t.standings {
				yield(s.Team, s.Score)
			}
		})
	}
	v.Standings, v.Teams, v.Results, v.Lesson = t.standings, t.teams, t.results, t.lesson
	v.Desk, v.Lofts = t.desk, t.lofts
}

// score fills in a player's points and rank, which are those of whoever sits at the seat.
// The rank is among all who have played the round, so that scoreboard and podium agree.
func (t *tables) score(p *view.Player, game *state.State) {
	who := t.scorer.holderAt(p.Seat)
	standing, entered := t.byHolder[who]
	if !entered {
		standing.Rank = t.lastRank(p.Bot, who.pupil != marks.Nobody)
	}
	p.Score, p.Rank, p.Total = standing.Score, standing.Rank, t.totals[who]
	if r := game.Scores(); r != nil && game.Round().UnderWay() && !r.Solo && !t.scorer.struck(r.ID) {
		p.Total += p.Score
	}
}

// lastRank returns the rank of a player who has yet to be entered in the round.
func (t *tables) lastRank(bot, pupil bool) int {
	outOfLeague := func(s view.Standing) bool {
		return s.Bot && !bot || pupil && t.scorer.pupilAt[s.Seat] == marks.Nobody
	}
	return 1 + len(slices.DeleteFunc(slices.Clone(t.standings), func(s view.Standing) bool { return s.Score == 0 || outOfLeague(s) }))
}
