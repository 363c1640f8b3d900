package judge

import (
	"encoding/binary"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"maze/maps"
	"maze/session/internal/pigeon"
)

const ms = time.Millisecond

// A line is a timeline along one corridor: pairs of milliseconds and column.
type line [][2]int

func (l line) trail() *Trail {
	t := new(Trail)
	for _, at := range l {
		t.Add(time.Duration(at[0])*ms, maps.Point{X: at[1], Y: 1})
	}
	return t
}

func (l line) plan(t testing.TB) *pigeon.Plan {
	t.Helper()
	wall := strings.Repeat("#", 42)
	m, _, err := maps.Read(strings.NewReader(wall+"\n#"+strings.Repeat(".", 40)+"#\n"+wall), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	b := append(binary.AppendVarint(nil, int64(l[0][0])), 0, byte(l[0][1]), 1)
	for i, at := range l[1:] {
		d := maps.Right
		if at[1] < l[i][1] {
			d = maps.Left
		}
		b = append(binary.AppendUvarint(b, uint64(at[0]-l[i][0])), 1, byte(d-maps.Up))
	}
	plan, err := pigeon.Unpack(m, b)
	if err != nil {
		t.Fatal(err)
	}
	return &plan
}

func TestTouch(t *testing.T) {
	const none = -1
	for name, c := range map[string]struct {
		runner, pigeon line
		want           time.Duration
	}{
		"runner steps on pigeon":       {line{{0, 4}, {300, 5}}, line{{0, 5}}, 300 * ms},
		"pigeon flies into runner":     {line{{0, 4}}, line{{0, 5}, {300, 4}}, 300 * ms},
		"both enter one cell":          {line{{0, 3}, {300, 4}}, line{{0, 5}, {300, 4}}, 300 * ms},
		"they swap cells":              {line{{0, 4}, {300, 5}}, line{{0, 5}, {300, 4}}, 300 * ms},
		"pigeon leaves just in time":   {line{{0, 4}, {300, 5}}, line{{0, 5}, {300, 6}}, none},
		"pigeon leaves just too late":  {line{{0, 4}, {300, 5}}, line{{0, 5}, {301, 6}}, 300 * ms},
		"at the window's end":          {line{{0, 4}, {500, 5}}, line{{0, 5}}, 500 * ms},
		"after the window":             {line{{0, 4}, {501, 5}}, line{{0, 5}}, none},
		"over before the window":       {line{{0, 4}, {50, 5}}, line{{0, 5}, {100, 6}}, none},
		"swapped as the window opened": {line{{0, 4}, {100, 5}}, line{{0, 5}, {100, 4}}, none},
		"still together from before":   {line{{0, 4}, {50, 5}}, line{{0, 5}}, 100*ms + 1},
		"pigeon hatches on runner":     {line{{0, 5}}, line{{400, 5}}, 400 * ms},
		"runner leaves before hatch":   {line{{0, 5}, {300, 4}}, line{{400, 5}}, none},
		"runner arrives after pigeon":  {line{{400, 5}}, line{{0, 5}, {300, 6}}, none},
		"stamps run backwards":         {line{{0, 3}, {300, 4}, {280, 5}, {280, 6}}, line{{0, 5}}, 300*ms + 1},
		"runner has been nowhere":      {nil, line{{0, 5}}, none},
	} {
		t.Run(name, func(t *testing.T) {
			at, _, ok := Touch(c.runner.trail(), c.pigeon.plan(t), 100*ms, 500*ms)

			if ok != (c.want != none) || ok && at != c.want {
				t.Errorf("got %v, %v, want %v", at, ok, c.want)
			}
		})
	}
}

func TestZeroPlanTouchesNobody(t *testing.T) {
	var trail Trail
	trail.Reset(0, maps.Point{})

	if _, _, ok := Touch(&trail, new(pigeon.Plan), 0, time.Second); ok {
		t.Error("it touched")
	}
}

func stroll(rng *rand.Rand) line {
	l := line{{0, 16 + rng.IntN(8)}}
	for range rng.IntN(14) {
		last := l[len(l)-1]
		l = append(l, [2]int{last[0] + 50*(1+rng.IntN(3)), last[1] + 2*rng.IntN(2) - 1})
	}
	return l
}

func TestTouchAgreesWithLookingAtEveryMoment(t *testing.T) {
	for seed := range uint64(1000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		trail, plan := stroll(rng).trail(), stroll(rng).plan(t)
		from := time.Duration(rng.IntN(10)) * 50 * ms
		want := never
		for at := from + time.Second; at >= from; at -= 50 * ms {
			swap := at > from && trail.At(at) == plan.At(at-1) && trail.At(at-1) == plan.At(at)
			if swap || trail.At(at) == plan.At(at) {
				want = max(at, from+1)
			}
		}

		at, cell, ok := Touch(trail, plan, from, from+time.Second)

		if ok != (want != never) || ok && (at != want || cell != trail.At(at)) {
			t.Fatalf("seed %d: got %v, %v, %v, want %v", seed, at, cell, ok, want)
		}
	}
}

func TestTrailKeepsFourSecondsInBoundedMemory(t *testing.T) {
	var trail Trail
	for i := range 1000 {
		trail.Add(time.Duration(i)*100*ms, maps.Point{X: i})

		if got := trail.At(time.Duration(i-40) * 100 * ms); got.X != max(0, i-40) {
			t.Fatalf("4 s before step %d it was at %v", i, got)
		}
	}
	for range 1000 {
		trail.Add(0, maps.Point{})
	}
	if len(trail.visits) > maxVisits {
		t.Errorf("it holds %d visits", len(trail.visits))
	}
}

// arriving returns a contender who steps into column 5 at that millisecond.
func arriving(at, score int) Contender { return Contender{line{{0, 4}, {at, 5}}.trail(), score} }

func TestDecide(t *testing.T) {
	const nobody = -1
	for name, c := range map[string]struct {
		field []Contender
		want  int
	}{
		"first by over 100 ms wins":       {[]Contender{arriving(301, 0), arriving(200, 9)}, 1},
		"lower score wins a tie":          {[]Contender{arriving(200, 2), arriving(300, 1), arriving(250, 3)}, 1},
		"tie counts from the first touch": {[]Contender{arriving(190, 5), arriving(280, 4), arriving(370, 0)}, 1},
		"no tie opens after the window":   {[]Contender{arriving(211, 0)}, nobody},
		"no runners":                      {nil, nobody},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(20) {
				got, cell, ok := Decide(c.field, line{{0, 5}}.plan(t), 180*ms, 210*ms, rand.New(rand.NewPCG(seed, 0)))

				if ok != (c.want != nobody) || ok && (got != c.want || cell.X != 5) {
					t.Fatalf("got %d, %v, %v, want %d", got, cell, ok, c.want)
				}
			}
		})
	}
}

