package client

import (
	"maze/session/view"
)

// tables are the parts of a view that no step of a runner or a pigeon changes.
// They are built again only when something else has.
type tables struct {
	changes int // the state's, when they were built

	standings []view.Standing
	ranks     map[view.Seat]int
	teams     []view.TeamScore
	results   []view.Result
	lesson    view.Lesson
	totals    map[view.Seat]int
	missing   []string
	desk      view.Desk
	lofts     []view.Loft
}

func (w *Viewer) showTables(v *view.View) {
	g, t := w.game, &w.tables
	if t.changes != g.Changes() {
		*t = tables{
			changes: g.Changes(), standings: standings(g, g.Scores()), ranks: map[view.Seat]int{},
			results: w.results.of(g), missing: missing(g), desk: deskOf(g), lofts: loftsOf(g),
		}
		t.lesson, t.totals = lessonOf(g)
		t.teams = teamScores(g, func(yield func(view.Team, int) bool) {
			for _, s := range t.standings {
				yield(s.Team, s.Score)
			}
		})
		for _, s := range t.standings {
			t.ranks[s.Seat] = s.Rank
		}
	}
	v.Standings, v.Teams, v.Results, v.Lesson = t.standings, t.teams, t.results, t.lesson
	v.Missing, v.Desk, v.Lofts = t.missing, t.desk, t.lofts
}

// rank returns a player's rank among all who have played the round, here or not,
// so that the scoreboard and the podium agree.
func (t *tables) rank(seat view.Seat) int {
	if rank, entered := t.ranks[seat]; entered {
		return rank
	}
	if n := len(t.standings); n > 0 && t.standings[n-1].Score == 0 {
		return t.standings[n-1].Rank
	}
	return len(t.standings) + 1
}
