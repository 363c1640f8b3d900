package netgame

import (
	"strings"
	"testing"
	"time"

	"maze/internal/packed"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// corridors has a long way round between two rows that are one wall apart.
var corridors = strings.Join([]string{
	strings.Repeat("#", 202),
	"#" + strings.Repeat(".", 200) + "#",
	strings.Repeat("#", 200) + ".#",
	"#" + strings.Repeat(".", 200) + "#",
	strings.Repeat("#", 202),
}, "\n")

// A duel is a waiting room with a referee, who hosts, and a rewritten client.
type duel struct {
	*class
	referee, cheat *pupil
}

func corridorMap() *maps.Map { return drawn(corridors) }

func drawn(drawing string) *maps.Map {
	m, _, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		panic(err)
	}
	return m
}

func newDuel() duel { return duelIn(rules.Classic{}) }

func duelIn(mode rules.Mode) duel {
	d, setup := duel{class: newClass(1)}, smallGame()
	d.mode, setup.Settings.Custom = mode, corridorMap()
	d.referee = d.host(participant{Name: "ann"}, 0, setup)
	d.cheat = d.join(participant{Name: "bob"}, 1, d.referee.peer.Address())
	d.run(time.Second)
	d.referee.place(d.cheat, maps.Point{X: 1, Y: 1})
	d.run(time.Minute)
	return d
}

// runner returns the cheat's runner as the host has it.
func (d duel) runner() state.Runner { return d.referee.state.Runner(d.cheat.seat()) }

func (d duel) send(stampOffset time.Duration, command []byte) {
	d.cheat.peer.Do(func(s peer.Status, out peer.Outbox) { _, _ = out.Command(s.Now+stampOffset, command) })
}

func (d duel) step(stampOffset time.Duration, from maps.Point, way maps.Direction) {
	d.send(stampOffset, protocol.EncodeMove(rules.Move{Stage: d.cheat.state.Round().Stage, From: from, Direction: way}))
}

func TestAClientCannotWalkThroughAWall(t *testing.T) {
	start, beyond := maps.Point{X: 1, Y: 1}, maps.Point{X: 1, Y: 3}
	for name, cheat := range map[string]func(duel){
		"by stepping into it":            func(d duel) { d.step(0, start, maps.Down) },
		"by claiming to stand beyond it": func(d duel) { d.step(0, beyond, maps.None) },
		"by claiming so on reconnecting": func(d duel) {
			d.referee.host.engine.Apply(state.RunnerRejoined{Seat: d.cheat.seat()})
			d.step(0, beyond, maps.None)
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDuel()

			cheat(d)
			d.run(time.Second)

			if at := d.runner().At; at != start {
				t.Errorf("the runner is at %v", at)
			}
		})
	}
}

func TestAClientCannotRunInAPause(t *testing.T) {
	d := newDuel()
	d.referee.command(view.Start)
	d.run(rules.Countdown + time.Second)
	d.referee.command(view.Pause)
	d.run(time.Second)
	before := d.runner().At

	for _, way := range maps.Directions() {
		d.step(0, before, way)
		d.run(time.Second)
		if at := d.runner().At; at != before {
			t.Fatalf("the runner went from %v to %v", before, at)
		}
	}
}

func TestAClientCannotRunFasterByAnyStamps(t *testing.T) {
	const span = 10 * time.Second
	honest := int(span / view.NormalSpeed.Pace())
	for name, c := range map[string]struct {
		offset func(turn time.Duration) time.Duration
		most   int
	}{
		"true ones":       {func(time.Duration) time.Duration { return 0 }, honest + 3},
		"from the future": {func(turn time.Duration) time.Duration { return turn * 100 * time.Millisecond }, honest + 3},
		// A backlog of 3.5 s is what an honest client may bring after a silence.
		"from the past": {func(turn time.Duration) time.Duration { return -50*time.Second + turn*90*time.Millisecond }, honest + 37},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDuel()

			for turn := range span / (10 * time.Millisecond) {
				d.step(c.offset(turn), maps.Point{}, maps.Right)
				d.run(10 * time.Millisecond)
			}

			if ran := d.runner().At.X - 1; ran < honest/2 || ran > c.most {
				t.Errorf("it ran %d cells, where an honest runner does %d", ran, honest)
			}
		})
	}
}

