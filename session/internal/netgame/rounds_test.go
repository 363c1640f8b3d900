package netgame

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/bot"
	"maze/session/internal/client"
	"maze/session/internal/flood"
	"maze/session/internal/judge"
	"maze/session/internal/pigeon"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

const ms = time.Millisecond

// An entrant is one runner in a seeded round.
type entrant struct {
	mind   client.Mind
	start  maps.Point
	delay  time.Duration // to the host, each way, on average
	stalls bool          // for 200 ms to a second, every 1 to 5 s
}

// A bout is one seeded round of the whole game, on links that delay but never
// lose. The first entrant hosts.
type bout struct {
	seed     uint64
	mode     rules.Mode
	settings view.Settings
	entrants []entrant
}

// A catch is one point.
type catch struct {
	age    time.Duration // of the pigeon
	headOn bool
}

// An outcome is what happened in a bout.
type outcome struct {
	catches   []catch
	scores    []int
	touches   []time.Duration // that a stalling player saw
	oldest    time.Duration   // the greatest age that a pigeon reached, caught or not
	planBytes int             // in the plans and tails sent to each client
}

// round returns three minutes with one pigeon on a seeded 29x21 maze.
func round(t testing.TB, seed uint64, minds ...client.Mind) bout {
	t.Helper()
	m, err := maps.Generate(29, 21, seed)
	if err != nil {
		t.Fatal(err)
	}
	return roundOn(m, seed, minds...)
}

func roundOn(m *maps.Map, seed uint64, minds ...client.Mind) bout {
	b := bout{seed: seed, mode: rules.Classic{}, settings: view.DefaultSettings()}
	b.settings.Custom, b.settings.Pigeons = m, 1
	rng := rand.New(rand.NewPCG(seed, 1))
	for _, mind := range minds {
		b.entrants = append(b.entrants, entrant{mind: mind, start: m.Cell(rng.IntN(m.Floor()))})
	}
	return b
}

// begin returns the bout's class, in its countdown.
func (b bout) begin() *class {
	c := newClass(b.seed)
	c.mode = b.mode
	c.sim.Route = func(from, to int) peer.Path {
		// A client ticks as packets come. With no jitter its ticks would lock to the
		// host's, and a modelled player's reactions with them, a few ms ahead or behind.
		delay := b.entrants[from].delay + b.entrants[to].delay
		jitter := min(delay, peer.TickEvery)
		return peer.Path{Delay: ms + delay - jitter/2, Jitter: jitter}
	}
	host := c.host(participant{Name: "p0"}, 0, gameSetup{Settings: b.settings})
	for i := 1; i < len(b.entrants); i++ {
		c.join(participant{Name: fmt.Sprint("p", i)}, i, host.peer.Address())
	}
	c.run(2 * time.Second)
	host.command(view.Start)
	for i, p := range c.pupils {
		host.place(p, b.entrants[i].start)
		p.player.Mind = b.entrants[i].mind
	}
	return c
}

func play(t testing.TB, b bout) (o outcome) {
	t.Helper()
	c := b.begin()
	host, plans := c.pupils[0], map[uint32]pigeon.Plan{}
	host.Observed = func(events []state.Event) {
		for _, event := range events {
			switch e := event.(type) {
			case state.PigeonHatched:
				plans[e.Pigeon.ID.Number()], o.planBytes = e.Pigeon.Plan, o.planBytes+len(e.Pigeon.Plan.Pack())
			case state.PigeonTurned:
				plans[e.Pigeon.ID.Number()], o.planBytes = e.Pigeon.Plan, o.planBytes+len(e.Tail)
			case state.PigeonCaught:
				if _, flying := plans[e.Pigeon]; !flying {
					continue // a second point for it, to a player whose screen still showed it
				}
				o.catches = append(o.catches, describe(&host.state.Track(e.Seat).Trail, new(plans[e.Pigeon]), host.state.Judged()))
				o.oldest = max(o.oldest, o.catches[len(o.catches)-1].age)
				delete(plans, e.Pigeon)
			}
		}
	}
	for machine, p := range c.pupils {
		if b.entrants[machine].stalls {
			p.Ticked = func() { o.noteTouches(p.View(p.status)) }
		}
	}
	b.run(c)
	for _, plan := range plans {
		o.oldest = max(o.oldest, b.settings.Round-plan.Born())
	}
	for _, p := range c.pupils {
		o.scores = append(o.scores, host.state.Score(p.seat()))
	}
	return o
}

