package services

import (
	"context"
	"path/filepath"

	"maze/internal/message"
	"maze/internal/store/resume"
)

// A checkpointer stores a game while this seat runs it: always if it started
// the game, and otherwise while it is both host and referee.
type checkpointer struct {
	seat    *Seat
	options Options
	founder bool

	slot   *resume.Slot // nil until the first save
	game   resume.Game
	warned bool
}

func (c *checkpointer) run(ctx context.Context) {
	repeat(ctx, func() {
		if c.update() {
			c.save()
		}
	})
	if c.slot == nil {
		return
	}
	defer c.slot.Close()
	if c.seat.last != nil {
		c.game.Checkpoint = c.seat.last
	}
	c.game.Left = true
	c.save()
}

// update takes a new checkpoint if one is due, and reports whether it did.
func (c *checkpointer) update() bool {
	view := c.seat.View()
	if !c.founder && (!view.Refereeing || !hosting(view)) {
		return false
	}
	checkpoint, err := c.seat.Checkpoint()
	if err != nil {
		return false // the session has ended, and the last checkpoint stands
	}
	c.game.Title, c.game.Name, c.game.Checkpoint = view.Title, view.Name, checkpoint
	if hosting(view) {
		c.game.Port = view.Address.Port()
	}
	if gateway := c.seat.gateway; gateway != nil && gateway.Port() != 0 {
		c.game.WebPort = gateway.Port()
	}
	if recorder := c.options.Recorder; recorder != nil {
		saving := recorder.Status()
		c.game.Results, c.game.Totals = absolute(saving.Path), absolute(saving.Totals)
	}
	return true
}

func (c *checkpointer) save() {
	var err error
	if c.slot == nil {
		c.slot, err = c.options.Store.Claim()
	}
	if err == nil {
		err = c.slot.Save(c.game)
	}
	if err != nil && !c.warned {
		c.warned = true
		c.options.Warn(message.Errorf("this game cannot be resumed after a crash: %w", err))
	}
}

// absolute returns "" for no path, and if the working folder has gone.
func absolute(path string) string {
	if path != "" {
		path, _ = filepath.Abs(path)
	}
	return path
}
