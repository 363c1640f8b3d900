package run

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"maze/maps"
)

const (
	ms   = time.Millisecond
	pace = 100 * ms
)

func drawn(t *testing.T, drawing string) *maps.Map {
	t.Helper()
	m, _, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func corridor(t *testing.T, length int) *maps.Map {
	wall := strings.Repeat("#", length+2)
	return drawn(t, wall+"\n#"+strings.Repeat(".", length)+"#\n"+wall)
}

func generated(t *testing.T, seed uint64) *maps.Map {
	t.Helper()
	m, err := maps.Generate(29, 21, seed)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

const ladder = `
###########
#.........#
###.###.###
#.........#
###########`

// A runner is steered from the top left of a map, with time passing by the millisecond.
type runner struct {
	Steering
	m      *maps.Map
	now    time.Duration
	at     maps.Point
	stamps []time.Duration
}

func runnerIn(m *maps.Map) *runner { return &runner{m: m, at: m.Cell(0), now: time.Hour} }

func (r *runner) step() {
	for {
		d, stamp, ok := r.Step(r.now, r.m, r.at, pace)
		if !ok {
			return
		}
		r.at, r.stamps = r.at.Next(d), append(r.stamps, stamp)
	}
}

func (r *runner) press(d maps.Direction, thenWait time.Duration) {
	r.Press(r.now, d)
	r.step()
	r.wait(thenWait)
}

// wait calls Step only when Due says to.
func (r *runner) wait(span time.Duration) {
	for range span / ms {
		r.now += ms
		if due, ok := r.Due(); ok && due <= r.now {
			r.step()
		}
	}
}

func (r *runner) wantAt(t *testing.T, x, y int) {
	t.Helper()
	if r.at != (maps.Point{X: x, Y: y}) {
		t.Errorf("the runner is at %v, want {%d %d}", r.at, x, y)
	}
}

func TestMoveStopsAtWallsAndNeedsADirection(t *testing.T) {
	m, from := drawn(t, ladder), maps.Point{X: 1, Y: 1}
	for d := range maps.Direction(8) {
		to, ok := Move(m, from, d)

		if ok != (d == maps.Right) || ok != (to != from) {
			t.Errorf("direction %d gives %v, %v", d, to, ok)
		}
	}
}

func TestFirstStepIsOnThePress(t *testing.T) {
	r := runnerIn(drawn(t, ladder))

	r.press(maps.Right, 0)

	r.wantAt(t, 2, 1)
}

func TestRunnerRestsAsItReachesAWall(t *testing.T) {
	r := runnerIn(drawn(t, ladder))

	r.press(maps.Right, 7*pace)

	r.wantAt(t, 9, 1)
	if _, due := r.Due(); due || r.Heading() != maps.None {
		t.Errorf("a step is due: %v; heading %d", due, r.Heading())
	}
}

func TestTurns(t *testing.T) {
	type key struct {
		way  maps.Direction
		wait time.Duration
	}
	const up, right, down, left = maps.Up, maps.Right, maps.Down, maps.Left
	for name, c := range map[string]struct {
		keys []key
		x, y int
	}{
		"an early turn is taken at the next opening":  {[]key{{right, 210 * ms}, {down, time.Second}}, 7, 3},
		"two quick turns both happen":                 {[]key{{right, 110 * ms}, {down, 20 * ms}, {left, time.Second}}, 1, 3},
		"two quick turns both happen, a cell early":   {[]key{{right, 10 * ms}, {down, 20 * ms}, {left, time.Second}}, 1, 3},
		"a quick sidestep happens":                    {[]key{{right, 110 * ms}, {down, 20 * ms}, {right, time.Second}}, 9, 3},
		"a later key replaces a waiting turn":         {[]key{{right, 210 * ms}, {down, 300 * ms}, {left, time.Second}}, 1, 1},
		"the heading's key cancels a waiting turn":    {[]key{{right, 210 * ms}, {down, 260 * ms}, {right, time.Second}}, 9, 1},
		"a blocked key barely delays the next":        {[]key{{right, 10 * ms}, {up, 10 * ms}, {left, 290 * ms}}, 3, 1},
		"space stops the runner and its waiting turn": {[]key{{right, 110 * ms}, {down, 10 * ms}, {maps.None, time.Second}}, 3, 1},
		"a key into a wall is not kept at rest":       {[]key{{down, 10 * ms}, {right, time.Second}}, 9, 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := runnerIn(drawn(t, ladder))

			for _, k := range c.keys {
				r.press(k.way, k.wait)
			}

			r.wantAt(t, c.x, c.y)
		})
	}
}

func TestMashedKeysDoNotPlayOutLate(t *testing.T) {
	for seed := range uint64(100) {
		r, rng := runnerIn(corridor(t, 100)), rand.New(rand.NewPCG(seed, 0))
		for range 30 {
			r.press(maps.Directions()[rng.IntN(4)], time.Duration(rng.IntN(20))*ms)
		}
		r.press(maps.Right, 3*pace)
		from := r.at

		r.wait(10 * pace)

		r.wantAt(t, from.X+10, 1)
	}
}

func TestHoldingAKeyIsNoFasterThanTappingIt(t *testing.T) {
	const span = 3 * time.Second
	for _, repeat := range []time.Duration{span, 500 * ms, 100 * ms, 75 * ms, 30 * ms, 8 * ms, ms} {
		r := runnerIn(corridor(t, 100))

		for range span / repeat {
			r.press(maps.Right, repeat)
		}

		r.wantAt(t, 32, 1)
	}
}

func TestNoKeysBringStepsCloserThanThePace(t *testing.T) {
	for seed := range uint64(20) {
		r, rng := runnerIn(generated(t, seed)), rand.New(rand.NewPCG(seed, 0))

		for range 500 {
			r.press(maps.Direction(rng.IntN(5)), time.Duration(rng.IntN(90))*ms)
		}

		if len(r.stamps) < 50 {
			t.Fatalf("seed %d: only %d steps", seed, len(r.stamps))
		}
		for i, stamp := range r.stamps[1:] {
			if gap := stamp - r.stamps[i]; gap < pace {
				t.Fatalf("seed %d: two steps are %v apart", seed, gap)
			}
		}
	}
}

func TestLateCallsKeepTheCadence(t *testing.T) {
	r := runnerIn(corridor(t, 100))
	r.press(maps.Right, 0)

	for range 10 {
		r.now += 170 * ms
		r.step()
	}

	if n := len(r.stamps); n != 18 || r.stamps[n-1]-r.stamps[0] != 17*pace {
		t.Errorf("the stamps are %v", r.stamps)
	}
}

func TestStallOrNewClockGivesOneStep(t *testing.T) {
	for _, jump := range []time.Duration{time.Second, time.Hour, -time.Minute} {
		r := runnerIn(corridor(t, 100))
		r.press(maps.Right, 0)

		r.now += jump
		r.step()

		r.wantAt(t, 3, 1)
	}
}