// run plays to the end of the round.
func (b bout) run(c *class) {
	end := c.sim.Now() + rules.Countdown + b.settings.Round
	if machine := slices.IndexFunc(b.entrants, func(e entrant) bool { return e.stalls }); machine >= 0 {
		for end-c.sim.Now() > 7*time.Second {
			c.sim.Run(time.Second + time.Duration(c.rng.IntN(4000))*ms)
			c.sim.Stall(machine, time.Duration(200+c.rng.IntN(801))*ms, c.rng.IntN(2) == 0)
		}
	}
	c.sim.Run(end + time.Second - c.sim.Now())
}

// noteTouches keeps the moment of each touch that a screen shows ahead of the host's word.
func (o *outcome) noteTouches(v view.View) {
	for _, f := range v.Flashes {
		if f.By == 0 && !slices.Contains(o.touches, v.Time-f.Age) {
			o.touches = append(o.touches, v.Time-f.Age)
		}
	}
}

// describe looks into a catch that has just been judged. It is head-on if the
// pigeon's own move made the touch, or if its last one, however long before, was
// towards the cell that the runner came from.
func describe(trail *judge.Trail, plan *pigeon.Plan, judged time.Duration) catch {
	at, cell, _ := judge.Touch(trail, plan, judged-200*ms, judged+time.Second)
	last := plan.Moves(at)[0]
	flew := flood.Toward(plan.At(last.At-1), last.Cell)
	ran := flood.Toward(trail.At(at-1), cell)
	return catch{at - plan.Born(), flew != maps.None && (last.At == at || flew == ran.Opposite())}
}

// mixedBots returns n bots of mixed levels.
func mixedBots(n int) []client.Mind {
	minds := make([]client.Mind, n)
	for i := range minds {
		minds[i] = bot.New(bot.Easy+bot.Level(i%3), uint64(i))
	}
	return minds
}

func TestSameSeedPlaysTheSameRound(t *testing.T) {
	first, second := play(t, round(t, 1, mixedBots(3)...)), play(t, round(t, 1, mixedBots(3)...))

	if len(first.catches) == 0 || !reflect.DeepEqual(first, second) {
		t.Errorf("first %v, then %v", first, second)
	}
}

func TestCrowdPlaysOnTinyMapsAtEveryPace(t *testing.T) {
	for _, drawing := range []string{"####\n#..#\n####", "####\n#..#\n#..#\n####", "#####\n#...#\n#.#.#\n#...#\n#####"} {
		for _, speed := range []view.Speed{view.Slow, view.NormalSpeed, view.Fast} {
			r := roundOn(drawn(drawing), 1, mixedBots(12)...)
			r.settings.Speed, r.settings.Pigeons, r.settings.Round = speed, 8, 3*time.Second

			if result := play(t, r); len(result.catches) == 0 {
				t.Errorf("nobody scored at speed %v on\n%s", speed, drawing)
			}
		}
	}
}

func TestBotsCatchPigeonsInALargeHall(t *testing.T) {
	wall := strings.Repeat("#", 512) + "\n"
	r := roundOn(drawn(wall+strings.Repeat("#"+strings.Repeat(".", 510)+"#\n", 510)+wall), 1, mixedBots(30)...)
	r.settings.Pigeons, r.settings.Round = 4, 30*time.Second

	if result := play(t, r); len(result.catches) == 0 {
		t.Error("nobody scored")
	}
}
