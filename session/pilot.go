package session

import (
	"math/rand/v2"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/bot"
	"maze/session/internal/judge"
	"maze/session/internal/predict"
	"maze/session/internal/protocol"
	"maze/session/internal/run"
)

// A pilot runs this participant's own runner.
type pilot struct {
	steering run.Steering
	runner   predict.Runner
	trail    judge.Trail
	stage    uint16
	// adrift is set when a new host has yet to be told where the runner is.
	adrift  bool
	heading maps.Direction // as the host was last told
	checked time.Duration  // play time up to which touches have been looked for

	bot       *bot.Bot // nil unless a built-in bot steers
	sight     bot.Sight
	nextThink time.Duration
}

func newPilot(config Config, rng *rand.Rand) pilot {
	if config.Role == Botting && config.Level != 0 {
		return pilot{bot: bot.New(bot.Level(config.Level), rng.Uint64())}
	}
	return pilot{}
}

// drive takes the steps that are due, and sends them to the host.
func (g *game) drive(out peer.Outbox) {
	p, now := &g.pilot, g.status.Now
	own := g.runner(g.self())
	if own == nil {
		p.runner.Lift()
		return
	}
	if _, placed := p.runner.At(); !placed || p.stage != g.round.Stage {
		p.runner.Place(own.At)
		p.steering.Halt()
		p.trail.Reset(g.round.playTime(now), own.At)
		p.stage, p.adrift, p.heading, p.checked = g.round.Stage, false, maps.None, g.round.playTime(now)
	}
	if g.round.allowsStep(now, 0) {
		g.think()
		g.takeSteps(out)
	} else if g.round.phase(now) == Countdown {
		out.Wake(g.round.Start)
	}
	if p.adrift || p.heading != maps.None && p.steering.Heading() == maps.None {
		if number, ok := g.sendStep(out, now, maps.None); ok && p.adrift {
			p.runner.Anchor(number)
			p.adrift = false
		}
	}
	g.feelForPigeons()
}

func (g *game) takeSteps(out peer.Outbox) {
	p, pace := &g.pilot, g.round.pace()
	for p.runner.MayStep(pace) {
		at, _ := p.runner.At()
		d, stamp, due := p.steering.Step(g.status.Now, g.board, at, pace)
		if !due {
			if next, active := p.steering.Due(); active {
				out.Wake(next)
			}
			return
		}
		number, ok := g.sendStep(out, stamp, d)
		if !ok {
			return
		}
		p.runner.Step(g.board, number, d)
		p.trail.Add(g.round.playTime(stamp), at.Next(d))
		g.lens.stirred = true
	}
}

func (g *game) sendStep(out peer.Outbox, stamp time.Duration, d maps.Direction) (number uint32, ok bool) {
	p := &g.pilot
	at, _ := p.runner.At()
	number, err := out.Command(stamp, protocol.Step{Stage: p.stage, From: at, Direction: d, Heading: p.steering.Heading()}.Encode())
	if err == nil {
		p.heading = p.steering.Heading()
	}
	return number, err == nil
}

// think lets a built-in bot press a key. It sees what a player's screen shows.
func (g *game) think() {
	p, now := &g.pilot, g.status.Now
	next, active := p.steering.Due()
	early := now < p.nextThink && p.nextThink-now <= peer.TickEvery
	if p.bot == nil || g.round.Status != protocol.Running || early && (!active || now < next) {
		return
	}
	p.nextThink = now + peer.TickEvery*2/3
	s := &p.sight
	s.Now, s.Pace, s.Map, s.Heading = now, g.round.pace(), g.board, p.steering.Heading()
	s.Self, _ = p.runner.At()
	s.Pigeons, s.Rivals = g.pigeons(s.Pigeons[:0]), s.Rivals[:0]
	own := int(g.self().Place) - 1
	for i, r := range g.runners {
		if r.Placed && i != own {
			s.Rivals = append(s.Rivals, r.At)
		}
	}
	if d, press := p.bot.Think(*s); press {
		p.steering.Press(now, d)
	}
}

// feelForPigeons shows a touch at once, by the rule that the host will apply.
func (g *game) feelForPigeons() {
	p := &g.pilot
	from, to := p.checked, g.round.playTime(g.status.Now)
	if p.checked = to; g.status.Link == peer.Lagging || g.frozen(g.status) {
		return
	}
	const near = 4 // more than the two can part by in a tick
	at, _ := p.runner.At()
	for _, b := range g.flock {
		if b.at(to).Distance(at) > near {
			continue
		}
		// A step is stamped with when it was due, which can be a little before now.
		if _, cell, ok := judge.Touch(&p.trail, &b.plan, from-peer.TickEvery, to); ok {
			g.showTouch(b, cell)
		}
	}
}