func TestAClientThatStraysIsCorrected(t *testing.T) {
	d := newDuel()

	d.cheat.player.Prediction.Place(state.Runner{At: maps.Point{X: 50, Y: 3}})
	d.run(time.Second)

	if at, _ := d.cheat.player.Prediction.At(); at != d.runner().At {
		t.Errorf("the client has its runner at %v", at)
	}
}

func TestOnlyTheRefereesOrdersCount(t *testing.T) {
	d := newDuel()
	before := string(d.referee.Save(true))
	ann, locked := d.referee.seat(), &view.Settings{BotLevel: view.Easy, MaxPlayers: 1, Locked: true}

	for _, verb := range []view.Verb{"", view.Start, view.Pause, view.Resume, view.End, view.Configure, view.Rename, view.Remove, view.Restore} {
		d.send(0, d.cheat.codec.EncodeOrder(view.Order{Verb: verb, Round: d.cheat.state.Round().ID, Seat: ann, Name: "silly", Settings: locked}, view.Settings{}))
	}
	d.run(time.Second)

	if string(d.referee.Save(true)) != before {
		t.Errorf("the game changed: %+v", d.referee.look())
	}
}

func TestAStandInRefereeCannotRemoveAnEarlierSeat(t *testing.T) {
	d := newDuel()
	d.referee.crash()
	d.run(rules.RefereeGrace + 5*time.Second)
	ann := d.referee.seat()

	d.send(0, d.cheat.codec.EncodeOrder(view.Order{Verb: view.Remove, Seat: ann}, view.Settings{}))
	d.run(time.Second)

	if !d.cheat.look().Refereeing || !d.cheat.state.Seat(ann).Active() {
		t.Errorf("refereeing %v, and ann is %+v", d.cheat.look().Refereeing, d.cheat.state.Seat(ann))
	}
}

func TestAPupilWhoIsCutOffCannotRemoveTheClass(t *testing.T) {
	c := playing(1, 3, smallGame())
	loner, classmate := c.pupils[1], c.pupils[2]
	c.pulled[loner.machine] = true
	c.run(rules.RefereeGrace + 2*time.Second)

	err := loner.give(view.Order{Verb: view.Remove, Seat: classmate.seat()})

	if !loner.look().Refereeing || err == nil {
		t.Errorf("refereeing %v, and the order gave %v", loner.look().Refereeing, err)
	}
}

func TestAHostRefusesATallyThatItCouldNotPassOn(t *testing.T) {
	host := playing(1, 1, smallGame()).pupils[0]
	var bloated tally.Tally
	r := bloated.Open(tally.Heading{ID: 1})
	for i := range tally.Pigeon(2 * tally.MaxCatches) {
		r.Award(r.Enter(1, 0), i<<40)
	}

	err := host.MergeHandover(peer.Applicant{Seat: 9}, packed.CBOR(&protocol.Update{Tally: bloated.Pack()}))

	if err == nil || host.state.Tally().Round(1) != nil {
		t.Errorf("got %v", err)
	}
}

func TestAForgedRoundNumberDoesNotEndTheGame(t *testing.T) {
	c := playing(1, 2, smallGame())
	host := c.pupils[0]
	var forged tally.Tally
	forged.Open(tally.Heading{ID: 1, Number: tally.MaxNumber})
	_ = host.MergeHandover(peer.Applicant{Seat: 9}, packed.CBOR(&protocol.Update{Tally: forged.Pack()})) // either answer will do

	host.command(view.End)
	host.command(view.Start)
	c.run(time.Second)

	if c.pupils[1].state.Round().ID != host.state.Round().ID {
		t.Error("the client has not taken the new round")
	}
}

func TestAGameThatCannotBeReadChangesNothing(t *testing.T) {
	victim, liar := playing(1, 1, smallGame()).pupils[0], playing(2, 1, gameSetup{Settings: view.DefaultSettings()}).pupils[0]
	before, lie := string(victim.Save(true)), liar.codec.Snapshot()
	lie.Tally = []byte{0xff}

	err := victim.Merge(packed.CBOR(lie), true)

	if err == nil || string(victim.Save(true)) != before {
		t.Errorf("got %v, and the round %+v", err, victim.state.Round())
	}
}
