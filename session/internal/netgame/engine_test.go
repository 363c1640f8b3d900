package netgame

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"maze/internal/packed"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/bot"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

func TestLookingChangesNothing(t *testing.T) {
	play := func(seed uint64, look bool) string {
		setup := smallGame()
		setup.Settings.Pigeons = 2
		c := playing(seed, 4, setup)
		for _, p := range c.pupils {
			p.chase()
		}
		for range 500 {
			c.run(30 * time.Millisecond)
			for _, p := range c.pupils {
				if look {
					p.look()
				}
			}
		}
		return string(c.pupils[0].Save(true))
	}

	for seed := range uint64(3) {
		if play(seed, false) != play(seed, true) {
			t.Errorf("seed %d plays differently when it is watched", seed)
		}
	}
}

func TestAStepLeavesTheStateAsItWas(t *testing.T) {
	c := chasing(4, peer.Path{Delay: time.Millisecond})
	host, other := c.pupils[0], c.pupils[1].seat()
	sent := func(command rules.Command) rules.Input {
		return rules.Sent{From: host.seat(), Stamp: host.at.Now, Command: command}
	}
	everything := func() string {
		return fmt.Sprint(string(host.Save(true)), *host.state.Track(host.seat()), host.state.Judged(), host.state.Hatched())
	}

	for range 50 {
		c.run(170 * time.Millisecond)
		before, later, round := everything(), host.at, host.state.Round()
		later.Now += time.Second
		for _, in := range []rules.Input{
			rules.FlyPigeons{}, rules.JudgeCatches{}, rules.SeatRunners{}, rules.StartRound{}, rules.TakeOver{}, rules.Arrival{Seat: 9},
			sent(rules.Move{Stage: round.Stage, Direction: maps.Up}), sent(rules.Order{Verb: view.End, Round: round.ID}),
			sent(rules.Order{Verb: view.Remove, Seat: other}), sent(rules.Order{Verb: view.Rename, Seat: other, Name: "x"}),
		} {
			if host.rules.Step(host.state, later, in); everything() != before {
				t.Fatalf("%#v changed the state", in)
			}
		}
	}
}

func TestAClientThatAppliesTheHostsEventsHoldsTheSameGame(t *testing.T) {
	for seed := range uint64(10) {
		c := playing(seed, 3, smallGame())
		host := c.pupils[0]
		for _, p := range c.pupils {
			p.chase()
		}

		for range 20 {
			settings := host.state.Settings()
			settings.Teams, settings.Speed = 2*c.rng.IntN(2), view.Speed(c.rng.IntN(3))
			// Some of these come at the wrong time, and are refused.
			_ = host.give(view.Order{Verb: []view.Verb{view.Start, view.Pause, view.Resume, view.End, view.Configure, view.Rename}[c.rng.IntN(6)], Seat: c.pupils[1].seat(), Name: fmt.Sprint(c.rng.Int()), Settings: &settings})
			c.run(time.Duration(c.rng.IntN(2000)) * time.Millisecond)
		}
		_ = host.give(view.Order{Verb: view.Pause})
		c.run(time.Second)

		if !bytes.Equal(c.pupils[2].Save(true), host.Save(true)) {
			t.Errorf("seed %d: the host has %+v, and a client %+v", seed, host.codec.Snapshot(), c.pupils[2].codec.Snapshot())
		}
	}
}

func TestEachLevelOfBotPlaysAsThatLevel(t *testing.T) {
	for _, level := range []view.Level{view.Easy, view.Normal, view.Hard} {
		got := New(level, rand.New(rand.NewPCG(1, 2))).player.Mind

		want := bot.New(map[view.Level]bot.Level{view.Easy: bot.Easy, view.Normal: bot.Normal, view.Hard: bot.Hard}[level], rand.NewPCG(1, 2).Uint64())
		if !reflect.DeepEqual(got, want) {
			t.Errorf("level %d is played by %+v", level, got)
		}
	}
}

func TestAnOrderThatTheHostRefusesIsAnswered(t *testing.T) {
	d := newDuel()

	d.send(0, d.cheat.codec.EncodeOrder(view.Order{Verb: view.Start}, view.Settings{}))
	d.run(newsTime)

	if got, others := d.cheat.look().News, d.referee.look().News; got != (view.Notice{Kind: view.OrderRefused, Denial: view.NotReferee}) || others.Kind != view.NoNotice {
		t.Errorf("the sender is told %+v, and the referee %+v", got, others)
	}
}

func TestARoundEndedOnOneSideOfASplitKeepsItsEnd(t *testing.T) {
	c := playing(1, 5, smallGame())
	c.side[3], c.side[4] = 1, 1
	c.pupils[3].chase()
	c.run(3 * time.Second)
	c.pupils[0].command(view.End)
	c.run(20 * time.Second)
	before := c.pupils[0].look().Results[0]

	c.heal()
	c.run(5 * time.Second)

	for _, p := range c.pupils {
		if after := p.look().Results[0]; after.Ended != before.Ended || after.Standings[0].Score == 0 {
			t.Errorf("%s has %+v, which was %+v", p.name, after, before)
		}
	}
}

func TestAHandoverCarriesNobodyElsesOrders(t *testing.T) {
	c := playing(1, 3, smallGame())
	host, forger, victim := c.pupils[0], c.pupils[1], c.pupils[2].seat()
	locked := host.codec.Snapshot().Settings
	locked.Values[slices.Index(view.AllSettings, view.SettingNamed("locked"))] = 1
	before := string(host.Save(true))

	for _, by := range []view.Seat{0, host.seat(), forger.seat()} {
		forged := protocol.Update{
			Seats:    []state.Seat{{ID: victim, Name: "silly", Renames: 9, NamedBy: by, RemovedBy: by}},
			Settings: locked, Revision: &state.Revision{By: by, At: time.Hour},
		}
		if err := host.MergeHandover(peer.Applicant{Seat: forger.status.Self, Migrating: true}, packed.CBOR(&forged)); err != nil {
			t.Fatal(err)
		}
	}

	if string(host.Save(true)) != before {
		t.Errorf("the game became %+v", host.codec.Snapshot())
	}
}

func TestAFullGamesRefusalNamesItsLimit(t *testing.T) {
	host := playing(1, 1, smallGame()).pupils[0]
	for refusal, want := range map[error]FullError{
		refusalFor(rules.Full, host.state):       {Limit: view.MaxPlayers},
		refusalFor(rules.OutOfSeats, host.state): {Limit: state.MaxSeats, Seats: true},
		peer.ErrNoSeat:                           {Limit: 512, Seats: true},
	} {
		got, ok := errors.AsType[*FullError](Explain(refusal))

		if !ok || got.Limit != want.Limit || got.Seats != want.Seats || !errors.Is(got, ErrFull) {
			t.Errorf("%v became %#v", refusal, got)
		}
	}
}
