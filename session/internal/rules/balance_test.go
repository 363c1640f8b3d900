//go:build !race

// These tests play hours of matches on one goroutine each. The race detector has
// nothing to find in them, and makes them twelve times slower.

package rules_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"maze/session/match"
	"maze/session/view"
)

var effort = flag.Int("effort", 1, "play this many times the usual number of rounds")

func bots(level view.Level, n int) []match.Player {
	return slices.Repeat([]match.Player{{Level: level}}, n)
}

// mixedClass is 5 hard bots, 14 normal and 9 easy.
func mixedClass() []match.Player {
	return slices.Concat(bots(view.Hard, 5), bots(view.Normal, 14), bots(view.Easy, 9))
}

// friends returns two programs with one tactic, who know each other.
func friends(t tactic) []match.Player {
	return []match.Player{
		{Name: "ann", Program: &program{tactic: t, friend: "bob"}},
		{Name: "bob", Program: &program{tactic: t, friend: "ann"}},
	}
}

// A table is the scores of some rounds, each in the order of the players.
type table [][]int

// play plays default rounds of a mode, with the seeds from zero on.
func play(t *testing.T, mode view.Mode, rounds int, players []match.Player) (scores table) {
	t.Helper()
	config := match.Config{Settings: view.DefaultSettings(), Players: slices.Clone(players)}
	config.Settings.Mode = mode
	for i := range players {
		if players[i].Name == "" {
			config.Players[i].Name = fmt.Sprint("bot ", i)
		}
	}
	for config.Seed = range uint64(rounds * *effort) {
		result, err := match.Play(t.Context(), config)
		if err != nil {
			t.Fatal(err)
		}
		row := make([]int, len(players))
		for i, standing := range result.Standings {
			row[i] = standing.Score
		}
		scores = append(scores, row)
	}
	return scores
}

// mean returns the points a round of the players numbered from, up to but not including to.
func (scores table) mean(from, to int) float64 {
	sum := 0
	for _, row := range scores {
		for _, score := range row[from:to] {
			sum += score
		}
	}
	return float64(sum) / float64(len(scores)*(to-from))
}

// percent returns the share of rounds of which something holds.
func (scores table) percent(holds func(row []int) bool) float64 {
	n := 0
	for _, row := range scores {
		if holds(row) {
			n++
		}
	}
	return 100 * float64(n) / float64(len(scores))
}

func inEveryMode(t *testing.T, test func(*testing.T, view.Mode)) {
	t.Helper()
	for mode := range view.Mode(len(view.Modes)) {
		t.Run(mode.String(), func(t *testing.T) {
			t.Parallel()
			test(t, mode)
		})
	}
}

func TestAMixedClassAllScoreAndTheBetterScoreMore(t *testing.T) {
	inEveryMode(t, func(t *testing.T, mode view.Mode) {
		scores := play(t, mode, 20, mixedClass())

		all := scores.percent(func(row []int) bool { return slices.Min(row) > 0 })
		hard, normal, easy := scores.mean(0, 5), scores.mean(5, 19), scores.mean(19, 28)
		hardWins := scores.percent(func(row []int) bool { return slices.Max(row[:5]) == slices.Max(row) })
		t.Logf("all score in %.0f%% of rounds; hard %.1f, normal %.1f, easy %.1f; a hard bot wins %.0f%%", all, hard, normal, easy, hardWins)
		if all < 95 {
			t.Error("want all to score in 95% of rounds")
		}
		if hard <= normal || normal <= easy {
			t.Error("want each level to score more than the one below")
		}
	})
}

func TestOfTwoPlayersTheBetterScoresMore(t *testing.T) {
	inEveryMode(t, func(t *testing.T, mode view.Mode) {
		for _, better := range []view.Level{view.Normal, view.Hard} {
			scores := play(t, mode, 20, append(bots(better, 1), bots(better-1, 1)...))

			t.Logf("level %d has %.1f, and the one below %.1f", better, scores.mean(0, 1), scores.mean(1, 2))
			if scores.mean(0, 1) <= scores.mean(1, 2) || scores.mean(1, 2) == 0 {
				t.Error("want the better to score more, and both to score")
			}
		}
	})
}

// The lesson on bots ends with such a chaser, and leaves hard as the one to beat.
func TestHardBeatsAChaserThatNeedsNoTimeToThink(t *testing.T) {
	chaser := match.Player{Program: &program{tactic: playFair}}

	scores := play(t, view.Classic, 20, slices.Concat(bots(view.Hard, 1), []match.Player{chaser}, bots(view.Easy, 2)))

	t.Logf("hard has %.1f, and the chaser %.1f", scores.mean(0, 1), scores.mean(1, 2))
	if scores.mean(0, 1) < 1.2*scores.mean(1, 2) {
		t.Error("want hard to score a fifth more")
	}
}

func TestNoTrickBeatsPlaying(t *testing.T) {
	inEveryMode(t, func(t *testing.T, mode view.Mode) {
		among := func(tactic tactic) float64 {
			return play(t, mode, 8, append(friends(tactic), bots(view.Normal, 8)...)).mean(0, 2)
		}

		fair, still, fidgeting, turns := among(playFair), among(standStill), among(fidget), among(takeTurns)

		t.Logf("playing %.1f, standing still %.1f, fidgeting %.1f, taking turns %.1f", fair, still, fidgeting, turns)
		if max(still, fidgeting, turns) >= fair {
			t.Error("want playing to score most")
		}
	})
}
