package session

import (
	"fmt"
	"log/slog"
	"net/netip"
	"strings"

	"maze/session/internal/netgame"
	"maze/session/view"
)

// Version is the version of the protocol. Peers that differ in it refuse each other.
const Version = netgame.Version

// DefaultPort is the UDP port that a game uses if it is free.
const DefaultPort = 6293

// ShortAddress returns the least that must be typed to reach the game at a.
func ShortAddress(a netip.AddrPort) string {
	return strings.TrimSuffix(a.String(), fmt.Sprint(":", DefaultPort))
}

// Config describes one participant.
type Config struct {
	// Name is a wish. The host tells duplicates apart, and gives a friendly name
	// in place of "".
	Name string
	Role view.Role
	// Level, with Botting, has a built-in bot steer. Otherwise the caller does.
	Level view.Level

	Interface string // the one network interface to use; "" for all
	Passcode  string
	// SeatDir is where the keys of seats are kept, so that a restart finds its
	// seat. If it is "" or cannot be written, a temporary folder is used.
	SeatDir string
	// NewTurn leaves the last seat to whoever had it, and takes a fresh one. That is the
	// seat which a restart finds from then on.
	NewTurn bool
	Log     *slog.Logger // nil discards
}

// Setup describes a new game.
type Setup struct {
	Title string // "" names it after its first host
	Port  int    // 0 means DefaultPort, or any free port if that is taken
	Start bool   // begin the first round at once
	// Fold lets the game merge with others that have it set, until a round starts.
	Fold     bool
	Settings view.Settings
}
