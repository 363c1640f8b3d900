package peer

import (
	"log/slog"
	"net/netip"
)

// Config describes one peer. The zero value is good.
type Config struct {
	// Protocol names the game's program and Version its messages. Peers that
	// differ in either refuse each other.
	Protocol string
	Version  int

	// Identity is the seat to take. Nil means a new one, for this run only.
	Identity *Identity
	// Greeting goes to the host's Gatekeeper.
	Greeting []byte
	// Passcode, given to Host, must be given to Join too. It is proved inside
	// the TLS session, and never sent.
	Passcode string

	// Address is the IPv4 address to listen on; the zero value means all of them.
	// Port zero means any free port.
	Address netip.Addr
	Port    uint16

	// Guest is for a peer that must never become host.
	Guest bool
	// Fold lets a new game merge with others that have it set, and the same
	// passcode, when Meet introduces their hosts. The smaller game's seats then
	// come after the larger's. It lasts until Outbox.Settle.
	Fold bool

	// Log hears of changes of host and of refusals. Nil discards them.
	Log *slog.Logger
}
