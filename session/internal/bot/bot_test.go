package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"maze/maps"
	"maze/session/internal/flood"
	"maze/session/internal/run"
)

const ms = time.Millisecond

func drawn(tb testing.TB, drawing string) *maps.Map {
	tb.Helper()
	m, _, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// wide returns a maze of about side cells square, with corridors 16 cells wide.
func wide(tb testing.TB, side int) *maps.Map {
	small, err := maps.Generate(side/16-1, side/16-1, 1)
	if err != nil {
		tb.Fatal(err)
	}
	var b strings.Builder
	for row := range strings.Lines(strings.NewReplacer("#", strings.Repeat("#", 16), ".", strings.Repeat(".", 16)).Replace(small.String())) {
		b.WriteString(strings.Repeat(row, 16))
	}
	return drawn(tb, b.String())
}

// A player is a bot at the keys, among pigeons that the test moves.
type player struct {
	*Bot
	Sight
	steering run.Steering
	steps    int
}

func newPlayer(level Level, m *maps.Map, at maps.Point, pigeons ...maps.Point) *player {
	return &player{Bot: New(level, 1), Sight: Sight{Pace: 100 * ms, Map: m, Self: at, Pigeons: pigeons}}
}

// frame lets 25 ms pass.
func (p *player) frame() {
	p.Now += 25 * ms
	if d, press := p.Think(p.Sight); press {
		p.steering.Press(p.Now, d)
	}
	if d, _, ok := p.steering.Step(p.Now, p.Map, p.Self, p.Pace); ok {
		p.Self, p.steps = p.Self.Next(d), p.steps+1
	}
	p.Heading = p.steering.Heading()
}

func (p *player) reaches(goal maps.Point, within time.Duration) bool {
	for end := p.Now + within; p.Self != goal && p.Now < end; {
		p.frame()
	}
	return p.Self == goal
}

func stepsBetween(m *maps.Map, from, to maps.Point) int {
	var f flood.Field
	f.Spread(m, m.Floor(), from)
	steps, _ := f.Steps(to)
	return steps
}

func TestBotTakesAShortestPathToASittingPigeon(t *testing.T) {
	for _, m := range []*maps.Map{maps.Random(8, 1), maps.Random(250, 1), wide(t, 256)} {
		for seed := range uint64(10) {
			rng := rand.New(rand.NewPCG(seed, 0))
			from, to := m.Cell(rng.IntN(m.Floor())), m.Cell(rng.IntN(m.Floor()))
			p := newPlayer(Normal+Level(seed%2), m, from, to)

			reached := p.reaches(to, 5*time.Minute)

			if want := stepsBetween(m, from, to); !reached || p.steps != want {
				t.Errorf("width %d, seed %d: %d steps (reached: %v), want %d", m.Width(), seed, p.steps, reached, want)
			}
		}
	}
}

func TestEasyBotGetsThereInTheEnd(t *testing.T) {
	for _, m := range []*maps.Map{maps.Random(8, 1), wide(t, 256)} {
		goal := m.Cell(m.Floor() - 1)
		p := newPlayer(Easy, m, m.Cell(0), goal)

		if !p.reaches(goal, 5*time.Minute) {
			t.Errorf("width %d: it is at %v", m.Width(), p.Self)
		}
	}
}

func TestBotWaitsItsReactionTime(t *testing.T) {
	m := drawn(t, ring)
	for level, want := range map[Level]time.Duration{Easy: time.Second, Normal: 250 * ms, Hard: 30 * ms} {
		p := newPlayer(level, m, m.Cell(0), m.Cell(5))

		p.reaches(m.Cell(1), time.Minute)

		if p.Now < want || p.Now > want+200*ms {
			t.Errorf("level %d set off after %v, want %v", level, p.Now, want)
		}
	}
}

func TestBotStandsWhenThereIsNoPigeon(t *testing.T) {
	m := drawn(t, ring)
	p := newPlayer(Normal, m, m.Cell(0), m.Cell(10))
	p.reaches(m.Cell(1), time.Second)

	p.Pigeons = nil

	if p.reaches(m.Cell(10), time.Minute) || p.Heading != maps.None {
		t.Errorf("it ran on to %v", p.Self)
	}
}

func TestBotCarriesOnAfterANewMapAndClock(t *testing.T) {
	big, small := wide(t, 256), drawn(t, ring)
	p := newPlayer(Hard, big, big.Cell(0), big.Cell(big.Floor()-1))
	p.reaches(p.Pigeons[0], 5*time.Second)

	p.Now, p.Map, p.Self, p.Pigeons = 0, small, small.Cell(0), []maps.Point{small.Cell(20)}

	if !p.reaches(small.Cell(20), 5*time.Second) {
		t.Errorf("it is at %v", p.Self)
	}
}

func TestPigeonOffTheMapIsIgnored(t *testing.T) {
	m := drawn(t, ring)
	p := newPlayer(Hard, m, m.Cell(0), maps.Point{X: -3, Y: 900})

	if p.reaches(p.Pigeons[0], 5*time.Second); !m.Open(p.Self) {
		t.Errorf("it is at %v", p.Self)
	}
}

const ring = `
#############
#...........#
#.#########.#
#.#########.#
#...........#
#.###########
#############`

func TestOnlyHardGoesRoundWhenARivalIsOnTheShortestWay(t *testing.T) {
	m := drawn(t, ring)
	for level, want := range map[Level]maps.Direction{Normal: maps.Right, Hard: maps.Left} {
		b := New(level, 1)
		s := Sight{Pace: 100 * ms, Map: m, Self: maps.Point{X: 7, Y: 1}, Pigeons: []maps.Point{{X: 11, Y: 4}}, Rivals: []maps.Point{{X: 11, Y: 2}}}

		got := maps.None
		for ; got == maps.None && s.Now < time.Second; s.Now += 25 * ms {
			got, _ = b.Think(s)
		}

		if got != want {
			t.Errorf("level %d goes in direction %d, want %d", level, got, want)
		}
	}
}

func TestOnlyHardLeavesAPigeonToARivalBesideIt(t *testing.T) {
	m := drawn(t, ring)
	taken, free := maps.Point{X: 9, Y: 1}, maps.Point{X: 8, Y: 4}
	for level, want := range map[Level]maps.Point{Normal: taken, Hard: free} {
		p := newPlayer(level, m, m.Cell(0), taken, free)
		p.Rivals = []maps.Point{{X: 11, Y: 1}}

		if !p.reaches(want, 1300*ms) {
			t.Errorf("level %d is at %v, want %v", level, p.Self, want)
		}
	}
}

// BenchmarkThink is one bot's 25 ms, averaged over chases of a pigeon that
// reappears elsewhere when caught.
func BenchmarkThink(b *testing.B) {
	for _, m := range []*maps.Map{maps.Random(30, 1), maps.Random(250, 1), wide(b, 512), wide(b, 1024)} {
		for _, level := range []Level{Easy, Normal, Hard} {
			b.Run(fmt.Sprintf("width%d/level%d", m.Width(), level), func(b *testing.B) {
				p, rng := newPlayer(level, m, m.Cell(0), m.Cell(0)), rand.New(rand.NewPCG(1, 0))
				b.ReportAllocs()
				for b.Loop() {
					if p.Self == p.Pigeons[0] {
						p.Pigeons[0] = m.Cell(rng.IntN(m.Floor()))
					}
					if next := flood.Around(p.Pigeons[0])[rng.IntN(4)]; p.Now%p.Pace == 0 && m.Open(next) {
						p.Pigeons[0] = next
					}
					p.frame()
				}
			})
		}
	}
}
