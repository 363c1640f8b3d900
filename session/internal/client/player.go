// Package client is one participant's side of a game, the same on the host as
// anywhere. A [Player] turns keys into commands, and predicts their effect. A
// [Viewer] builds the view. It only reads the Player, so looking never changes play.
package client

import (
	"time"

	"maze/maps"
	"maze/session/internal/bot"
	"maze/session/internal/judge"
	"maze/session/internal/rules"
	"maze/session/internal/run"
	"maze/session/internal/state"
)

// frame is the longest time between two ticks in a round.
const frame = 30 * time.Millisecond

// An Outbox is a Player's way to the host.
type Outbox interface {
	// Move sends a move, and returns its number for comparing with Reconcile's acked.
	Move(stamp time.Duration, m rules.Move) (number uint32, ok bool)
	// Touch sends word of a touch that the screen has shown.
	Touch(stamp time.Duration, t rules.Touch)
	// Wake asks for the next tick to come no later than a game time.
	Wake(at time.Duration)
}

// A Mind presses a player's keys, as a bot.Bot does.
type Mind interface {
	Think(bot.Sight) (d maps.Direction, press bool)
}

// A Player runs one seat's runner.
type Player struct {
	Steering   run.Steering
	Prediction Prediction
	Mind       Mind // nil where a person steers

	game    *state.State
	stage   uint16
	heading maps.Direction // as the host was last told
	newHost bool           // who has yet to be told where the runner is

	trail   judge.Trail
	checked time.Duration // play time up to which touches have been looked for
	touches touches
	flock   flock

	sight   bot.Sight
	thinkAt time.Duration
}

// NewPlayer returns a player in a game, which it only reads.
func NewPlayer(game *state.State) *Player { return &Player{game: game} }

// ChangeHost has the player tell the host where its runner is.
func (p *Player) ChangeHost() { p.newHost = true }

// Reconcile takes the host's word on the runner, which reflects commands up to acked.
func (p *Player) Reconcile(at state.Moment, acked uint32) {
	if own := p.game.Runner(at.Self); own.Placed {
		p.Prediction.Reconcile(p.game.Map(), own, acked)
	}
}

// Tick takes the steps that are due, and sends them to the host.
func (p *Player) Tick(at state.Moment, out Outbox) {
	own, round := p.game.Runner(at.Self), p.game.Round()
	if !own.Placed {
		p.Prediction.Lift()
		return
	}
	if _, placed := p.Prediction.At(); !placed || p.stage != round.Stage {
		p.Prediction.Place(own)
		p.Steering.Halt()
		p.trail.Reset(round.PlayTime(at.Now), own.At)
		p.stage, p.newHost, p.heading, p.checked, p.touches = round.Stage, false, maps.None, round.PlayTime(at.Now), nil
	}
	if round.AllowsStep(at.Now, 0) {
		p.think(at)
		p.takeSteps(at.Now, rules.PaceOf(p.game, at.Self, at.Now), out)
	} else if round.Status == state.Running && at.Now < round.Start {
		out.Wake(round.Start)
	}
	if p.newHost || p.heading != maps.None && p.Steering.Heading() == maps.None {
		if number, ok := p.send(out, at.Now, maps.None); ok && p.newHost {
			p.Prediction.Anchor(number)
			p.newHost = false
		}
	}
	p.touches.wait(at)
	p.findTouches(at, out)
}

func (p *Player) takeSteps(now, pace time.Duration, out Outbox) {
	round := p.game.Round()
	for p.Prediction.MayStep(pace) {
		if p.game.Metered() && p.Prediction.Energy() == 0 {
			p.Steering.Halt()
			return
		}
		cell, _ := p.Prediction.At()
		d, stamp, due := p.Steering.Step(now, p.game.Map(), cell, pace)
		if !due {
			if next, active := p.Steering.Due(); active {
				out.Wake(next)
			}
			return
		}
		number, ok := p.send(out, stamp, d)
		if !ok {
			return
		}
		p.Prediction.Step(p.game.Map(), number, d)
		p.trail.Add(round.PlayTime(stamp), cell.Next(d))
	}
}

func (p *Player) send(out Outbox, stamp time.Duration, d maps.Direction) (number uint32, ok bool) {
	from, _ := p.Prediction.At()
	if number, ok = out.Move(stamp, rules.Move{Stage: p.stage, From: from, Direction: d, Heading: p.Steering.Heading()}); ok {
		p.heading = p.Steering.Heading()
	}
	return number, ok
}

// think lets the mind press a key. It sees what a player's screen shows.
func (p *Player) think(at state.Moment) {
	round := p.game.Round()
	next, active := p.Steering.Due()
	early := at.Now < p.thinkAt && p.thinkAt-at.Now <= frame
	if p.Mind == nil || round.Status != state.Running || early && (!active || at.Now < next) {
		return
	}
	p.thinkAt = at.Now + frame*2/3
	sight := p.see(at)
	sight.MidStep = active && at.Now < next
	if d, press := p.Mind.Think(sight); press {
		p.Steering.Press(at.Now, d)
	}
}

// findTouches notes a touch at once, by the rule that the host will apply, and
// tells the host in case its steps come late.
func (p *Player) findTouches(at state.Moment, out Outbox) {
	round := p.game.Round()
	from, to := p.checked, round.PlayTime(at.Now)
	_, holding := p.game.Hold(at.Self)
	if p.checked = to; holding || at.Lagging || rules.Frozen(p.game, at) || round.Status != state.Running {
		return
	}
	const parting = 2 // more cells than a runner and a pigeon can part by in a frame
	near := parting * int(3+max(to-from, 0)/frame)
	own, _ := p.Prediction.At()
	for i, spot := range p.flock.at(p.game.Pigeons(), to) {
		if spot.Distance(own) > near {
			continue
		}
		pigeon := p.game.Pigeons()[i]
		// A step is stamped with when it was due, which can be a little before now.
		when, cell, ok := judge.Touch(&p.trail, &pigeon.Plan, from-frame, to)
		if ok && p.touches.add(touch{pigeon: pigeon.ID.Number(), cell: cell, at: at.Now}) {
			out.Touch(at.Now, rules.Touch{Stage: p.stage, Pigeon: pigeon.ID.Number(), At: when})
		}
	}
}
