package session

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
)

// playing returns a class in a round, each pupil on a machine of its own.
func playing(seed uint64, size int, setup Setup) *class {
	c := newClass(seed)
	first := c.host(Config{Name: "p0"}, 0, setup)
	for i := 1; i < size; i++ {
		c.join(Config{Name: fmt.Sprint("p", i)}, i, first.peer.Address())
		c.run(10 * time.Millisecond)
	}
	c.run(time.Second)
	first.command(protocol.Start)
	c.run(countdown + time.Second)
	return c
}

func (p *pupil) command(verb protocol.Verb) {
	if err := p.do(func(out peer.Outbox) error { return p.give(out, protocol.Order{Verb: verb}) }); err != nil {
		panic(err)
	}
}

func (p *pupil) own() Player {
	v := p.look()
	return v.Players[slices.IndexFunc(v.Players, func(player Player) bool { return player.Seat == v.Self })]
}

func TestTheFirstStepShowsOnTheKeyPressItself(t *testing.T) {
	c := playing(1, 2, smallGame())
	p, ways := c.pupils[1], maps.Directions()
	from := p.own().At
	way := ways[slices.IndexFunc(ways[:], func(d maps.Direction) bool { return p.board.Open(from.Next(d)) })]

	p.peer.Do(func(s peer.Status, _ peer.Outbox) { p.pilot.steering.Press(s.Now, way) })

	if at := p.own().At; at != from.Next(way) {
		t.Errorf("the runner went from %v to %v", from, at)
	}
}

func TestEveryScreenHasThePigeonInOneCellAtOneTime(t *testing.T) {
	c := playing(1, 3, Setup{Settings: DefaultSettings()})
	c.base = peer.Path{Delay: 50 * time.Millisecond}
	c.pupils[2].chase()

	for range 200 {
		c.run(50 * time.Millisecond)
		host, client := c.pupils[0], c.pupils[1]
		at := host.round.playTime(host.status.Now)
		for _, b := range host.flock {
			if theirs := client.bird(b.number()); theirs != nil && theirs.plan.At(at) != b.plan.At(at) {
				t.Fatalf("at %v the host has %v and a client %v", at, b.plan.At(at), theirs.plan.At(at))
			}
		}
	}
}

func TestAPauseStopsRunnersPigeonsAndTheTimer(t *testing.T) {
	c := playing(1, 2, Setup{Settings: DefaultSettings()})
	p := c.pupils[1]
	p.chase()
	c.pupils[0].command(protocol.Pause)
	c.run(time.Second)
	scene := func() string { return fmt.Sprint(p.own().At, p.look().Pigeons, p.look().Clock) }
	before := scene()

	c.run(time.Minute)

	if after := scene(); after != before {
		t.Errorf("%s became %s", before, after)
	}
}

func TestCatchesMadeWhileThereIsNoHostCount(t *testing.T) {
	touches := 0
	for seed := range uint64(60) {
		setup := smallGame()
		setup.Settings.Pigeons = 6
		c := playing(seed, 3, setup)
		p := c.pupils[2]
		p.chase()
		c.run(5 * time.Second)
		c.pupils[0].crash()
		c.run(50 * time.Millisecond)
		since, before := p.status.Now, p.score()

		c.run(450 * time.Millisecond)
		p.rest()
		touched := slices.ContainsFunc(p.lens.flashes, func(f flash) bool { return f.By == 0 && f.began > since })
		c.run(1500 * time.Millisecond)

		if touched {
			if touches++; p.score() == before && c.pupils[1].score() == 0 {
				t.Errorf("seed %d: a touch in the silence earned nothing", seed)
			}
		}
	}
	if touches < 5 {
		t.Errorf("only %d seeds had a touch in the silence", touches)
	}
}

func TestARunnerIsNotPulledBackByAMigration(t *testing.T) {
	for seed := range uint64(30) {
		c := playing(seed, 4, Setup{Settings: DefaultSettings()})
		c.base = peer.Path{Loss: 0.2, Delay: 5 * time.Millisecond}
		for _, p := range c.pupils {
			p.chase()
		}
		c.run(time.Second)

		c.pupils[0].crash()
		c.run(4 * time.Second)

		for _, p := range c.living() {
			if r := p.pilot.runner; r.Corrections > 0 || r.Steps < 30 {
				t.Errorf("seed %d: %s had %d corrections in %d steps", seed, p.name, r.Corrections, r.Steps)
			}
		}
	}
}

func TestALabOfOneAccountGetsDistinctFriendlyNames(t *testing.T) {
	var table seats
	names := map[string]bool{}

	for id := range uint64(MaxPlayers) {
		name := table.uniqueName(id*272, "") // ids that all start from one name
		table.put(protocol.Seat{ID: id * 272, Name: name})
		names[name] = name[len(name)-1] > '9'
	}

	for name, friendly := range names {
		if !friendly || len(names) != MaxPlayers {
			t.Fatalf("%d names, among them %q", len(names), name)
		}
	}
}

func TestAGameWithNoRefereeStartsItsNextRoundByItself(t *testing.T) {
	c, setup := newClass(1), smallGame()
	setup.Start, setup.Settings.Round = true, 5*time.Second
	server := c.host(Config{Name: "server", Role: Serving}, 0, setup)
	c.join(Config{Name: "bot", Role: Botting, Level: Easy}, 1, server.peer.Address())

	c.run(countdown + 5*time.Second + unattendedPodium + time.Second)

	if v := server.look(); v.Round != 2 || v.Phase != Countdown || v.Referee != "" {
		t.Errorf("round %d, phase %d, referee %q", v.Round, v.Phase, v.Referee)
	}
}

func TestBotsDoNotMergeIntoStacks(t *testing.T) {
	const size, looks = 24, 20
	c := chasing(size, peer.Path{Delay: time.Millisecond})
	c.run(30 * time.Second)

	distinct := 0
	for range looks {
		c.run(time.Second)
		cells := map[maps.Point]bool{}
		for _, p := range c.pupils[0].look().Players {
			cells[p.At] = true
		}
		distinct += len(cells)
	}

	if distinct < looks*size/2 {
		t.Errorf("%d bots stand in %d cells on average", size, distinct/looks)
	}
}

func TestAHostThatIsCutOffAwardsNothing(t *testing.T) {
	c := playing(1, 3, smallGame())
	host := c.pupils[0]
	c.pulled[host.machine] = true
	c.run(time.Second)
	before := host.score()

	host.chase()
	c.run(time.Minute)

	if host.score() != before || host.pilot.runner.Steps == 0 {
		t.Errorf("the score went from %d to %d in %d steps", before, host.score(), host.pilot.runner.Steps)
	}
}

func TestABriefOutageIsNoCauseToRestartTheRound(t *testing.T) {
	c := playing(1, 3, smallGame())
	referee := c.pupils[0]
	c.pulled[referee.machine] = true
	c.run(3 * time.Second)

	err := referee.do(func(out peer.Outbox) error { return referee.give(out, protocol.Order{Verb: protocol.Start}) })

	if v := referee.look(); err == nil || !v.Lag || v.Frozen {
		t.Errorf("got %v, with lag %v and frozen %v", err, v.Lag, v.Frozen)
	}
}

func TestAWishedNameIsKeptHoweverPlain(t *testing.T) {
	if got := new(seats).uniqueName(1, "student"); got != "student" {
		t.Errorf("got %q", got)
	}
}
