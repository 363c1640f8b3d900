package screen

import (
	"slices"
	"testing"

	"maze/session/view"
)

// afterThreeRounds returns the podium v as the third of a lesson, in which every third player has climbed.
func afterThreeRounds(v view.View) view.View {
	v.Round, v.Results[0].Round, v.Settings.Rounds = 3, 3, 4
	v.Lesson = view.Lesson{Rounds: []int{1, 2, 3}, Teams: slices.Clone(v.Teams)}
	for i, s := range v.Results[0].Standings {
		total := view.Total{Standing: s, Scores: []int{s.Score, 2, s.Score}, Climb: []int{0, i / 2, -1}[i%3]}
		total.Score = 2*s.Score + 2
		v.Lesson.Totals = append(v.Lesson.Totals, total)
	}
	return v
}

// ended returns the podium v as the last of a lesson.
func ended(v view.View) view.View {
	v = afterThreeRounds(v)
	v.Settings.Rounds, v.Lesson.Final = 3, true
	for i, kind := range []view.AwardKind{view.MostImproved, view.BestRound, view.Steadiest, view.BestFinish} {
		v.Lesson.Awards = append(v.Lesson.Awards, view.Award{Kind: kind, Name: v.Players[5+i].Name, Value: 7 - i})
	}
	return v
}

// tied returns a podium on which n players share the second place, and one of them has left.
func tied(n int) view.View {
	v := class("class", 30, view.Podium)
	for i := range n {
		s := &v.Results[0].Standings[1+i]
		s.Score, s.Rank = 28, 2
	}
	v.Players = slices.Delete(v.Players, 1, 2)
	return v
}

// inMode returns a round in which the first two players, and ann if she has one, hold what the mode gives.
func inMode(v view.View, mode view.Mode) view.View {
	v.Mode, v.Settings.Mode = mode, mode
	for i := range v.Players {
		p := &v.Players[i]
		p.Carrying, p.Fleeing, p.Safe = mode == view.Carry && i < 2, mode == view.Flee && i < 2, i == 1
		if mode == view.Carry {
			v.Lofts = append(v.Lofts, view.Loft{At: v.Map.Cell((i*61 + 7) % v.Map.Floor()), Seat: p.Seat})
		}
	}
	if mode == view.Together {
		v.Goal = view.Goal{Target: 20, Caught: 12}
	}
	if mode == view.Flee {
		v.Pigeons = nil
	}
	return v
}

func TestPodiumNamesAllWhoTie(t *testing.T) {
	for _, n := range []int{3, 8, 20} {
		withScreen(t, func(h *harness) {
			h.size = [2]int{58, 24} // too narrow for the scoreboard
			v := tied(n)

			h.play(v)

			for _, s := range v.Results[0].Standings[:1+n] {
				name := []rune(s.Name)
				h.wantText(" " + string(name[:min(len(name), 8)]))
			}
		})
	}
}

func TestScoreboardKeepsThoseOnThePodiumWhoHaveLeft(t *testing.T) {
	withScreen(t, showingThen(tied(3), func(h *harness) {
		h.wantMatch(` 2 . Zoë +left 28`)
	}))
}

func TestLastPupilSeesTheirOwnLineAtTheEnd(t *testing.T) {
	withScreen(t, showingThen(asPupil(ended(class("class", 30, view.Podium))), func(h *harness) {
		h.wantText("to 29th of 30, with 4 points.")
		h.wantMatch(`29 › ann .* \+1 +4`)
	}))
}

func TestALessonOfOneLostRoundHasNoWinner(t *testing.T) {
	v := ended(inMode(class("class", 30, view.Podium), view.Together))
	v.Lesson.Rounds = v.Lesson.Rounds[2:]
	withScreen(t, showingThen(v, func(h *harness) {
		h.wantText("The pigeons win: 12 of 20 caught.")
		h.wantNoText("wins!")
	}))
}

func TestTheLessonsPodiumSaysThatItsLastRoundWasLost(t *testing.T) {
	withScreen(t, showingThen(ended(inMode(class("class", 30, view.Podium), view.Together)), func(h *harness) {
		h.wantText("Round 3 · The pigeons win: 12 of 20 caught.")
	}))
}

func TestALatecomerWhoHasAnsweredReadsTheRuleUntilTheyScore(t *testing.T) {
	v := asPupil(class("class", 30, view.Play))
	v.Mode, v.Quiz.Asked = view.Flee, 9
	v.Players[slices.IndexFunc(v.Players, func(p view.Player) bool { return p.Seat == v.Self })].Score = 0
	withScreen(t, showingThen(v, func(h *harness) {
		h.wantText("Catch a pigeon to become it.")
	}))
}
