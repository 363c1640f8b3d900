package run

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestHonestClientAlwaysPasses(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		pace := []time.Duration{75 * ms, 100 * ms, 140 * ms}[seed%3]
		var p Pace
		var offset, arrives time.Duration
		for i := range 2000 {
			taken := time.Duration(i)*pace + 400*time.Microsecond
			if rng.IntN(10) == 0 {
				offset = time.Duration(rng.IntN(120)-60) * ms
			}
			arrives = max(arrives, taken+time.Duration(rng.IntN(100))*ms)
			if rng.IntN(60) == 0 {
				arrives = max(arrives, taken+3*time.Second) // a silence
			}

			if !p.Allow(arrives, (taken + offset).Round(ms), pace) {
				t.Fatalf("seed %d: step %d was refused", seed, i)
			}
		}
	}
}

func TestOldBacklogPassesAndSoDoesWhatFollows(t *testing.T) {
	var p Pace
	for i := range time.Duration(130) {
		now, stamp := time.Minute, i*pace
		if i > 30 {
			now += (i - 31) * pace
			stamp = now
		}

		if !p.Allow(now, stamp, pace) {
			t.Fatalf("step %d was refused", i)
		}
	}
}

func TestLiarGainsOnlyAConstant(t *testing.T) {
	const start, span = time.Hour, time.Minute
	for name, c := range map[string]struct {
		stamp func(now time.Duration, taken int) time.Duration
		gain  int
	}{
		"true stamps":   {func(now time.Duration, _ int) time.Duration { return now }, 2},
		"future stamps": {func(_ time.Duration, n int) time.Duration { return start + time.Duration(n)*pace }, 2},
		"close stamps":  {func(_ time.Duration, n int) time.Duration { return start + time.Duration(n)*(pace-ms) }, 2},
		"old stamps":    {func(_ time.Duration, n int) time.Duration { return time.Duration(n) * pace }, 36},
	} {
		t.Run(name, func(t *testing.T) {
			var p Pace
			taken := 0

			for now := start; now < start+span; now += ms {
				if p.Allow(now, c.stamp(now, taken), pace) {
					taken++
				}
			}

			if gain := taken - int(span/pace); gain > c.gain {
				t.Errorf("it gained %d steps, want at most %d", gain, c.gain)
			}
		})
	}
}

func TestPaceStartsAgainOnAnEarlierClock(t *testing.T) {
	var p Pace
	p.Allow(time.Hour, time.Hour, pace)

	if !p.Allow(time.Second, time.Second, pace) {
		t.Error("the step was refused")
	}
}
