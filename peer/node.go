package peer

import (
	"encoding/binary"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"time"

	"maze/peer/internal/clock"
	"maze/peer/internal/commands"
	"maze/peer/internal/election"
	"maze/peer/internal/history"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// A node is the whole protocol of one peer. It does no I/O and reads no clock:
// its driver calls handle for each event and advance when n.due comes, and it
// acts through a link.Network. Peer drives it for real, Simulation in memory.
//
// It is always in one of these states:
//
//	joining    dialling, with no charter yet
//	following  attached to a host that it hears
//	seeking    the host is silent; it may be dialling, and is attached until it says hello
//	hosting    it may also be dialling a better host, to step down
type node struct {
	config  Config
	game    Game
	network link.Network
	rng     *rand.Rand
	log     *slog.Logger

	self    Seat
	machine Machine
	port    uint16
	run     uint32

	now    time.Duration // local time
	due    time.Duration // when advance next has work
	dozing bool          // the game said so in its last tick
	clock  clock.Clock
	queue  commands.Queue

	charter wire.Charter
	former  [][]byte // secrets of games that were folded into this one
	reign   Reign
	roster  roster
	history history.History
	// unshared is a late handover that the host has yet to confirm. Until it does,
	// this copy may hold more than its history says.
	unshared wire.Digest

	hosting   *hosting
	following *following
	seeking   *seeking
	dialling  *dialling
	attempts  int // handshakes begun since this peer was last welcomed
	joinBy    time.Duration
	porch     porch

	company election.Company
	verdict election.Verdict
	cable   cable

	leaving *leaving
	ended   bool
	err     error
}

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

func newNode(config Config, game Game, network link.Network, port uint16, rng *rand.Rand) *node {
	log := config.Log
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	return &node{
		config: config, game: game, network: network, rng: rng, log: log,
		self: config.Identity.Seat(), machine: config.Identity.machine, port: port, run: rng.Uint32(),
	}
}

// found starts a new game, hosted here.
func (n *node) found() error {
	if refusal := n.askGatekeeper(Applicant{Seat: n.self, Machine: n.machine, Greeting: n.config.Greeting}); refusal != nil {
		return refusal
	}
	n.charter = wire.Charter{ID: n.rng.Uint64() | 1, Fold: n.config.Fold}
	for range 4 {
		n.charter.Secret = binary.BigEndian.AppendUint64(n.charter.Secret, n.rng.Uint64())
	}
	n.roster.enrol(wire.Member{Seat: uint64(n.self), Machine: uint64(n.machine), Run: n.run})
	n.takeOver()
	return nil
}

func (n *node) seated() bool { return n.charter.ID != 0 }

func (n *node) gameTime() time.Duration { return n.clock.Now(n.now) }

func (n *node) wakeAt(local time.Duration) { n.due = min(n.due, local) }

// hurry has the next call of advance do its work, whatever the time.
func (n *node) hurry() { n.wakeAt(n.now) }

// handle takes one event from the network.
func (n *node) handle(now time.Duration, e link.Event) {
	n.now = now
	switch {
	case n.ended:
	case e.Kind == link.Probe:
		n.onProbe(e.From, e.Data)
	case e.Kind == link.Accepted:
		n.onArrival(e)
	case n.hosting != nil && n.hosting.byLink[e.Link] != nil:
		n.onClientEvent(n.hosting.byLink[e.Link], e)
	case n.following != nil && n.following.link == e.Link:
		n.onHostEvent(e)
	case n.dialling.owns(e.Link):
		n.onDialEvent(e)
	default:
		n.onPorchEvent(e)
	}
}

// advance does whatever is due.
func (n *node) advance(now time.Duration) {
	n.now = now
	if n.ended || now < n.due {
		return
	}
	if n.leaving != nil {
		n.linger()
		return
	}
	n.due, n.dozing = now+heartbeatEvery, false
	defer func() {
		if !n.dozing || n.seeking != nil || n.dialling != nil || len(n.porch.arrivals) > 0 {
			n.wakeAt(now + TickEvery)
		}
	}()
	n.redial()
	n.tendPorch()
	if n.ended || !n.seated() {
		return
	}
	n.judgeCompany()
	if n.hosting == nil {
		n.seek()
	}
	if n.hosting != nil {
		n.lead()
	} else {
		n.tick()
		n.sendInput()
	}
}

func (n *node) tick() {
	n.dozing = false
	n.game.Tick(n.status(), Outbox{n})
}

// do runs f for the program around the game, and has a tick follow it.
func (n *node) do(f func(Status, Outbox)) {
	f(n.status(), Outbox{n})
	n.hurry()
}

func (n *node) status() Status {
	s := Status{
		Now: n.gameTime(), Game: GameID(n.charter.ID), Reign: n.reign, Self: n.self,
		Members: n.roster.public(), Folding: n.charter.Fold, Passcode: n.config.Passcode != "",
		RoundTrip: n.clock.RoundTrip(),
	}
	switch {
	case n.hosting != nil:
		s.Host, s.Address = n.self, netip.AddrPortFrom(loopback, n.port)
		s.Link, s.Silence = n.hostLink(), n.now-n.company.LastHeard()
	case n.following != nil:
		f := n.following
		s.Address, s.Link, s.Silence, s.Loss = f.address, f.hostLink, n.now-f.heard, f.loss
		if n.seeking == nil {
			s.Host = f.host
		}
		if s.Silence >= LagAfter {
			if s.Link = Lagging; n.verdict == election.CutOff {
				s.Link = CutOff
			}
		}
	}
	return s
}
