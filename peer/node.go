package peer

import (
	"cmp"
	"encoding/binary"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"time"

	"maze/peer/internal/admission"
	"maze/peer/internal/clock"
	"maze/peer/internal/commands"
	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/quality"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// A node is one peer's protocol: its role, and the state that outlives a role.
// It does no I/O and reads no clock. Its driver calls handle for each event and
// then advance, and advance again when n.due comes; it acts through a
// link.Network. Peer drives it for real, Simulation in memory.
type node struct {
	config  Config
	game    Game
	network link.Network
	rng     *rand.Rand
	log     *slog.Logger

	gateway *node // of a guest; otherwise nil

	self    Seat
	machine Machine
	port    uint16
	run     uint32

	now    time.Duration // local time
	due    time.Duration // when advance next has work
	dozing bool          // the game said so in its last tick
	alarm  bool          // and it named a time for the next
	clock  clock.Clock
	queue  commands.Queue

	role       role
	replica    replica
	roster     *roster.Roster
	pending    admission.Queue
	probes     prober
	survey     survey
	isolation  election.Isolation
	lastStatus Status
	meter      quality.Meter
	view       view
	timeout    time.Duration // the silence after which a link in this game counts as dead
	lateAt     time.Duration // when this process last found that it had been held up

	leaving, ended bool
	err            error
}

// heldUpAfter is how late a process may run before it blames itself, and not the
// network, for the packets that it finds waiting.
const heldUpAfter = 50 * time.Millisecond

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

func newNode(config Config, game Game, network link.Network, port uint16, rng *rand.Rand) *node {
	n := &node{
		config: config, game: game, network: network, rng: rng, log: cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		self: config.Identity.Seat(), machine: config.Identity.machine, port: port, run: rng.Uint32(),
		timeout: election.Silence, role: idle{}, roster: &roster.Roster{}, pending: admission.Queue{Network: network},
	}
	n.replica.n, n.probes.n, n.survey.n = n, n, n
	n.isolation = election.Isolation{Unplugged: network.Unplugged, Others: func() (others []netip.Addr) {
		for _, m := range n.roster.Machines(func(m *roster.Member) bool { return isHere(m) && Machine(m.Machine) != n.machine }) {
			others = append(others, m.Address.Addr())
		}
		return others
	}}
	return n
}

// found starts a new game, hosted here.
func (n *node) found() error {
	if refusal := askGatekeeper(n.game, Applicant{Seat: n.self, Machine: n.machine, Greeting: n.config.Greeting}); refusal != nil {
		return refusal
	}
	n.replica.info = wire.GameInfo{ID: n.rng.Uint64() | 1, Fold: n.config.Fold}
	for range 4 {
		n.replica.info.Secret = binary.BigEndian.AppendUint64(n.replica.info.Secret, n.rng.Uint64())
	}
	n.roster.Enrol(wire.Member{Seat: uint64(n.self), Machine: uint64(n.machine), Run: n.run})
	n.become(newHost(n, nil))
	return nil
}

// join starts to look for a first seat.
func (n *node) join(address netip.AddrPort) { n.become(newJoiner(n, address)) }

// meet asks about a host that was found by other means.
func (n *node) meet(address netip.AddrPort) { n.role.meet(address) }

// leave ends the game here, for a reason that is nil if it is by choice. It takes
// effect when the role next returns, so a role or its game may call it.
func (n *node) leave(why error) {
	if !n.leaving {
		n.log.Info("leaving", "error", why)
		n.leaving, n.err = true, why
		n.hurry()
	}
}

// become is the only place where the role changes.
func (n *node) become(next role) {
	if next != n.role {
		n.role = next
		next.start()
		n.hurry()
	}
	if n.leaving {
		n.role = n.role.leave()
		if n.role == (idle{}) {
			n.pending.RefuseAll(wire.Goodbye{})
			n.ended = true
		}
	}
}

func (n *node) seated() bool { return n.replica.info.ID != 0 }

func (n *node) me() *roster.Member { return n.roster.Find(uint64(n.self)) }

// conditions returns those of a peer that is first in line.
func (n *node) conditions() election.Conditions {
	if n.gateway != nil {
		return n.gateway.conditions()
	}
	c := election.Conditions{Seats: n.roster.Size(), Slack: n.survey.table.Slack(n.now)}
	if n.now-n.lateAt < election.Recent { // it is still being held up
		c.Slack = max(c.Slack, 2*n.meter.UsualPause(n.now))
	}
	return c
}

func (n *node) gameTime() time.Duration { return n.clock.Now(n.now) }

func (n *node) wakeAt(local time.Duration) { n.due = min(n.due, local) }

// hurry has the next call of advance do its work, whatever the time.
func (n *node) hurry() { n.wakeAt(n.now) }

// setTime moves the local time on, and notes if this process has been held up.
func (n *node) setTime(now time.Duration) {
	n.now = now
	if late := now - max(n.due, n.lateAt); late > heldUpAfter {
		n.lateAt = now
		n.meter.Pause(now, late)
	}
}

// handle takes one event from the network.
func (n *node) handle(now time.Duration, e link.Event) {
	n.setTime(now)
	switch {
	case n.ended:
	case e.Kind == link.Probe:
		n.probes.handle(e)
	case n.pending.Handle(now, e):
		if h, hosting := n.role.(*host); hosting && e.Kind == link.Accepted {
			h.door.pass(now, e.Seat)
		}
		n.hurry()
	default:
		n.become(n.role.handle(e))
	}
}

// advance does whatever is due.
func (n *node) advance(now time.Duration) {
	n.setTime(now)
	if n.ended || now < n.due {
		return
	}
	n.become(n.role)
	if n.ended {
		return
	}
	n.due, n.dozing = now+heartbeatEvery, false
	waiting := n.screen()
	if n.seated() && n.isolation.Judge(now, n.timeout) {
		n.log.Info("isolation", "verdict", n.isolation.Verdict)
	}
	n.become(n.role.advance())
	if waiting || !n.dozing {
		n.wakeAt(now + TickEvery)
	}
}

// screen vets the connections that have no seat yet, and reports whether any still wait.
func (n *node) screen() (waiting bool) {
	if n.pending.Empty() {
		return false
	}
	policy := admission.Policy{
		Protocol: n.config.Protocol, Version: n.config.Version, Passcode: n.config.Passcode,
		Known: func(seat uint64) bool { return n.roster.Find(seat) != nil },
	}
	switch r := n.role.(type) {
	case *host:
		policy.Hosting = true
	case *follower:
		policy.Host = r.upstream.address
	}
	return n.pending.Screen(n.now, policy)
}

func (n *node) tick() {
	n.dozing, n.alarm = false, false
	n.game.Tick(n.status(), Outbox{n})
}

// do runs f for the program around the game, and has a tick follow it.
func (n *node) do(f func(Status, Outbox)) {
	f(n.status(), Outbox{n})
	n.hurry()
}

func (n *node) status() Status {
	s := &n.lastStatus // or it would be allocated for every tick
	*s = Status{
		Now: n.gameTime(), Game: GameID(n.replica.info.ID), Reign: n.replica.reign, Self: n.self,
		Folding: n.replica.info.Fold, Passcode: n.config.Passcode != "",
		RoundTrip: n.clock.RoundTrip(),
	}
	n.view.describe(s, n.roster)
	n.role.describe(s)
	return *s
}
