package session

import (
	"testing"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/flood"
	"maze/session/internal/pigeon"
	"maze/session/internal/protocol"
)

func TestNewPigeonsComeByTurnsFarFromAllAndNearTheUnderdog(t *testing.T) {
	setup := Setup{Settings: DefaultSettings()}
	setup.Settings.Round = 0
	c := playing(1, 1, setup)
	p := c.pupils[0]
	p.chase()

	var search flood.Field
	for number := uint32(2); number <= 20; number++ {
		for deadline := c.sim.Now() + time.Minute; p.bird(number) == nil && c.sim.Now() < deadline; {
			c.run(10 * time.Millisecond)
		}

		plan := p.bird(number).plan
		search.Spread(p.board, p.board.Floor(), p.pilot.trail.At(plan.Born()-pigeon.Reaction))
		steps, _ := search.Steps(plan.At(plan.Born()))
		if near := number%2 == 0; near && (steps < 5 || steps > 14) || !near && steps < 10 {
			t.Errorf("pigeon %d appeared %d steps away", number, steps)
		}
	}
}

// The arena measures this at length, with the rules alone. Here the whole game
// carries the step, and the scores are level.
func TestAnEarlierTouchOnASlowLinkBeatsTheHostsLaterOne(t *testing.T) {
	d := newDuel(t)
	d.base = peer.Path{Delay: 150 * time.Millisecond}
	host, far := d.referee, d.cheat
	host.command(protocol.Start)
	d.run(countdown + time.Second)
	perch := maps.Point{X: 50, Y: 1}
	d.perch(t, perch)
	host.runner(host.self()).At, d.runner().At = perch.Next(maps.Left), perch.Next(maps.Right)
	d.run(time.Second)

	far.peer.Do(func(s peer.Status, _ peer.Outbox) { far.pilot.steering.Press(s.Now, maps.Left) })
	d.run(120 * time.Millisecond)
	host.peer.Do(func(s peer.Status, _ peer.Outbox) { host.pilot.steering.Press(s.Now, maps.Right) })
	d.run(time.Second)

	if far.score() != 1 || host.score() != 0 {
		t.Errorf("the host has %d points, and the client %d", host.score(), far.score())
	}
}

// perch has the one pigeon sit in a cell for good.
func (d duel) perch(t *testing.T, cell maps.Point) {
	t.Helper()
	plan, err := pigeon.Unpack(d.referee.board, []byte{0, 0, byte(cell.X), byte(cell.Y)})
	if err != nil {
		t.Fatal(err)
	}
	d.referee.flock[0].plan, d.referee.authority.nextFlap = plan, time.Hour
}
