package discovery

import "net/netip"

// Game is what a host says about its game.
type Game struct {
	ID   uint64 // stays the same when the game moves to another host
	Term uint32 // grows when it does

	Title, Host, Map string // one line of visible text each, at most 128 bytes

	// Mode names the way to play. It is "" from a game that has only one.
	Mode string

	Players int
	Version int // of the game's protocol

	Running  bool // a round is under way
	Locked   bool // newcomers are refused
	Passcode bool // joining needs one
	Foldable bool // it may merge with a game that began at the same moment

	// Address is where to join. When advertising, only its port counts.
	Address netip.AddrPort
	// Web is the TCP port of the page for browsers, at the same machine, or zero.
	Web uint16
}
