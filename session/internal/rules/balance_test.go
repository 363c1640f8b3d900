//go:build !race

// These tests play hours of matches on one goroutine each. The race detector has
// nothing to find in them, and makes them twelve times slower.

package rules_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"maze/maps"
	"maze/session/internal/flood"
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
func play(t *testing.T, mode view.Mode, rounds int, players []match.Player) table {
	t.Helper()
	config := match.Config{Settings: view.DefaultSettings(), Players: players}
	config.Settings.Mode = mode
	return playMatches(t, config, rounds)
}

func playMatches(t *testing.T, config match.Config, rounds int) (scores table) {
	t.Helper()
	config.Players = slices.Clone(config.Players)
	for i, player := range config.Players {
		if player.Name == "" {
			config.Players[i].Name = fmt.Sprint("bot ", i)
		}
	}
	for config.Seed = range uint64(rounds * *effort) {
		result, err := match.Play(t.Context(), config)
		if err != nil {
			t.Fatal(err)
		}
		row := make([]int, len(config.Players))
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
	chaser := match.Player{Program: &program{tactic: chase}}

	scores := play(t, view.Classic, 60, slices.Concat(bots(view.Hard, 1), []match.Player{chaser}, bots(view.Easy, 2)))

	t.Logf("hard has %.1f, and the chaser %.1f", scores.mean(0, 1), scores.mean(1, 2))
	if scores.mean(0, 1) < 1.2*scores.mean(1, 2) {
		t.Error("want hard to score a fifth more")
	}
}

// amongBots returns the points a round of each of two friends with a tactic, among 8 normal bots.
func amongBots(t *testing.T, mode view.Mode, tactic tactic) float64 {
	t.Helper()
	return play(t, mode, 8, append(friends(tactic), bots(view.Normal, 8)...)).mean(0, 2)
}

func TestNoTrickBeatsPlaying(t *testing.T) {
	inEveryMode(t, func(t *testing.T, mode view.Mode) {
		fair := amongBots(t, mode, playFair)
		still, fidgeting, turns := amongBots(t, mode, standStill), amongBots(t, mode, fidget), amongBots(t, mode, takeTurns)

		t.Logf("playing %.1f, standing still %.1f, fidgeting %.1f, taking turns %.1f", fair, still, fidgeting, turns)
		if max(still, fidgeting, turns) >= fair {
			t.Error("want playing to score most")
		}
		if mode != view.Together {
			return
		}
		// Two who both run straight at the nearest pigeon soon run as a pair, which closes only one way out.
		pair := amongBots(t, mode, chase)
		t.Logf("running as a pair %.1f", pair)
		if turns >= pair || fair < 1.5*pair {
			t.Error("want taking turns to lose even to that, and cornering to score half as much again")
		}
	})
}

// heaped reports that some pigeon has two others within two steps. In flee, the pigeons are players.
func heaped(v view.View, field *flood.Field) bool {
	pigeons := slices.Clone(v.Pigeons)
	for _, p := range v.Players {
		if p.Fleeing {
			pigeons = append(pigeons, p.At)
		}
	}
	return slices.ContainsFunc(pigeons, func(p maps.Point) bool {
		field.Spread(v.Map, 2, p)
		near := 0
		for _, q := range pigeons {
			if !field.Fresh(q) {
				near++
			}
		}
		return near >= 3
	})
}

func TestPigeonsAreSeldomHeapedInAClass(t *testing.T) {
	mazes := []string{view.RandomMap}
	for _, builtin := range maps.Builtins() {
		mazes = append(mazes, builtin.Name)
	}
	inEveryMode(t, func(t *testing.T, mode view.Mode) {
		for _, maze := range mazes {
			var field flood.Field
			var steps, heaps float64
			config := match.Config{Settings: view.DefaultSettings(), Players: mixedClass()}
			config.Settings.Mode, config.Settings.Map, config.Settings.Round = mode, maze, time.Minute
			config.Watch = func(step match.Step) error {
				if steps++; heaped(step.View, &field) {
					heaps++
				}
				return nil
			}

			playMatches(t, config, 1)

			t.Logf("%s: heaped %.1f%% of the time", maze, 100*heaps/steps)
			if heaps >= steps/10 {
				t.Error("want under 10%")
			}
		}
	})
}
