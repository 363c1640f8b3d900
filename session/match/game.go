package match

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"maze/session/internal/bot"
	"maze/session/internal/client"
	"maze/session/internal/engine"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	title = "Match"
	// ticksPerStep gives bots and rules about the 30 ms ticks of a live game.
	ticksPerStep = 3
)

// A game is a host and its clients around one state, with no delay between them.
type game struct {
	state  *state.State
	engine *engine.Engine
	now    time.Duration

	players   []*participant // in the order of Config.Players
	seated    []*participant // in the order of the roster
	spectator *participant   // has no seat
	moves     []rules.Input  // of this tick
}

// A participant is one client.
type participant struct {
	game    *game
	seat    view.Seat
	program Program
	player  *client.Player
	viewer  *client.Viewer // nil where nobody looks
	sent    uint32
}

// newGame returns a game at the end of its countdown. course is nil in a match.
func newGame(c Config, course *Course) *game {
	luck := rand.New(rand.NewPCG(c.Seed, 0))
	g := &game{state: &state.State{}, players: make([]*participant, len(c.Players))}
	noHostedBots := func(*state.State, view.Seat) bool { return false }
	rulebook := rules.New(rand.New(rand.NewPCG(c.Seed, 1)), noHostedBots)
	if course != nil {
		rulebook.Modes[view.Classic] = courseMode{course: course}
	}
	g.engine = engine.New(g.state, rulebook)
	g.spectator = g.newParticipant(0)
	g.spectator.viewer = client.NewViewer(g.state, g.spectator.player)

	settings := c.Settings
	settings.Bots, settings.MaxPlayers, settings.Locked, settings.NoBots = 0, view.MaxPlayers, false, false
	settings.MadeUpNames, settings.Questions = false, nil
	g.engine.Run(g.moment(0), rules.NewGame{Title: title, Settings: settings})

	// Teams, and whatever else goes by order of arrival, go by lot.
	var roster []state.Member
	for place, i := range luck.Perm(len(c.Players)) {
		entry, p := c.Players[i], g.newParticipant(view.Seat(place+1))
		if seed := luck.Uint64(); entry.Program == nil {
			p.player.Mind = bot.New(bot.Level(entry.Level), seed)
		} else {
			p.program, p.viewer = entry.Program, client.NewViewer(g.state, p.player)
		}
		g.players[i], g.seated, roster = p, append(g.seated, p), append(roster, state.Member{Seat: p.seat})
		g.engine.Run(g.moment(0), rules.Arrival{Seat: p.seat, Machine: state.Machine(p.seat), Name: entry.Name, Role: view.Botting})
	}
	g.engine.Apply(state.RosterChanged{Members: roster})
	g.runHost()
	g.engine.Run(g.moment(0), rules.StartRound{})
	if course != nil {
		course.set(g)
	}
	g.runClients()
	g.now = g.state.Round().Start
	g.runHost()
	return g
}

func (g *game) newParticipant(seat view.Seat) *participant {
	return &participant{game: g, seat: seat, player: client.NewPlayer(g.state)}
}

// moment is now, for a seat. The host has no seat, and so no name.
func (g *game) moment(seat view.Seat) state.Moment {
	return state.Moment{Now: g.now, Self: seat, Reign: 1}
}

func (g *game) playing() bool {
	round := g.state.Round()
	return round.UnderWay() && !round.TimeIsUp(g.now)
}

func (g *game) view(p *participant) view.View {
	p.viewer.Heard(g.now)
	return p.viewer.View(g.moment(p.seat))
}

// ask has every program answer the same moment, and presses its keys.
func (g *game) ask(ctx context.Context) (answers []Answer) {
	for _, p := range g.seated {
		if p.program != nil {
			p.program.Ask(g.view(p))
		}
	}
	for _, p := range g.players {
		if p.program == nil {
			continue
		}
		answer := p.program.Answer(ctx)
		for _, key := range answer.Keys {
			p.player.Steering.Press(g.now, key)
		}
		answer.Seat = p.seat
		answers = append(answers, answer)
	}
	return answers
}

// step moves on by the time that a runner takes for one cell. It stops just
// before the runners' next steps, so that a program chooses in every cell.
func (g *game) step() {
	began, pace := g.now, g.state.Round().Pace()
	for tick := range time.Duration(ticksPerStep) {
		g.runClients()
		g.now = began + (pace * (tick + 1) / ticksPerStep).Truncate(time.Millisecond)
		g.runHost()
	}
}

// runClients lets every runner move. The host hears of the moves only once all
// are made, so that no bot sees another's first.
func (g *game) runClients() {
	for _, p := range g.seated {
		p.player.Reconcile(g.moment(p.seat), p.sent)
		p.player.Tick(g.moment(p.seat), p)
	}
	g.engine.Run(g.moment(0), g.moves...)
	g.moves = g.moves[:0]
}

func (g *game) runHost() {
	g.engine.Tick(g.moment(0))
	events := g.engine.Events()
	g.spectator.viewer.Observe(g.moment(0), events)
	for _, p := range g.seated {
		if p.viewer != nil {
			p.viewer.Observe(g.moment(p.seat), events)
		}
	}
}

// finish has the round's last moments judged, and returns the podium.
func (g *game) finish() view.View {
	for g.state.Round().UnderWay() {
		g.step()
	}
	return g.view(g.spectator)
}

func (g *game) result(podium view.View) Result {
	r := Result{Map: podium.MapName, Teams: podium.Teams}
	standings := podium.Results[0].Standings
	for _, p := range g.players {
		r.Standings = append(r.Standings, standings[slices.IndexFunc(standings, func(s view.Standing) bool { return s.Seat == p.seat })])
	}
	return r
}

// Move implements client.Outbox.
func (p *participant) Move(stamp time.Duration, m rules.Move) (number uint32, ok bool) {
	p.game.moves = append(p.game.moves, rules.Sent{From: p.seat, Stamp: stamp, Command: m})
	p.sent++
	return p.sent, true
}

// Wake implements client.Outbox. A step that falls between two ticks is taken at
// the second, with the stamp that it was due at.
func (p *participant) Wake(time.Duration) {}

// Touch implements client.Outbox. No step of a match is late, so the judge needs no word of one.
func (p *participant) Touch(time.Duration, rules.Touch) {}
