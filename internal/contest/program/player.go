package program

import (
	"context"

	"maze/internal/contest/script"
	"maze/internal/message"
	"maze/session/view"
)

// ErrSlow is a Player's program that gave no answer in time.
var ErrSlow = message.Errorf("no answer in time")

// A Player is a program that plays one game after another. It implements script.Player.
// A function keeps its process, since its runtime begins it afresh for each game.
type Player struct {
	Command
	Limits Limits

	running *Lockstep
}

// Begin implements script.Player.
func (p *Player) Begin() {
	if !p.Function {
		p.Close()
	}
}

// Answer implements script.Player. With an error, Printed is the program's last words.
func (p *Player) Answer(ctx context.Context, line []byte) (script.Reply, error) {
	if p.running == nil {
		p.running = p.Start(p.Limits, 0)
	}
	l := p.running
	if l.link != nil && l.turn.begin(view.NormalSpeed.Pace()) {
		l.link.send(line)
	}
	reply, err := l.await(ctx), l.cause
	if err == nil && l.turn.adrift {
		err = ErrSlow
	}
	if err != nil {
		p.Close()
	}
	return reply, err
}

// Close ends the program's process, if it has one.
func (p *Player) Close() {
	if p.running != nil {
		p.running.Close()
		p.running = nil
	}
}
