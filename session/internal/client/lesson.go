package client

import (
	"cmp"
	"slices"

	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// lessonOf sums up all the rounds of a game. It also returns each seat's total.
func lessonOf(game *state.State) (view.Lesson, map[view.Seat]int) {
	lesson := view.Lesson{Final: rules.Final(game)}
	summaries := game.Lesson().Summaries()
	// A round that is under way counts in the totals, but has no column yet.
	finished := func(s tally.Summary) bool { return s.ID != 0 && (s.ID != game.Round().ID || !game.Round().UnderWay()) }
	for _, s := range summaries {
		if finished(s) && !slices.Contains(lesson.Rounds, s.Number) {
			lesson.Rounds = append(lesson.Rounds, s.Number)
		}
	}
	lines := linesOf(game, len(lesson.Rounds))
	for _, s := range summaries {
		column, _ := slices.BinarySearch(lesson.Rounds, s.Number)
		for seat, score := range s.Scores {
			if line := lines.bySeat[seat]; line != nil {
				if line.played, line.Score = true, line.Score+score; finished(s) {
					line.Scores[column] = max(line.Scores[column], 0) + score
				}
			}
		}
	}
	for _, line := range lines.all {
		if line.played {
			lesson.Totals = append(lesson.Totals, line.Total)
		}
	}
	rankTotals(lesson.Totals)
	lesson.Teams = teamScores(game, func(yield func(view.Team, int) bool) {
		for _, t := range lesson.Totals {
			yield(t.Team, t.Score)
		}
	})
	if lesson.Final {
		lesson.Awards = awards(lesson.Totals)
	}
	totals := make(map[view.Seat]int, len(lines.bySeat))
	for seat, line := range lines.bySeat {
		totals[seat] = line.Score
	}
	return lesson, totals
}

type line struct {
	view.Total
	played bool
}

type lines struct {
	all    []*line
	bySeat map[view.Seat]*line
}

// linesOf returns an empty line for each seat, but one for all the seats of a pupil.
func linesOf(game *state.State, rounds int) lines {
	l, byPupil := lines{bySeat: map[view.Seat]*line{}}, map[string]*line{}
	for _, seat := range game.Seats() {
		shared := byPupil[seat.Profile.Pupil]
		if shared == nil {
			shared = &line{Total: view.Total{Scores: slices.Repeat([]int{view.Absent}, rounds)}}
			l.all = append(l.all, shared)
		}
		if seat.Profile.Pupil != "" {
			byPupil[seat.Profile.Pupil] = shared
		}
		if l.bySeat[seat.ID] = shared; seat.Place != 0 || game.Seat(shared.Seat).Place == 0 {
			shared.Standing = standingOf(seat, seat.Team, 0)
		}
	}
	return l
}

func lastScore(t view.Total) int {
	if len(t.Scores) == 0 {
		return 0
	}
	return max(t.Scores[len(t.Scores)-1], 0)
}

// rankTotals sorts totals, best first, and fills in Rank and Climb.
func rankTotals(totals []view.Total) {
	rank := func(score func(view.Total) int) {
		slices.SortStableFunc(totals, func(a, b view.Total) int { return cmp.Or(score(b)-score(a), cmp.Compare(a.Name, b.Name)) })
		var ranks ranker
		for i := range totals {
			was := totals[i].Rank
			if totals[i].Rank = ranks.next(score(totals[i])); was != 0 && len(totals[i].Scores) > 1 {
				totals[i].Climb = was - totals[i].Rank
			}
		}
	}
	rank(func(t view.Total) int { return t.Score - lastScore(t) })
	rank(func(t view.Total) int { return t.Score })
}

// awards gives each award to whoever has the most of it, among the people outside
// the top three who have none yet. The lower rank wins a tie.
func awards(totals []view.Total) (given []view.Award) {
	for kind := view.MostImproved; kind <= view.BestFinish; kind++ {
		best := view.Award{Kind: kind}
		for _, t := range totals {
			hasOne := slices.ContainsFunc(given, func(a view.Award) bool { return a.Seat == t.Seat })
			if value := merit(kind, t); t.Rank > 3 && !t.Bot && !hasOne && value > 0 && value >= best.Value {
				best.Seat, best.Name, best.Value = t.Seat, t.Name, value
			}
		}
		if best.Seat != 0 {
			given = append(given, best)
		}
	}
	return given
}

func merit(kind view.AwardKind, t view.Total) int {
	played := slices.DeleteFunc(slices.Clone(t.Scores), func(score int) bool { return score == view.Absent })
	switch {
	case len(played) == 0:
		return 0
	case kind == view.MostImproved:
		return played[len(played)-1] - played[0]
	case kind == view.BestRound:
		return slices.Max(played)
	case kind == view.Steadiest && len(t.Scores) > 1:
		return slices.Min(t.Scores)
	case kind == view.BestFinish:
		return t.Climb
	}
	return 0
}
