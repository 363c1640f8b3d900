package netgame

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/flood"
	"maze/session/internal/pigeon"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

func TestNewPigeonsComeByTurnsFarFromAllAndNearTheUnderdog(t *testing.T) {
	setup := gameSetup{Settings: view.DefaultSettings()}
	setup.Settings.Round = 0
	c := playing(1, 1, setup)
	p := c.pupils[0]
	p.chase()

	var search flood.Field
	for number := uint32(2); number <= 20; number++ {
		for deadline := c.sim.Now() + time.Minute; p.state.Hatched() < number && c.sim.Now() < deadline; {
			c.run(10 * time.Millisecond)
		}

		hatched, _ := p.state.Pigeon(number)
		plan := hatched.Plan
		search.Spread(p.state.Map(), p.state.Map().Floor(), p.state.Track(p.seat()).Trail.At(plan.Born()-pigeon.Reaction))
		steps, _ := search.Steps(plan.At(plan.Born()))
		if near := number%2 == 0; near && (steps < 5 || steps > 14) || !near && steps < 10 {
			t.Errorf("pigeon %d appeared %d steps away", number, steps)
		}
	}
}

func TestAnEarlierTouchOnASlowLinkBeatsTheHostsLaterOne(t *testing.T) {
	d := besideAPigeon()
	d.base = peer.Path{Delay: 150 * time.Millisecond}
	host, far := d.referee, d.cheat
	d.run(time.Second)

	far.press(maps.Left)
	d.run(120 * time.Millisecond)
	host.press(maps.Right)
	d.run(time.Second)

	if far.score() != 1 || host.score() != 0 {
		t.Errorf("the host has %d points, and the client %d", host.score(), far.score())
	}
}

// perching is a mode in which every pigeon sits in one cell for good.
type perching struct {
	rules.Classic
	plan pigeon.Plan
}

func (p perching) NewPlanner(*maps.Map, time.Duration) rules.Planner { return p }

func (perching) Observe([]maps.Point) {}

func (perching) ObserveFlock([]pigeon.Plan) {}

func (perching) Redraw(time.Duration, *pigeon.Plan, *rand.Rand) ([]byte, bool) { return nil, false }

func (p perching) Hatch(now time.Duration, _ []maps.Point, _ *maps.Point, _ *rand.Rand) pigeon.Plan {
	if now > time.Second { // the first has been caught, and the next stays out of the way
		return sittingAt(corridorMap(), now, maps.Point{X: 100, Y: 3})
	}
	return p.plan
}

func sittingAt(m *maps.Map, born time.Duration, cell maps.Point) pigeon.Plan {
	plan, err := pigeon.Unpack(m, append(binary.AppendVarint(nil, born.Milliseconds()), 0, byte(cell.X), byte(cell.Y)))
	if err != nil {
		panic(err)
	}
	return plan
}

var perch = maps.Point{X: 50, Y: 1}

// besideAPigeon returns a round in which the host stands left of a sitting pigeon,
// and the client right of it.
func besideAPigeon() duel {
	d := duelIn(perching{plan: sittingAt(corridorMap(), 0, perch)})
	d.referee.command(view.Start)
	d.run(time.Second)
	d.referee.place(d.referee, perch.Next(maps.Left))
	d.referee.place(d.cheat, perch.Next(maps.Right))
	d.run(rules.Countdown + time.Second)
	return d
}

func TestATouchJustBeforeAnOrderScores(t *testing.T) {
	for _, verb := range []view.Verb{view.End, view.Pause} {
		for _, gap := range []time.Duration{time.Millisecond, 50 * time.Millisecond, 150 * time.Millisecond} {
			d := besideAPigeon()

			d.cheat.press(maps.Left)
			d.run(gap)
			d.referee.command(verb)
			d.run(time.Second)

			if v := d.cheat.look(); d.cheat.score() != 1 || v.Phase == view.Play {
				t.Errorf("order %v, %v after a touch: %d points, in phase %d", verb, gap, d.cheat.score(), v.Phase)
			}
		}
	}
}

func TestATouchScoresThoughTheNextRoundIsStartedAtOnce(t *testing.T) {
	d := besideAPigeon()

	d.cheat.press(maps.Left)
	d.run(50 * time.Millisecond)
	d.referee.command(view.End)
	d.referee.command(view.Start)
	d.run(time.Second)

	if v := d.cheat.look(); v.Round != 2 || len(v.Results) != 1 || v.Results[0].Standings[0].Score != 1 {
		t.Errorf("round %d, after %+v", v.Round, v.Results)
	}
}

func TestTheLowerScoreWinsATie(t *testing.T) {
	for _, hostLeads := range []bool{true, false} {
		d := besideAPigeon()
		leader, other := d.referee, d.cheat
		if !hostLeads {
			leader, other = other, leader
		}
		var lead tally.Tally
		lead.Note(d.referee.state.Scores().Heading, leader.seat(), 0, 1<<60)
		d.referee.host.engine.Apply(state.Scored{Tally: &lead})

		d.referee.press(maps.Right)
		d.cheat.press(maps.Left)
		d.run(time.Second)

		if leader.score() != 1 || other.score() != 1 {
			t.Errorf("the leader, %s, has %d points, and the other %d", leader.name, leader.score(), other.score())
		}
	}
}
