//go:build !race

// These tests play some twenty hours of rounds on one goroutine. The race
// detector has nothing to find in them, and makes them twelve times slower.

package netgame

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"maze/maps"
	"maze/session/internal/bot"
	"maze/session/internal/client"
	"maze/session/view"
)

var effort = flag.Int("effort", 1, "play this many times the usual number of rounds")

// rounds returns the number of rounds to play where n is usual.
func rounds(n int) uint64 { return uint64(n * *effort) }

// chases sums up the catches of many rounds.
type chases struct {
	ages   []time.Duration
	total  time.Duration
	headOn int
	oldest time.Duration
}

func (c *chases) add(r outcome) {
	c.oldest = max(c.oldest, r.oldest)
	for _, catch := range r.catches {
		c.ages, c.total = append(c.ages, catch.age), c.total+catch.age
		if catch.headOn {
			c.headOn++
		}
	}
	slices.Sort(c.ages)
}

func (c *chases) mean() float64         { return c.total.Seconds() / float64(len(c.ages)) }
func (c *chases) median() time.Duration { return c.ages[len(c.ages)/2] }

func TestPigeonReallyFlees(t *testing.T) {
	for name, mind := range map[string]func(uint64) client.Mind{
		"chaser":     func(uint64) client.Mind { return newChaser() },
		"normal bot": func(seed uint64) client.Mind { return bot.New(bot.Normal, seed) },
	} {
		t.Run(name, func(t *testing.T) {
			var fleeing, walked chases
			for seed := range rounds(30) {
				fleeing.add(play(t, round(t, seed, mind(seed))))
				r := round(t, seed, mind(seed))
				r.mode = walking{t: t}
				walked.add(play(t, r))
			}

			ratio := fleeing.mean() / walked.mean()
			headOn := 100 * float64(fleeing.headOn) / float64(len(fleeing.ages))
			t.Logf("%d catches: %.2f times a walker's life, %.1f%% head-on (walker %d%%), median %v, longest %v",
				len(fleeing.ages), ratio, headOn, 100*walked.headOn/len(walked.ages), fleeing.median(), fleeing.oldest)
			if ratio < 1.8 {
				t.Error("want at least 1.8 times a walker's life")
			}
			if headOn >= 5 {
				t.Error("want under 5% head-on")
			}
			if m := fleeing.median(); m < 8*time.Second || m > 20*time.Second {
				t.Error("want a median of 8 to 20 s")
			}
			if fleeing.oldest > time.Minute {
				t.Error("want none over 60 s")
			}
		})
	}
}

func TestHostingIsNoAdvantage(t *testing.T) {
	for _, delay := range []time.Duration{50 * ms, 80 * ms} {
		t.Run(delay.String(), func(t *testing.T) {
			var near, far int
			for seed := range rounds(80) {
				r := round(t, seed+uint64(delay), newChaser(), newChaser())
				r.mode = byChance{}
				r.entrants[1].start, r.entrants[1].delay = r.entrants[0].start, delay
				scores := play(t, r).scores
				near, far = near+scores[0], far+scores[1]
			}

			share := 100 * float64(near) / float64(near+far)
			t.Logf("the host's player took %.1f%% of %d catches", share, near+far)
			if !(45 <= share && share <= 55) {
				t.Error("want 45 to 55%")
			}
		})
	}
}

func TestEachPlayerClearlyOutscoresTheOneBelow(t *testing.T) {
	minds := map[string]func(uint64) client.Mind{
		"easy":     func(seed uint64) client.Mind { return bot.New(bot.Easy, seed) },
		"normal":   func(seed uint64) client.Mind { return bot.New(bot.Normal, seed) },
		"hard":     func(seed uint64) client.Mind { return bot.New(bot.Hard, seed) },
		"beginner": func(seed uint64) client.Mind { return newBeginner(seed) },
	}
	for _, pair := range [][2]string{{"normal", "easy"}, {"hard", "normal"}, {"beginner", "easy"}} {
		t.Run(fmt.Sprintf("%s over %s", pair[0], pair[1]), func(t *testing.T) {
			var better, worse int
			for seed := range rounds(90) {
				scores := play(t, round(t, seed, minds[pair[0]](seed), minds[pair[1]](seed))).scores
				better, worse = better+scores[0], worse+scores[1]
			}

			t.Logf("%d to %d, or %.1f times", better, worse, float64(better)/float64(worse))
			if worse == 0 || 2*better < 3*worse {
				t.Error("want at least 1.5 times the score, and both to score")
			}
		})
	}
}

