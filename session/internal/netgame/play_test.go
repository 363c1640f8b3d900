package netgame

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/rules"
	"maze/session/view"
)

// playing returns a class in a round, each pupil on a machine of its own.
func playing(seed uint64, size int, setup gameSetup) *class {
	c := newClass(seed)
	first := c.host(participant{Name: "p0"}, 0, setup)
	for i := 1; i < size; i++ {
		c.join(participant{Name: fmt.Sprint("p", i)}, i, first.peer.Address())
		c.run(10 * time.Millisecond)
	}
	c.run(time.Second)
	first.command(view.Start)
	c.run(rules.Countdown + time.Second)
	return c
}

func (p *pupil) command(verb view.Verb) {
	if err := p.give(view.Order{Verb: verb}); err != nil {
		panic(err)
	}
}

func (p *pupil) own() view.Player {
	v := p.look()
	return v.Players[slices.IndexFunc(v.Players, func(player view.Player) bool { return player.Seat == v.Self })]
}

func TestTheFirstStepShowsOnTheKeyPressItself(t *testing.T) {
	c := playing(1, 2, smallGame())
	p, ways := c.pupils[1], maps.Directions()
	from := p.own().At
	way := ways[slices.IndexFunc(ways[:], func(d maps.Direction) bool { return p.state.Map().Open(from.Next(d)) })]

	p.press(way)

	if at := p.own().At; at != from.Next(way) {
		t.Errorf("the runner went from %v to %v", from, at)
	}
}

func TestEveryScreenHasThePigeonInOneCellAtOneTime(t *testing.T) {
	c := playing(1, 3, gameSetup{Settings: view.DefaultSettings()})
	c.base = peer.Path{Delay: 50 * time.Millisecond}
	c.pupils[2].chase()

	for range 200 {
		c.run(50 * time.Millisecond)
		host, client := c.pupils[0], c.pupils[1]
		at := host.state.Round().PlayTime(host.status.Now)
		for _, b := range host.state.Pigeons() {
			if theirs, ok := client.state.Pigeon(b.ID.Number()); ok && theirs.Plan.At(at) != b.Plan.At(at) {
				t.Fatalf("at %v the host has %v and a client %v", at, b.Plan.At(at), theirs.Plan.At(at))
			}
		}
	}
}

func TestAPauseTakesNoTimeFromTheRound(t *testing.T) {
	c := playing(1, 2, gameSetup{Settings: view.DefaultSettings()})
	c.pupils[0].command(view.Pause)
	c.run(time.Minute)
	before := c.pupils[1].look().Clock

	c.pupils[0].command(view.Resume)
	c.run(time.Second)

	if used := before - c.pupils[1].look().Clock; (used - time.Second).Abs() > 100*time.Millisecond {
		t.Errorf("the clock moved by %v in the second after the pause", used)
	}
}

func TestAPauseStopsRunnersPigeonsAndTheTimer(t *testing.T) {
	c := playing(1, 2, gameSetup{Settings: view.DefaultSettings()})
	p := c.pupils[1]
	p.chase()
	c.pupils[0].command(view.Pause)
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
		before := p.score()

		c.run(450 * time.Millisecond)
		p.rest()
		touched := slices.ContainsFunc(p.look().Flashes, func(f view.Flash) bool { return f.By == 0 && f.Age < 450*time.Millisecond })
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
		c := playing(seed, 4, gameSetup{Settings: view.DefaultSettings()})
		c.base = peer.Path{Loss: 0.2, Delay: 5 * time.Millisecond}
		for _, p := range c.pupils {
			p.chase()
		}
		c.run(time.Second)

		c.pupils[0].crash()
		c.run(4 * time.Second)

		for _, p := range c.living() {
			if r := p.player.Prediction; r.Corrections > 0 || r.Steps < 30 {
				t.Errorf("seed %d: %s had %d corrections in %d steps", seed, p.name, r.Corrections, r.Steps)
			}
		}
	}
}

func TestAGameWithNoRefereeStartsItsNextRoundByItself(t *testing.T) {
	c, setup := newClass(1), smallGame()
	setup.Start, setup.Settings.Round = true, 5*time.Second
	server := c.host(participant{Name: "server", Role: view.Serving}, 0, setup)
	c.join(participant{Name: "bot", Role: view.Botting, Level: view.Easy}, 1, server.peer.Address())

	c.run(rules.Countdown + 5*time.Second + rules.UnattendedPodium + time.Second)

	if v := server.look(); v.Round != 2 || v.Phase != view.Countdown || v.Referee != "" {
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

	if host.score() != before || host.player.Prediction.Steps == 0 {
		t.Errorf("the score went from %d to %d in %d steps", before, host.score(), host.player.Prediction.Steps)
	}
}

func TestABriefOutageIsNoCauseToRestartTheRound(t *testing.T) {
	c := playing(1, 3, smallGame())
	referee := c.pupils[0]
	c.pulled[referee.machine] = true
	c.run(3 * time.Second)

	err := referee.give(view.Order{Verb: view.Start})

	if v := referee.look(); err == nil || !v.Lag || v.Frozen {
		t.Errorf("got %v, with lag %v and frozen %v", err, v.Lag, v.Frozen)
	}
}

func TestAPlaylistGoesOnInTurnUnderANewHost(t *testing.T) {
	setup := smallGame()
	setup.Settings.Map, setup.Settings.Custom, setup.Settings.Playlist = "", nil, &view.Playlist{Mazes: []view.Maze{
		{Name: "ann's", Map: maps.Random(1, 1)}, {Name: "bob's", Map: maps.Random(1, 2)},
	}}
	c := playing(1, 3, setup)
	var played []string

	for round := range 3 {
		played = append(played, c.pupils[2].look().MapName)
		if round == 0 {
			c.pupils[0].crash()
			c.run(15 * time.Second) // until the next in line stands in
		}
		c.pupils[1].command(view.End)
		c.run(time.Second)
		c.pupils[1].command(view.Start)
		c.run(rules.Countdown + time.Second)
	}

	if want := []string{"ann's", "bob's", "ann's"}; !slices.Equal(played, want) {
		t.Errorf("the mazes were %q, want %q", played, want)
	}
}

func TestEvenTeamsPartTheTwoBestPlayers(t *testing.T) {
	for seed := range uint64(10) {
		setup := smallGame()
		setup.Settings.Teams, setup.Settings.Pigeons = 2, 6
		c := playing(seed, 4, setup)
		ann, cy := c.pupils[0], c.pupils[2]
		ann.chase()
		cy.chase()
		c.run(time.Minute)

		ann.command(view.EvenTeams)
		c.run(time.Second)

		if ann.score() == 0 || cy.score() == 0 || ann.own().Team == cy.own().Team {
			t.Errorf("seed %d: they are %+v and %+v", seed, ann.own(), cy.own())
		}
	}
}
