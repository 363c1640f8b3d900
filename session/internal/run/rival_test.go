package run

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"maze/maps"
)

func cell(x, y int) maps.Point { return maps.Point{X: x, Y: y} }

func TestRivalAppearsWhereItIsFirstHeard(t *testing.T) {
	var r Rival

	r.Hear(0, cell(1, 1), maps.None)

	if got := r.At(0, corridor(t, 40), pace); got != cell(1, 1) {
		t.Errorf("it is drawn at %v", got)
	}
}

func TestRivalMovesToANeighbourAtOnce(t *testing.T) {
	m := corridor(t, 40)
	var r Rival
	for x := 1; x < 5; x++ {
		r.Hear(0, cell(x, 1), maps.Right)

		if got := r.At(0, m, pace); got != cell(x, 1) {
			t.Errorf("it is drawn at %v, want column %d", got, x)
		}
	}
}

func TestRivalCatchesUpAlongTheFloorOneCellAFrame(t *testing.T) {
	m := drawn(t, ladder)
	var r Rival
	r.Place(0, cell(2, 1))
	r.Hear(0, cell(2, 3), maps.None)

	var got []maps.Point
	for frame := range time.Duration(5) {
		r.At(frame*30*ms, m, pace) // asking twice must not hurry it
		got = append(got, r.At(frame*30*ms, m, pace))
	}

	if want := []maps.Point{cell(3, 1), cell(3, 2), cell(3, 3), cell(2, 3), cell(2, 3)}; !slices.Equal(got, want) {
		t.Errorf("it is drawn at %v, want %v", got, want)
	}
}

func TestRivalFarBehindJumps(t *testing.T) {
	var r Rival
	r.Place(0, cell(1, 1))

	r.Hear(0, cell(30, 1), maps.None)

	if got := r.At(0, corridor(t, 40), pace); got != cell(30, 1) {
		t.Errorf("it is drawn at %v", got)
	}
}

func TestSilentRivalRunsOnThenFreezes(t *testing.T) {
	for length, want := range map[int]int{40: 6, 3: 3} {
		m := corridor(t, length)
		var r Rival
		r.Hear(0, cell(1, 1), maps.Right)

		for now := time.Duration(0); now < 5*time.Second; now += 30 * ms {
			if got := r.At(now, m, pace); now > 700*ms && got != cell(want, 1) {
				t.Fatalf("at %v it is drawn at %v, want column %d", now, got, want)
			}
		}
	}
}

func TestRepeatedNewsHoldsARivalStill(t *testing.T) {
	m := corridor(t, 40)
	var r Rival
	for now := time.Duration(0); now < time.Second; now += 10 * ms {
		if now%newsGap == 0 {
			r.Hear(now, cell(1, 1), maps.Right)
		}

		if got := r.At(now, m, 75*ms); got != cell(1, 1) {
			t.Fatalf("at %v it is drawn at %v", now, got)
		}
	}
}

// A state is what one end of a link knows of a runner.
type state struct {
	taken   time.Duration
	at      maps.Point
	heading maps.Direction
}

// A link loses 5% of its states, and delays the rest by 40 to 60 ms.
type link struct {
	rng    *rand.Rand
	flying map[time.Duration]state // by time of arrival
	newest state
}

func (l *link) send(now time.Duration, s state) {
	if l.rng.IntN(100) >= 5 {
		l.flying[now+time.Duration(40+l.rng.IntN(21))*ms] = s
	}
}

func (l *link) receive(now time.Duration) bool {
	s, ok := l.flying[now]
	delete(l.flying, now)
	if ok = ok && s.taken >= l.newest.taken; ok {
		l.newest = s
	}
	return ok
}

// watch follows a runner for ten minutes through a host that sends each gap. It
// counts the drawn moves, those of one cell, and the frames in the wrong place.
func watch(m *maps.Map, gap time.Duration) (moves, single, astray int) {
	rng, r := rand.New(rand.NewPCG(1, uint64(gap))), runnerIn(m)
	up := link{rng, map[time.Duration]state{}, state{at: r.at}}
	down := link{rng, map[time.Duration]state{}, state{at: r.at}}
	var rival Rival
	rival.Place(r.now, r.at)
	for shown, end := r.at, r.now+10*time.Minute; r.now < end; r.wait(ms) {
		if r.now%(150*ms) == 0 {
			r.press(maps.Directions()[rng.IntN(4)], 0)
		}
		up.receive(r.now)
		if r.now%gap == 0 {
			down.send(r.now, up.newest)
		}
		if down.receive(r.now) {
			rival.Hear(r.now, down.newest.at, down.newest.heading)
		}
		if r.now%(30*ms) != 0 {
			continue
		}
		up.send(r.now, state{r.now, r.at, r.Heading()})
		next := rival.At(r.now, m, pace)
		if next != shown {
			moves++
		}
		if next.Distance(shown) == 1 {
			single++
		}
		if shown = next; !m.Open(shown) || shown.Distance(r.at) > 4 {
			astray++
		}
	}
	return moves, single, astray
}

func TestRivalMovesByOneCellOverALossyLink(t *testing.T) {
	for _, gap := range []time.Duration{3 * ms, 30 * ms, 100 * ms} {
		moves, single, astray := watch(generated(t, 1), gap)

		t.Logf("news each %v: %d of %d drawn moves are of one cell; %d frames are over 4 cells out", gap, single, moves, astray)
		if moves < 2000 || 100*single < 99*moves || astray > moves/100 {
			t.Error("want 99% of one cell, and close to the runner")
		}
	}
}
