package client

import (
	"slices"

	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/marks"
	"maze/session/view"
)

// lessonOf sums up the finished rounds of a game. It also returns each line's total.
func lessonOf(game *state.State, s scorer) (view.Lesson, map[holder]int) {
	rounds := s.rounds(game.Finished()...)
	sheet := marks.Of(rounds, s.register)
	summed := 0 // the columns that are a sum of old rounds, which has the number 0
	if len(sheet.Rounds) > 0 && sheet.Rounds[0] == 0 {
		summed = 1
	}
	lesson := view.Lesson{Final: rules.Final(game), Rounds: sheet.Rounds[summed:]}
	totals, before := make(map[holder]int, len(sheet.Lines)), ranksBefore(rounds, s.register, lesson.Rounds)
	for _, line := range sheet.Lines {
		total := view.Total{Standing: s.standing(line), Scores: line.Points[summed:]}
		if rank, ranked := before[holderOf(line)]; ranked {
			total.Climb = rank - line.Rank
		}
		lesson.Totals, totals[holderOf(line)] = append(lesson.Totals, total), line.Total
	}
	slices.SortStableFunc(lesson.Totals, func(a, b view.Total) int { return bestFirst(a.Standing, b.Standing) })
	lesson.Teams = teamScores(game, func(yield func(view.Team, int) bool) {
		for _, t := range lesson.Totals {
			yield(t.Team, t.Score)
		}
	})
	if lesson.Final {
		lesson.Awards = awards(lesson.Totals)
	}
	return lesson, totals
}

// ranksBefore returns the ranks as they were before the last of some columns, if there was a before.
func ranksBefore(rounds []marks.Round, register marks.Register, columns []int) map[holder]int {
	if len(columns) < 2 {
		return nil
	}
	rounds = slices.Clone(rounds)
	for i, r := range rounds {
		if r.Number == columns[len(columns)-1] {
			rounds[i].Scores = slices.Clone(r.Scores)
			for j := range r.Scores {
				rounds[i].Scores[j].Points = 0
			}
		}
	}
	ranks := map[holder]int{}
	for _, line := range marks.Of(rounds, register).Lines {
		ranks[holderOf(line)] = line.Rank
	}
	return ranks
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
