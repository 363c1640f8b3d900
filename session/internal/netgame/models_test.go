//go:build !race

package netgame

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"maze/maps"
	"maze/session/internal/bot"
	"maze/session/internal/flood"
	"maze/session/internal/judge"
	"maze/session/internal/pigeon"
	"maze/session/internal/rules"
)

// eyes show a modelled player the nearest pigeon as it was a reaction time ago.
type eyes struct {
	reaction time.Duration
	seen     []pigeon.Move
	field    flood.Field
	path     []maps.Point
}

func (e *eyes) look(s bot.Sight) {
	if len(s.Pigeons) > 0 {
		nearest := slices.MinFunc(s.Pigeons, func(a, b maps.Point) int { return s.Self.Distance(a) - s.Self.Distance(b) })
		e.seen = append(e.seen, pigeon.Move{At: s.Now, Cell: nearest})
	}
	for len(e.seen) > 1 && e.seen[1].At <= s.Now-e.reaction {
		e.seen = e.seen[1:]
	}
}

// way returns the shortest path to where the pigeon was seen.
func (e *eyes) way(s bot.Sight) []maps.Point {
	if len(e.seen) == 0 || e.seen[0].At > s.Now-e.reaction {
		return nil
	}
	goal := e.seen[0].Cell
	e.field.Spread(s.Map, 0, s.Self)
	e.field.Expand(s.Self, 0)
	for p, steps, ok := e.field.Pop(); ok && e.field.Fresh(goal); p, steps, ok = e.field.Pop() {
		e.field.Expand(p, steps)
	}
	e.path = e.field.Path(e.path, goal, nil)
	return e.path
}

// A chaser is faultless but for a 250 ms reaction. It picks each step at the
// last moment, and shares no tactics with the built-in bots.
type chaser struct {
	eyes
	next time.Duration
}

func newChaser() *chaser { return &chaser{eyes: eyes{reaction: 250 * ms}} }

func (c *chaser) Think(s bot.Sight) (maps.Direction, bool) {
	c.look(s)
	if s.Now < c.next {
		return maps.None, false
	}
	way := c.way(s)
	if len(way) == 0 {
		if s.Heading != maps.None {
			c.next = s.Now + s.Pace
		}
		return maps.None, false
	}
	c.next = s.Now + s.Pace
	return flood.Toward(s.Self, way[0]), true
}

// A beginner reacts in 400 ms, manages a key only every 250 to 550 ms, and so
// overshoots turns, and hits a key at random one time in seven.
type beginner struct {
	eyes
	rng  *rand.Rand
	next time.Duration
}

func newBeginner(seed uint64) *beginner {
	return &beginner{eyes: eyes{reaction: 400 * ms}, rng: rand.New(rand.NewPCG(seed, 9))}
}

func (b *beginner) Think(s bot.Sight) (maps.Direction, bool) {
	b.look(s)
	if s.Now < b.next {
		return maps.None, false
	}
	at, way := s.Self, b.way(s)
	if n := len(way); n > 0 && n <= 4 && way[0] == at.Next(s.Heading.Opposite()) {
		return maps.None, false // nobody turns back for a cell that they have just run through
	}
	for _, cell := range way[:min(len(way), 2)] {
		if d := flood.Toward(at, cell); d != s.Heading {
			b.next = s.Now + 250*ms + time.Duration(b.rng.IntN(300))*ms
			if b.rng.IntN(7) == 0 {
				d = maps.Directions()[b.rng.IntN(4)]
			}
			return d, true
		}
		at = cell
	}
	return maps.None, false
}

// byChance hides the scores from the rules, so that nothing favours a loser.
type byChance struct{ rules.Classic }

func level(field []judge.Contender) []judge.Contender {
	field = slices.Clone(field)
	for i := range field {
		field[i].Score = 0
	}
	return field
}

func (m byChance) Catcher(field []judge.Contender, plan *pigeon.Plan, from, to time.Duration, rng *rand.Rand) (int, maps.Point, bool) {
	return m.Classic.Catcher(level(field), plan, from, to, rng)
}

func (m byChance) Underdog(field []judge.Contender, now time.Duration, rng *rand.Rand) (int, bool) {
	return m.Classic.Underdog(level(field), now, rng)
}

// walking is the mode whose pigeons are walkers.
type walking struct {
	rules.Classic
	t *testing.T
}

func (w walking) NewPlanner(m *maps.Map, pace time.Duration) rules.Planner {
	return walker{pigeon.NewPlanner(m, pace), w.t, m}
}

// A walker is a pigeon that hatches and tires as the real one does, but takes
// any way on at a junction, blind to the runners.
type walker struct {
	*pigeon.Planner
	t *testing.T
	m *maps.Map
}

func (walker) Redraw(time.Duration, *pigeon.Plan, *rand.Rand) ([]byte, bool) { return nil, false }

func (w walker) Hatch(now time.Duration, runners []maps.Point, near *maps.Point, rng *rand.Rand) pigeon.Plan {
	nest := w.Planner.Hatch(now, runners, near, rng)
	at, d := nest.At(now), maps.None
	b := binary.AppendVarint(nil, nest.Born().Milliseconds())
	b = binary.AppendUvarint(binary.AppendUvarint(append(b, 0), uint64(at.X)), uint64(at.Y))
	for age := time.Duration(0); age < 90*time.Second; {
		all := maps.Directions()
		ways := slices.DeleteFunc(all[:], func(e maps.Direction) bool { return e == d.Opposite() || !w.m.Open(at.Next(e)) })
		if d = d.Opposite(); len(ways) > 0 {
			d = ways[rng.IntN(len(ways))]
		}
		gap := 100 + 3*age/time.Second
		b = append(binary.AppendUvarint(b, uint64(gap)), 1, byte(d-maps.Up))
		at, age = at.Next(d), age+gap*ms
	}
	plan, err := pigeon.Unpack(w.m, b)
	if err != nil {
		w.t.Fatal(err)
	}
	return plan
}
