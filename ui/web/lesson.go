package web

import (
	"slices"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

var awardKinds = map[view.AwardKind]string{
	view.MostImproved: "improved", view.BestRound: "best-round", view.Steadiest: "steadiest", view.BestFinish: "best-finish",
}

// newestResult returns the one round that a podium needs, or none.
func newestResult(s *session.Scene) []view.Result { return s.Results[max(len(s.Results)-1, 0):] }

func sameResults(a, b *session.Scene) bool {
	return slices.EqualFunc(newestResult(a), newestResult(b), func(a, b view.Result) bool {
		return a.ID == b.ID && slices.Equal(a.Standings, b.Standings)
	})
}

func resultsOf(s *session.Scene) []pagewire.Result {
	return each(newestResult(s), func(r view.Result) pagewire.Result {
		return pagewire.Result{Round: r.Round, Map: r.Map, Standings: each(r.Standings, standingOf)}
	})
}

func standingOf(s view.Standing) pagewire.Standing {
	return pagewire.Standing{
		Seat: pagewire.Seat(s.Seat), Name: s.Name, Team: int(s.Team), Bot: s.Bot, Crashed: s.Crashed, Score: s.Score, Rank: s.Rank,
	}
}

func sameLesson(a, b view.Lesson) bool {
	return a.Final == b.Final && slices.Equal(a.Rounds, b.Rounds) && slices.Equal(a.Teams, b.Teams) && slices.Equal(a.Awards, b.Awards) &&
		slices.EqualFunc(a.Totals, b.Totals, func(a, b view.Total) bool { return a.Standing == b.Standing && a.Climb == b.Climb })
}

func lessonOf(l view.Lesson) pagewire.Lesson {
	return pagewire.Lesson{
		Rounds: append([]int{}, l.Rounds...), Final: l.Final, Teams: each(l.Teams, teamScoreOf),
		Totals: each(l.Totals, func(t view.Total) pagewire.Total {
			return pagewire.Total{Standing: standingOf(t.Standing), Climb: t.Climb}
		}),
		Awards: each(l.Awards, func(a view.Award) pagewire.Award {
			return pagewire.Award{Kind: awardKinds[a.Kind], Seat: pagewire.Seat(a.Seat), Name: a.Name, Value: a.Value}
		}),
	}
}
