package script

import (
	"context"

	"maze/session/match"
	"maze/session/view"
)

// An Asker is a Player as a match takes it.
type Asker struct {
	Reply Reply // the latest
	Err   error // of that: an *Error, or the Player's

	player  Player
	encoder Encoder
	line    []byte
}

// NewAsker begins a game.
func NewAsker(player Player, encoder Encoder) *Asker {
	player.Begin()
	return &Asker{player: player, encoder: encoder}
}

// Ask implements match.Program.
func (a *Asker) Ask(v view.View) { a.line = a.encoder.Line(v) }

// Answer implements match.Program.
func (a *Asker) Answer(ctx context.Context) match.Answer {
	a.Reply, a.Err = a.player.Answer(ctx, a.line)
	if a.Err == nil && a.Reply.Error != nil {
		a.Err = a.Reply.Error
	}
	return a.Reply.Answer()
}
