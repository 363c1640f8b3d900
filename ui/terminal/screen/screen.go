// Package screen runs the game in a terminal: it decides what each key does and
// what is on show. One loop holds all of its state, and never waits for the
// terminal, the network or a disk.
package screen

import (
	"context"
	"errors"

	"maze/internal/gradebook/results"
	"maze/internal/store/capture"
	"maze/session"
	"maze/ui/terminal"
	"maze/ui/words"
)

// ErrNoTerminal is Run's error where there is no terminal to draw on.
var ErrNoTerminal = terminal.ErrNone

// ErrTeach is Run's error when the person has left the list for the teacher's page.
var ErrTeach = errors.New("the teacher's page is wanted")

// A Mode says where Run begins.
type Mode uint8

// The modes.
const (
	List   Mode = iota // at the list of games
	Host               // in a new game
	Join               // in the game that Options.Game names
	Resume             // in the last game that was run here
)

// Options say what Run does.
type Options struct {
	Mode      Mode
	Game      string // with Join: a title, an address, or "" for the one game on the LAN
	Config    session.Config
	Setup     session.Setup     // for a game started here, from the list too
	Pupil     string            // whom to ask to be, if the first game has a class; "" has the person pick
	Recorder  *results.Recorder // the Environment's games feed it, and the caller closes it
	Recording *capture.File     // follows each game, unless it is nil; the caller closes it
	Language  words.Language
	Warnings  []error // shown at the start
}

// Run shows the game until the person leaves or ctx ends. It leaves the game first,
// so that a stalled terminal cannot delay a handover, and restores the terminal
// before it returns.
func Run(ctx context.Context, opts Options, env Environment) error {
	t, err := terminal.Open()
	if err != nil {
		return err
	}
	defer t.Close()
	return run(ctx, opts, t, env)
}