func TestEqualScoresShareTiesEvenly(t *testing.T) {
	field := []Contender{arriving(200, 7), arriving(200, 1), arriving(250, 1), arriving(290, 1)}
	plan, rng := line{{0, 5}}.plan(t), rand.New(rand.NewPCG(1, 0))

	var wins [4]int
	for range 3000 {
		winner, _, _ := Decide(field, plan, 180*ms, 210*ms, rng)
		wins[winner]++
	}

	if wins[0] != 0 || min(wins[1], wins[2], wins[3]) < 900 {
		t.Errorf("the wins are %v", wins)
	}
}

// BenchmarkDecide is one pigeon's tick among 250 runners, none touching it.
func BenchmarkDecide(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	field := make([]Contender, 250)
	for i := range field {
		field[i].Trail = stroll(rng).trail()
	}
	plan := line{{0, 38}, {100, 39}, {200, 40}}.plan(b)
	b.ReportAllocs()
	for b.Loop() {
		Decide(field, plan, 900*ms, 930*ms, rng)
	}
}

func TestTheUnderdogIsTheLowestScorerWhoIsPlaying(t *testing.T) {
	running, resting, placed := line{{0, 1}, {15_000, 2}}, line{{0, 1}, {5_000, 2}}, line{{15_000, 1}}
	contenders := []Contender{{running.trail(), 3}, {resting.trail(), 0}, {running.trail(), 2}, {placed.trail(), 0}}

	if got, ok := Underdog(contenders, 20*time.Second, rand.New(rand.NewPCG(1, 0))); !ok || got != 2 {
		t.Errorf("got %d, %v", got, ok)
	}
}
