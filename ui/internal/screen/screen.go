// Package screen runs the game in a terminal.
package screen

import (
	"context"
	"errors"

	"maze/session"
)

// ErrNoTerminal is Run's error where there is no terminal to draw on.
var ErrNoTerminal = errors.New("no terminal")

// A Mode says where Run begins.
type Mode uint8

// The modes.
const (
	List Mode = iota // at the list of games
	Host             // in a new game
	Join             // in the game that Options.Game names
)

// Options say what Run does.
type Options struct {
	Mode     Mode
	Game     string // with Join: a title, an address, or "" for the one game on the LAN
	Config   session.Config
	Setup    session.Setup // for a game started here, from the list too
	Results  string        // the file that each round is added to, or ""
	Warnings []string      // from reading the map
}

// Run shows the game until the person leaves or ctx ends.
func Run(context.Context, Options) error { return ErrNoTerminal }
