package pigeon

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"maze/maps"
	"maze/session/internal/flood"
)

const (
	ms   = time.Millisecond
	pace = 100 * ms

	twoCells = "####\n#..#\n####"
)

func drawn(tb testing.TB, drawing string) *maps.Map {
	tb.Helper()
	m, _, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func generated(tb testing.TB, width int, seed uint64) *maps.Map {
	tb.Helper()
	m, err := maps.Generate(width, 21, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// hall returns a walled square of open floor.
func hall(tb testing.TB, side int) *maps.Map {
	wall := strings.Repeat("#", side) + "\n"
	return drawn(tb, wall+strings.Repeat("#"+strings.Repeat(".", side-2)+"#\n", side-2)+wall)
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func scatter(m *maps.Map, n int, rng *rand.Rand) []maps.Point {
	cells := make([]maps.Point, n)
	for i := range cells {
		cells[i] = m.Cell(rng.IntN(m.Floor()))
	}
	return cells
}

func wander(m *maps.Map, runners []maps.Point, rng *rand.Rand) {
	for i, p := range runners {
		if next := flood.Around(p)[rng.IntN(4)]; m.Open(next) {
			runners[i] = next
		}
	}
}

func stepsBetween(m *maps.Map, to maps.Point, from ...maps.Point) int {
	var f flood.Field
	f.Spread(m, m.Floor(), from...)
	steps, _ := f.Steps(to)
	return steps
}

// A chase is one pigeon among three wandering runners who never catch it.
type chase struct {
	*Planner
	rng  *rand.Rand
	now  time.Duration
	at   []maps.Point
	plan Plan
}

func newChase(m *maps.Map, seed uint64) *chase {
	c := &chase{Planner: NewPlanner(m, pace), rng: seeded(seed), now: time.Hour + 1234567}
	c.at = scatter(m, 3, c.rng)
	c.plan = c.Hatch(c.now, c.at, nil, c.rng)
	return c
}

func (c *chase) tick() (before Plan, tail []byte) {
	c.now += Reaction + 777
	wander(c.m, c.at, c.rng)
	c.Observe(c.at)
	before = c.plan
	tail, _ = c.Redraw(c.now, &c.plan, c.rng)
	return before, tail
}

// chased calls check after each change of plan, in half a minute on each of
// several maps, down to the smallest.
func chased(t *testing.T, check func(c *chase, before Plan, tail []byte)) {
	t.Helper()
	changes := 0
	for seed, m := range []*maps.Map{drawn(t, twoCells), hall(t, 4), hall(t, 30), drawn(t, corridor), generated(t, 29, 1), generated(t, 57, 2)} {
		c := newChase(m, uint64(seed))
		for range 300 {
			if before, tail := c.tick(); tail != nil {
				check(c, before, tail)
				changes++
			}
		}
	}
	if changes < 50 {
		t.Fatalf("only %d changes of plan were checked", changes)
	}
}

func TestRedrawnPlanIsPossible(t *testing.T) {
	chased(t, func(c *chase, _ Plan, _ []byte) { wantPossible(t, c.m, &c.plan) })
}

func TestRedrawKeepsTheLastFourSecondsAndTheNext300ms(t *testing.T) {
	chased(t, func(c *chase, before Plan, _ []byte) {
		for at := c.now + 300*ms; at >= c.now-4*time.Second; at -= 10 * ms {
			if got, want := c.plan.At(at), before.At(at); got != want {
				t.Fatalf("%v from now the pigeon was moved from %v to %v", at-c.now, want, got)
			}
		}
	})
}

func TestPlanStaysShort(t *testing.T) {
	chased(t, func(c *chase, _ Plan, _ []byte) {
		if c.plan.End() > c.now+horizon || len(c.plan.moves) > 102 {
			t.Fatalf("the plan has %d moves and ends in %v", len(c.plan.moves), c.plan.End()-c.now)
		}
	})
}

func TestPlanThatRanOutLongAgoResumesInTheFuture(t *testing.T) {
	c := newChase(hall(t, 60), 1)
	c.now += 24 * time.Hour

	before, tail := c.tick()

	if tail == nil || c.plan.At(c.now+final) != before.At(c.now) || c.plan.End() < c.now+reserve {
		t.Errorf("at %v the plan is %v", c.now, c.plan)
	}
}

func TestPigeonTurnsFromARunnerOnItsWay(t *testing.T) {
	wall := strings.Repeat("#", 62)
	m := drawn(t, wall+"\n#"+strings.Repeat(".", 60)+"#\n"+wall)
	pl, plan := NewPlanner(m, pace), Plan{moves: []Move{{0, maps.Point{X: 30, Y: 1}}}}
	pl.Observe([]maps.Point{{X: 25, Y: 1}})
	pl.Redraw(0, &plan, seeded(1))
	east := plan.At(plan.End()).X

	pl.Observe([]maps.Point{{X: 42, Y: 1}})
	pl.Redraw(Reaction, &plan, seeded(1))

	if west := plan.At(plan.End()).X; east <= 42 || west >= 30 {
		t.Errorf("from column 30 it made for %d and then %d", east, west)
	}
}

func TestPigeonShunsADeadEnd(t *testing.T) {
	m := drawn(t, `
#########################
######..................#
######.##.###############
######....###############
#########.###############
#########.###############
#########.###############
#########.###############
#########.###############
#########.###############
#########################`)
	for seed := range uint64(20) {
		pl, plan := NewPlanner(m, pace), Plan{moves: []Move{{0, maps.Point{X: 9, Y: 1}}}}
		pl.Observe([]maps.Point{{X: 9, Y: 9}})

		pl.Redraw(0, &plan, seeded(seed))

		if end := plan.At(plan.End()); end.X > 9 {
			t.Fatalf("seed %d: it made for %v", seed, end)
		}
	}
}

func TestPigeonMakesForWhereNoOtherDoes(t *testing.T) {
	wall := strings.Repeat("#", 62)
	m := drawn(t, wall+"\n#"+strings.Repeat(".", 60)+"#\n"+wall)
	for seed := range uint64(20) {
		pl, start := NewPlanner(m, pace), Plan{moves: []Move{{0, maps.Point{X: 30, Y: 1}}}}
		flock := []Plan{start, start}
		pl.ObserveFlock(flock)

		pl.Redraw(0, &flock[0], seeded(seed))
		pl.Redraw(0, &flock[1], seeded(seed))

		if a, b := flock[0].At(horizon), flock[1].At(horizon); a.Distance(b) < territory {
			t.Fatalf("seed %d: they made for %v and %v", seed, a, b)
		}
	}
}

func TestPigeonHatchesAwayFromTheFlock(t *testing.T) {
	m, runner := hall(t, 30), maps.Point{X: 15, Y: 15}
	for seed := range uint64(20) {
		for _, near := range []*maps.Point{nil, &runner} {
			pl := NewPlanner(m, pace)
			first := pl.Hatch(0, []maps.Point{runner}, near, seeded(seed))
			pl.ObserveFlock([]Plan{first})

			second := pl.Hatch(0, []maps.Point{runner}, near, seeded(seed))

			if first.At(0).Distance(second.At(0)) < territory {
				t.Fatalf("seed %d: they hatched at %v and %v", seed, first.At(0), second.At(0))
			}
		}
	}
}

func TestACrowdedFlockHatchesInNobodysLap(t *testing.T) {
	m, runners := hall(t, 12), []maps.Point{{X: 1, Y: 1}, {X: 10, Y: 10}}
	for _, near := range []*maps.Point{nil, &runners[0]} {
		pl, rng := NewPlanner(m, pace), seeded(1)
		var flock []Plan

		for range 30 {
			flock = append(flock, pl.Hatch(0, runners, near, rng))
			pl.ObserveFlock(flock)
		}

		for _, plan := range flock {
			if at := plan.At(0); min(at.Distance(runners[0]), at.Distance(runners[1])) < lap {
				t.Fatalf("one hatched at %v", at)
			}
		}
	}
}

func TestPigeonTiresInProportionToThePace(t *testing.T) {
	for _, c := range []struct{ pace, age, want time.Duration }{
		{100 * ms, 0, 100 * ms},
		{100 * ms, 10 * time.Second, 130 * ms},
		{100 * ms, 24 * time.Hour, 400 * ms},
		{140 * ms, 10 * time.Second, 182 * ms},
		{75 * ms, time.Hour, 300 * ms},
	} {
		if got := NewPlanner(nil, c.pace).stepTime(c.age); got != c.want {
			t.Errorf("at pace %v and age %v a step takes %v, want %v", c.pace, c.age, got, c.want)
		}
	}
}

func TestPigeonHatchesFarFromEveryone(t *testing.T) {
	for seed := range uint64(50) {
		m, rng := generated(t, 29, seed), seeded(seed)
		runners := scatter(m, 4, rng)

		plan := NewPlanner(m, pace).Hatch(0, runners, nil, rng)

		if steps := stepsBetween(m, plan.At(0), runners...); steps < 10 {
			t.Errorf("seed %d: it is %d steps from a runner", seed, steps)
		}
	}
}

func TestPigeonHatchesNearTheChosenRunner(t *testing.T) {
	for seed := range uint64(50) {
		m, rng := generated(t, 57, seed), seeded(seed)
		runners := scatter(m, 30, rng)

		plan := NewPlanner(m, pace).Hatch(0, runners, &runners[0], rng)

		if steps := stepsBetween(m, plan.At(0), runners[0]); steps < 5 || steps > 14 {
			t.Errorf("seed %d: it is %d steps from the runner", seed, steps)
		}
	}
}

func TestPigeonHatchesOnTheFloorOfAnyMap(t *testing.T) {
	for _, m := range []*maps.Map{drawn(t, twoCells), hall(t, 4), drawn(t, corridor)} {
		for _, runners := range [][]maps.Point{nil, scatter(m, 250, seeded(1)), {{X: -5, Y: 4000}}} {
			for _, near := range []*maps.Point{nil, {X: 1, Y: 1}, {X: -1}} {
				plan := NewPlanner(m, pace).Hatch(0, runners, near, seeded(1))

				wantPossible(t, m, &plan)
			}
		}
	}
}

// BenchmarkSearch is the host's work for each 100 ms: one Observe, and a Redraw
// of each pigeon. The pigeons stay young, when they search farthest.
func BenchmarkSearch(b *testing.B) {
	square, err := maps.Generate(101, 101, 1)
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name             string
		m                *maps.Map
		runners, pigeons int
	}{
		{"maze", maps.Random(30, 1), 30, 4},
		{"maze", maps.Random(250, 1), 250, 32},
		{"maze101", square, 250, 64},
		{"hall256", hall(b, 256), 30, 4},
		{"hall1024", hall(b, 1024), 30, 4},
		{"hall1024", hall(b, 1024), 250, 32},
	} {
		b.Run(fmt.Sprintf("%s/%d", c.name, c.runners), func(b *testing.B) {
			pl, rng, now := NewPlanner(c.m, pace), seeded(1), time.Duration(0)
			runners, plans := scatter(c.m, c.runners, rng), make([]Plan, c.pigeons)
			for i := range plans {
				plans[i] = pl.Hatch(now, runners, nil, rng)
			}
			pl.ObserveFlock(plans)
			b.ReportAllocs()
			for b.Loop() {
				now += Reaction
				wander(c.m, runners, rng)
				pl.Observe(runners)
				for i := range plans {
					if pl.Redraw(now, &plans[i], rng); now-plans[i].born > 10*time.Second {
						plans[i] = pl.Hatch(now, runners, nil, rng)
					}
				}
			}
		})
	}
}
