package peer

import (
	"net/netip"
	"time"
)

// Limits, in bytes. Whatever exceeds one is refused with an error.
const (
	MaxCommand = 512 << 10
	MaxPrivate = 64 << 10
	MaxState   = 8 << 10
	MaxSaved   = 1792 << 10 // also bounds the updates of one tick, together
)

// TickEvery is the longest time between two calls of Game.Tick, but see Outbox.Doze.
const TickEvery = 30 * time.Millisecond

// LagAfter is how long a seat goes unheard before it is Silent, or a link before
// it is Lagging. An ordinary migration is over by then. Where links often stall,
// a seat is given up to a second more.
const LagAfter = time.Second

// A Game is one peer's copy of a game. Its methods are called one at a time, on
// the peer's loop, and must not block or call the Peer. It may keep the bytes
// that it is given, but not change them, nor those that it has returned.
//
// Bytes come from other machines: check them.
type Game interface {
	// Apply carries out a command, on the host. Each seat's commands come once
	// each and in order. The stamp is the sender's, and never in the future.
	Apply(from Seat, at time.Duration, command []byte)

	// Tick advances the game, on every peer: each TickEvery, and sooner when
	// something has happened. It follows any change of host before Apply does.
	Tick(status Status, out Outbox)

	// State returns what every peer should see, on the host. It is sent often
	// and may be lost, so it must be small and stand on its own.
	State() []byte

	// Receive takes the newest State, on every peer, the host included. It
	// reflects this peer's commands up to the number acked.
	Receive(state []byte, acked uint32)

	// Save returns this copy of the game, for another peer's Merge. Unless that
	// is to adopt it, it need hold only what must never be lost.
	Save(adopt bool) []byte

	// Merge takes in what Save or Outbox.Update gave on another peer. A client
	// adopts its host's copy. A host merges, without adopting, the copy of each
	// peer that comes over to it, which may be older than its own, newer, or from
	// the far side of a split: merging must give the same result in any order
	// and when repeated, as a union or a maximum does. An error drops the link.
	//
	// Whatever changes on a host, by a merge or otherwise, must reach its clients
	// by State or Outbox.Update: one that comes over with every update up to some
	// point is given the rest, and not a Save.
	Merge(saved []byte, adopt bool) error
}

// A Gatekeeper is a Game that decides who may join.
type Gatekeeper interface {
	// Admit is called on the host each time that a seat connects, the first
	// host's own included. A non-nil result turns the seat away.
	Admit(applicant Applicant) *Refusal
}

// A HandoverMerger is a Game that needs to know whose copy a host is merging.
type HandoverMerger interface {
	// MergeHandover is called in place of Merge(saved, false). A host skips a
	// handover with the same bytes as one that it has just merged, so a seat
	// whose word counts for more must Save something that the others do not.
	MergeHandover(from Applicant, saved []byte) error
}

// An Applicant is a seat that asks to be let in.
type Applicant struct {
	Seat     Seat
	Machine  Machine
	Greeting []byte // its Config.Greeting
	// Migrating is set if it is already playing and only changing hosts, and
	// clear if it is a program that has just started.
	Migrating bool
}

// A Seat names one participant. It is derived from their key.
type Seat uint64

// A Machine names one computer, by its own account.
type Machine uint64

// A GameID names one game, whoever hosts it.
type GameID uint64

// A Reign names one peer's spell as host.
type Reign uint64

// Term counts the changes of host that led to this reign.
func (r Reign) Term() uint32 { return uint32(r >> 32) }

// Presence is how a seat stands with the host.
type Presence uint8

// The states of a seat.
const (
	Here   Presence = iota
	Silent          // unheard for a second
	Left            // said goodbye, or was expelled
)

// A Member is a seat as the host last described it.
type Member struct {
	Seat     Seat
	Machine  Machine
	Presence Presence
	Since    time.Duration // the game time at which it was last heard, unless it is Here

	Address netip.AddrPort // where the host last saw it; on the host, its own is a loopback address
	Guest   bool           // see Config.Guest
}

// Reach is whether newcomers could connect to a seat, if it were host.
type Reach uint8

// The values of Reach.
const (
	ReachUnknown Reach = iota // not tested yet; or a guest, or on the host's machine
	Reachable
	Firewalled // it gets only answers to what it has sent
)

// A Connection is how one seat's link to the host stands.
type Connection struct {
	Seat  Seat
	Reach Reach

	// Measured is false, and the rest zero, for the host itself and for a seat that
	// has sent no figures.
	Measured  bool
	RoundTrip time.Duration
	Loss      float64 // the share of the host's recent datagrams that were lost, stalls aside
	// Stalls counts the silences, since the seat joined, that random loss does not
	// explain. Either end of the link may be their cause.
	Stalls       int
	LongestStall time.Duration
}

// A Link is how this peer's own connection to the game stands.
type Link uint8

// The states of a link.
const (
	Connected Link = iota
	// Lagging means that nothing has been heard for a second.
	Lagging
	// CutOff means that no other machine is heard, and that the fault is most
	// likely here. A game should award nothing, even if this peer is hosting.
	CutOff
)

// Status is what a peer knows of its place in the game.
type Status struct {
	// Now is the game time, which all peers share and which carries across a
	// migration. It runs backwards only on being found over 50 ms out.
	Now time.Duration

	Game    GameID
	Reign   Reign
	Self    Seat
	Host    Seat     // zero while this peer looks for one
	Members []Member // by order of arrival; never changed once handed out

	// Address is the host's. On the host itself it is a loopback address.
	Address  netip.AddrPort
	Folding  bool // see Config.Fold
	Passcode bool // newcomers need one

	Link      Link
	Silence   time.Duration // how long the host, or on the host any other machine, has been unheard
	RoundTrip time.Duration
	Loss      float64 // the share of the host's recent datagrams that were lost

	// Network has a line for each of Members, as the host described it up to a few
	// seconds ago. It too is never changed once handed out.
	Network []Connection
	// Unreachable means that a firewall keeps newcomers from the host, and that no
	// other seat is about to take over.
	Unreachable bool
}

// Hosting reports whether this peer is the host.
func (s Status) Hosting() bool { return s.Host == s.Self }
