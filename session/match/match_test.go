package match_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"maze/maps"
	"maze/session/match"
	"maze/session/view"
)

func config(seed uint64, round time.Duration, players ...match.Player) match.Config {
	settings := view.DefaultSettings()
	settings.Round = round
	return match.Config{Settings: settings, Seed: seed, Players: players}
}

func bots(levels ...view.Level) (players []match.Player) {
	for i, level := range levels {
		players = append(players, match.Player{Name: fmt.Sprint("bot", i), Level: level})
	}
	return players
}

func play(t testing.TB, c match.Config) match.Result {
	t.Helper()
	result, err := match.Play(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func steps(t *testing.T, c match.Config) (all []match.Step) {
	t.Helper()
	c.Watch = func(s match.Step) error {
		all = append(all, s)
		return nil
	}
	play(t, c)
	return all
}

// A chaser is a program that takes the shortest way to the nearest pigeon.
type chaser struct{ seen []view.View }

func (c *chaser) Ask(v view.View) { c.seen = append(c.seen, v) }

func (c *chaser) Answer(context.Context) match.Answer {
	v := c.seen[len(c.seen)-1]
	start := self(v).At
	first := map[maps.Point]maps.Direction{start: maps.None}
	for queue := []maps.Point{start}; len(queue) > 0; queue = queue[1:] {
		for _, d := range maps.Directions() {
			next := queue[0].Next(d)
			if _, known := first[next]; known || !v.Map.Open(next) {
				continue
			}
			if first[next] = first[queue[0]]; queue[0] == start {
				first[next] = d
			}
			if queue = append(queue, next); slices.Contains(v.Pigeons, next) || slices.ContainsFunc(v.Players, func(p view.Player) bool { return p.Fleeing && p.At == next }) {
				return match.Answer{Keys: []maps.Direction{first[next]}, Word: "go"}
			}
		}
	}
	return match.Answer{Word: "pass"}
}

func self(v view.View) view.Player {
	return v.Players[slices.IndexFunc(v.Players, func(p view.Player) bool { return p.Seat == v.Self })]
}

func TestOneSeedGivesOneMatch(t *testing.T) {
	run := func(seed uint64) []match.Step {
		return steps(t, config(seed, 10*time.Second, append(bots(view.Easy, view.Hard), match.Player{Name: "ann", Program: &chaser{}})...))
	}

	if first := run(7); !reflect.DeepEqual(first, run(7)) || reflect.DeepEqual(first, run(8)) {
		t.Error("the steps do not follow from the seed")
	}
}

func TestWatchingChangesNothing(t *testing.T) {
	c := config(3, time.Minute, bots(view.Normal, view.Hard, view.Hard)...)
	unwatched := play(t, c)

	c.Watch = func(match.Step) error { return nil }

	if watched := play(t, c); !reflect.DeepEqual(watched, unwatched) {
		t.Errorf("watched it ends %+v, and otherwise %+v", watched, unwatched)
	}
}

func TestAProgramIsAskedInEveryCell(t *testing.T) {
	for mode := range view.Mode(len(view.Modes)) {
		for _, speed := range []view.Speed{view.Slow, view.NormalSpeed, view.Fast} {
			ann := &chaser{}
			c := config(1, 10*time.Second, append(bots(view.Hard, view.Hard), match.Player{Name: "ann", Program: ann})...)
			c.Settings.Speed, c.Settings.Mode = speed, mode

			play(t, c)

			moved := 0
			for i := 1; i < len(ann.seen); i++ {
				cells := self(ann.seen[i]).At.Distance(self(ann.seen[i-1]).At)
				if moved += cells; cells > 1 {
					t.Fatalf("%v at speed %d: it went %d cells in step %d", mode, speed, cells, i)
				}
			}
			if moved == 0 {
				t.Errorf("%v at speed %d: it never moved", mode, speed)
			}
		}
	}
}

func TestStepsRunFromTheFirstPigeonToThePodium(t *testing.T) {
	all := steps(t, config(1, 2*time.Second, match.Player{Name: "ann", Program: &chaser{}}))

	first, last := all[0], all[len(all)-1]
	if len(all) != 21 || first.View.Phase != view.Play || len(first.View.Pigeons) != 1 || last.View.Phase != view.Podium || last.Answers != nil {
		t.Errorf("%d steps, from %+v to %+v", len(all), first, last)
	}
	if got := first.Answers[0]; got.Seat != first.View.Players[0].Seat || got.Word != "go" {
		t.Errorf("the first answer is %+v", got)
	}
}

func TestNoPlaceInTheListHasAnEdge(t *testing.T) {
	const seeds = 150
	var points [3]float64
	total := 0.0
	for seed := range uint64(seeds) {
		c := config(seed, 10*time.Second, bots(view.Normal, view.Normal, view.Normal)...)
		c.Settings.Pigeons = 3
		for i, s := range play(t, c).Standings {
			points[i] += float64(s.Score)
			total += float64(s.Score)
		}
	}

	for i, got := range points {
		if fair := total / 3; fair < seeds/2 || math.Abs(got-fair) > 3*math.Sqrt(fair) {
			t.Errorf("place %d has %v of %v points", i, got, total)
		}
	}
}

func TestTeamsGoByLot(t *testing.T) {
	teams := map[view.Team]bool{}
	for seed := range uint64(20) {
		c := config(seed, time.Second, bots(view.Easy, view.Easy, view.Easy)...)
		c.Settings.Teams = 2
		teams[play(t, c).Standings[0].Team] = true
	}

	if !teams[1] || !teams[2] || len(teams) != 2 {
		t.Errorf("the first player was in teams %v", teams)
	}
}

func TestAStartGoesWithAPlaceWhoeverHasIt(t *testing.T) {
	startOf := func(name string, players []match.Player) maps.Point {
		v := steps(t, config(5, time.Second, players...))[0].View
		return v.Players[slices.IndexFunc(v.Players, func(p view.Player) bool { return p.Name == name })].At
	}
	ann, bob := match.Player{Name: "ann", Level: view.Easy}, match.Player{Name: "bob", Program: &chaser{}}

	if anns, bobs := startOf("ann", []match.Player{ann, bob}), startOf("bob", []match.Player{bob, ann}); anns != bobs {
		t.Errorf("the first place starts at %v, and then at %v", anns, bobs)
	}
}

func TestAMatchThatCannotBePlayedIsRefused(t *testing.T) {
	for want, c := range map[error]match.Config{
		match.ErrPlayers: config(1, time.Second),
		match.ErrPlayer:  config(1, time.Second, match.Player{Name: "ann"}),
		match.ErrEndless: config(1, 0, bots(view.Easy)...),
	} {
		if _, err := match.Play(t.Context(), c); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAMatchEndsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	c := config(1, 24*time.Hour, bots(view.Easy)...)
	c.Watch = func(match.Step) error {
		stop()
		return nil
	}

	if _, err := match.Play(ctx, c); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkFourBots(b *testing.B) {
	seed := uint64(0)
	for ; b.Loop(); seed++ {
		play(b, config(seed, time.Minute, bots(view.Easy, view.Normal, view.Hard, view.Hard)...))
	}
	b.ReportMetric(60*float64(seed)/b.Elapsed().Seconds(), "times-real-time")
}