// beginnerWins returns the per cent of rounds that a beginner wins outright, against the bots of some settings.
func beginnerWins(t *testing.T, settings view.Settings) float64 {
	t.Helper()
	won := 0
	for seed := range rounds(40) {
		minds := []client.Mind{newBeginner(seed)}
		for i := range uint64(settings.Bots) {
			minds = append(minds, bot.New(bot.Level(settings.BotLevel), seed<<8|i))
		}
		m, _ := maps.ForPlayers(len(minds), seed)
		r := roundOn(m, seed, minds...)
		r.settings.Pigeons = settings.Pigeons
		if scores := play(t, r).scores; scores[0] > slices.Max(scores[1:]) {
			won++
		}
	}
	return 100 * float64(won) / float64(rounds(40))
}

func TestABeginnerSometimesBeatsTheBotsOnOffer(t *testing.T) {
	settings := view.DefaultSettings()
	settings.AddCompany()

	wins := beginnerWins(t, settings)

	t.Logf("the beginner won %.0f%% of rounds", wins)
	if wins < 20 || wins > 80 {
		t.Error("want 20 to 80%")
	}
}

func TestPlansFor32PigeonsFitTheirBudget(t *testing.T) {
	const seconds = 20
	r := roundOn(maps.Random(250, 1), 1, mixedBots(250)...)
	r.settings.Pigeons, r.settings.Round = 32, seconds*time.Second

	result := play(t, r)

	t.Logf("%d bytes a second, with %d catches", result.planBytes/seconds, len(result.catches))
	if result.planBytes/seconds > 2000 {
		t.Error("want at most 2 kB/s")
	}
}

func TestEveryBuiltInMapGivesAChaseThatEnds(t *testing.T) {
	for _, builtin := range maps.Builtins() {
		m, _ := maps.Named(builtin.Name)
		var c chases

		for seed := range rounds(1) {
			c.add(play(t, roundOn(m, seed, bot.New(bot.Normal, seed))))
		}

		if c.oldest > time.Minute {
			t.Fatalf("%s: a pigeon lasted %v", builtin.Name, c.oldest)
		}
		t.Logf("%s: median %v, longest %v", builtin.Name, c.median(), c.oldest)
	}
}

// stalledTwin returns, in per cent, how many of the touches that a stalling player saw
// earned a point, and that player's share of the points against a wired twin.
func stalledTwin(t testing.TB, seeds uint64) (counted, share float64) {
	var touches, points, wired, stalled int
	for seed := range seeds {
		alone := round(t, seed, nil, newChaser())
		alone.entrants[1].stalls = true
		o := play(t, alone)
		touches, points = touches+len(o.touches), points+o.scores[1]

		twins := round(t, seed, newChaser(), newChaser())
		twins.mode, twins.entrants[1].start, twins.entrants[1].stalls = byChance{}, twins.entrants[0].start, true
		o = play(t, twins)
		wired, stalled = wired+o.scores[0], stalled+o.scores[1]
	}
	return 100 * float64(points) / float64(touches), 100 * float64(stalled) / float64(wired+stalled)
}

func TestStallsCostNoPoints(t *testing.T) {
	counted, share := stalledTwin(t, rounds(60))

	t.Logf("%.1f%% of touches counted, and the share against a wired twin was %.1f%%", counted, share)
	if counted < 99 || share < 45 || share > 55 {
		t.Error("want 99% counted, and a share of 45 to 55%")
	}
}

func BenchmarkStalledTwin(b *testing.B) {
	for b.Loop() {
		counted, share := stalledTwin(b, 200)
		b.ReportMetric(counted, "touches-counted-%")
		b.ReportMetric(share, "stalled-share-%")
	}
}
