package discovery

import (
	"log/slog"
	"net/netip"
)

// Game is what a host says about its game.
type Game struct {
	ID   uint64 // stays the same when the game moves to another host
	Term uint32 // grows when it does

	Title, Host, Map string // one line of visible text each, at most 128 bytes

	Players int
	Version int // of the game's protocol

	Running  bool // a round is under way
	Locked   bool // newcomers are refused
	Passcode bool // joining needs one
	Foldable bool // it may merge with a game that began at the same moment

	// Address is where to join. When advertising, only its port counts.
	Address netip.AddrPort
}

// Options says where to advertise or browse.
type Options struct {
	// Interface names the one network interface to use; "lo" keeps every
	// packet on this machine. Empty means every interface that is up, loopback
	// included, also those that come up or change address later.
	Interface string

	// Log is told of interfaces and failed sends. Nil discards.
	Log *slog.Logger
}

func (o Options) logger() *slog.Logger {
	if o.Log == nil {
		return slog.New(slog.DiscardHandler)
	}
	return o.Log
}
