// Package match plays one round in lockstep, with no network and no clock. Game
// time waits for every answer, so one seed and the same answers give the same
// match on any machine. The engine is that of a live game.
package match

import (
	"context"
	"errors"

	"maze/internal/message"
	"maze/maps"
	"maze/session/view"
)

// Errors, for errors.Is. A setting that is out of range is a *view.SettingError.
var (
	ErrPlayers = message.Errorf("a match has 1 to %d players", view.MaxPlayers)
	ErrPlayer  = errors.New("a player has either a program, or the level of a built-in bot")
	ErrEndless = message.Errorf("a match has no referee to end it, so its round needs a length")
)

// A Config is all that decides a match, but for the programs' answers.
type Config struct {
	// Settings are as for a live game. Those about who may join are not used.
	Settings view.Settings
	// Seed decides the maze, the starts, the pigeons and the built-in bots' luck.
	// A start goes with a place in Players, and is drawn by lot.
	Seed    uint64
	Players []Player
	// Watch, if set, is given every step in turn. An error from it ends the match.
	Watch func(Step) error
}

// A Player is a built-in bot of some Level, or a Program.
type Player struct {
	Name    string
	Level   view.Level
	Program Program
}

// A Program steers a runner. At each step all programs are asked before any is
// waited for, so that they can think at the same time.
type Program interface {
	// Ask shows what the runner's player would see. It does not wait.
	Ask(view.View)
	// Answer waits for the reply to the last Ask, or until ctx ends.
	Answer(ctx context.Context) Answer
}

// An Answer is a program's reply to one step. Only its Keys bear on the game.
type Answer struct {
	Seat view.Seat        // filled in by the match
	Keys []maps.Direction // pressed in order; maps.None stands still

	Word    string       // the reply as the program gave it, or "" if none came
	Printed string       // its notes, as lines that are safe to show
	Marks   []maps.Point // cells that it wants shown in a replay, in the order in which it marked them
	Colours []Colour     // of each of Marks, or nil if all are blue
}

// A Colour is a marked cell's. It indexes ColourNames.
type Colour uint8

// ColourNames are what programs call the colours. Recordings keep their places, so add only at the end.
var ColourNames = []string{"blue", "green", "yellow", "orange", "red", "purple"}

// A Step is one moment as a spectator sees it, and what each program answered to
// that moment. The last step shows the podium, and has no answers.
type Step struct {
	View    view.View
	Answers []Answer
}

// A Result is how a match ended.
type Result struct {
	Map       string
	Standings []view.Standing  // in the order of Config.Players
	Teams     []view.TeamScore // best first; empty without teams
}

// Check returns why a match cannot be played, if it cannot.
func (c Config) Check() error {
	if len(c.Players) == 0 || len(c.Players) > view.MaxPlayers {
		return ErrPlayers
	}
	for _, p := range c.Players {
		if p.Level > view.Hard || (p.Level == 0) == (p.Program == nil) {
			return ErrPlayer
		}
	}
	if c.Settings.Round == 0 {
		return ErrEndless
	}
	return c.Settings.Check()
}

// Play plays a match to its end, or until ctx ends.
func Play(ctx context.Context, c Config) (Result, error) {
	if err := c.Check(); err != nil {
		return Result{}, err
	}
	g := newGame(c, nil)
	for g.playing() {
		answers := g.ask(ctx)
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		if c.Watch != nil {
			if err := c.Watch(Step{g.view(g.spectator), answers}); err != nil {
				return Result{}, err
			}
		}
		g.step()
	}
	podium := g.finish()
	if c.Watch != nil {
		if err := c.Watch(Step{View: podium}); err != nil {
			return Result{}, err
		}
	}
	return g.result(podium), nil
}
