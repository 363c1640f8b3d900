package peer

import (
	"encoding/binary"
	"math/rand/v2"
	"net/netip"
	"time"

	"maze/peer/internal/link"
	"maze/peer/internal/simnet"
)

// A Simulation runs peers, with the real protocol, on a network in memory and a
// virtual clock. It uses no goroutine, and the same seed and calls give the same
// run, so a Game can be tested against faults many times faster than real time.
type Simulation struct {
	// Route describes the path for each packet from one machine to another. It
	// may be changed at any time. Nil means a clean LAN.
	Route func(from, to int) Path

	world *simnet.World
	rng   *rand.Rand
}

// A Path is one direction between two simulated machines.
type Path struct {
	Loss, Duplicate float64       // chances, from 0 to 1
	Delay, Jitter   time.Duration // a packet takes Delay and up to Jitter more
	Unplugged       bool          // nothing passes, and the sender can tell
}

// NewSimulation returns a simulation with no peers.
func NewSimulation(seed uint64) *Simulation {
	s := &Simulation{rng: rand.New(rand.NewPCG(seed, 0))}
	s.world = simnet.NewWorld(s.rng, func(from, to int) simnet.Path {
		if s.Route == nil {
			return simnet.Path{Delay: time.Millisecond / 2}
		}
		return simnet.Path(s.Route(from, to))
	})
	return s
}

// Run lets simulated time pass.
func (s *Simulation) Run(d time.Duration) { s.world.Run(d) }

// Now returns the simulated time since the simulation began.
func (s *Simulation) Now() time.Duration { return s.world.Now() }

// Readdress gives a machine a new IP address.
func (s *Simulation) Readdress(machine int) { s.world.Readdress(machine) }

// Stall has a machine send and receive nothing for a while, as during a Wi-Fi
// scan. Its packets are lost, or with hold, delivered when the stall ends.
func (s *Simulation) Stall(machine int, d time.Duration, hold bool) { s.world.Stall(machine, d, hold) }

// Firewall turns a machine's stateful firewall on or off. While it is on, a port
// there gets packets only from addresses that it has lately sent to.
func (s *Simulation) Firewall(machine int, on bool) { s.world.Firewall(machine, on) }

// Host is the package's Host, on a machine of any number.
func (s *Simulation) Host(machine int, config Config, game Game) *SimulatedPeer {
	return s.openHost(machine, config, game, (*node).found)
}

// Resume is the package's Resume. If it fails, the peer has ended with the error.
func (s *Simulation) Resume(machine int, config Config, game Game, checkpoint []byte) *SimulatedPeer {
	return s.openHost(machine, config, game, func(n *node) error { return n.resume(checkpoint) })
}

func (s *Simulation) openHost(machine int, config Config, game Game, begin func(*node) error) *SimulatedPeer {
	config.Guest = false
	p := s.open(machine, config, game)
	p.step(func() {
		if err := begin(p.node); err != nil {
			p.node.leave(err)
		}
	})
	return p
}

// Join is the package's Join, except that it returns at once: the peer is seated,
// or has ended, only after some time has run.
func (s *Simulation) Join(machine int, config Config, game Game, address netip.AddrPort) *SimulatedPeer {
	p := s.open(machine, config, game)
	p.step(func() { p.node.join(address) })
	return p
}

func (s *Simulation) open(machine int, config Config, game Game) *SimulatedPeer {
	if config.Identity == nil {
		config.Identity = NewIdentity(binary.BigEndian.AppendUint64(nil, s.rng.Uint64()))
	}
	p := &SimulatedPeer{world: s.world, epoch: s.Now(), armed: -1, rng: s.rng}
	p.port = s.world.Open(machine, uint64(config.Identity.Seat()), func(e link.Event) {
		p.step(func() { p.guests.handle(e) })
	})
	p.guests = &guestList{
		now:    func() time.Duration { return p.node.now },
		call:   p.call,
		dialAs: func(id *Identity, to netip.AddrPort) link.ID { return p.port.DialAs(uint64(id.Seat()), to) },
	}
	p.node = p.guests.open(p.port, func(shared link.Network) *node {
		return newNode(config, game, shared, p.port.Address().Port(), rand.New(rand.NewPCG(s.rng.Uint64(), 0)))
	})
	p.node.machine = Machine(machine)
	return p
}

// A SimulatedPeer is a Peer in a Simulation.
type SimulatedPeer struct {
	guests  *guestList
	node    *node
	world   *simnet.World
	port    *simnet.Port
	epoch   time.Duration // the simulation's time when this peer's clock read zero
	armed   time.Duration
	rng     *rand.Rand
	starved time.Duration // see Starve
}

// step is one turn of what Peer.run does.
func (p *SimulatedPeer) step(f func()) {
	n := p.node
	if !p.Running() {
		return
	}
	n.now = p.world.Now() - p.epoch
	f()
	p.guests.advance()
	if n.ended {
		p.guests.removeAll()
		p.port.Kill()
	} else if due := n.due; p.armed < 0 || due < p.armed {
		p.armed = due
		p.port.After(due-n.now, func() {
			if p.armed == due {
				p.step(func() { p.armed = -1 })
			}
		})
	}
}

// call is Peer.call, except that a paused peer does not keep its caller waiting.
func (p *SimulatedPeer) call(f func()) error {
	if p.node.ended {
		return ErrClosed
	}
	if p.Running() {
		p.step(f)
	} else {
		f()
	}
	return nil
}

// Invite is Peer.Invite, except that it returns at once: the guest has a State, or
// has ended, only after some time has run.
func (p *SimulatedPeer) Invite(invitation Invitation) (*Guest, error) {
	return p.guests.invite(invitation)
}

// Running reports that the peer has not ended or crashed, and is not paused.
func (p *SimulatedPeer) Running() bool { return !p.node.ended && !p.port.Paused() }

// Address returns where other peers reach this one.
func (p *SimulatedPeer) Address() netip.AddrPort { return p.port.Address() }

// Status returns the peer's status as of the last thing that it did. Its Game
// is zero until it is seated.
func (p *SimulatedPeer) Status() Status { return p.node.status() }

// Do is Peer.Do. It does nothing unless the peer is Running.
func (p *SimulatedPeer) Do(f func(Status, Outbox)) { p.step(func() { p.node.do(f) }) }

// Checkpoint is Peer.Checkpoint, for a peer that has a seat.
func (p *SimulatedPeer) Checkpoint() []byte { return p.node.checkpoint() }

// Meet is Peer.Meet.
func (p *SimulatedPeer) Meet(address netip.AddrPort) { p.step(func() { p.node.meet(address) }) }

// Close is Peer.Close, except that it returns at once.
func (p *SimulatedPeer) Close() { p.step(func() { p.node.leave(nil) }) }

// Err is Peer.Err.
func (p *SimulatedPeer) Err() error { return p.node.err }

// Crash ends the peer without a word to anyone.
func (p *SimulatedPeer) Crash() {
	p.node.ended = true
	p.port.Kill()
	p.guests.removeAll()
}

// Pause stops a Running peer for a while, as SIGSTOP would.
func (p *SimulatedPeer) Pause(d time.Duration) {
	if p.Running() {
		p.port.Pause(d)
	}
}

// Sleep is Pause with the peer's clock stopped too, as under a laptop's lid.
func (p *SimulatedPeer) Sleep(d time.Duration) {
	if p.Running() {
		p.port.Pause(d)
		p.epoch += d
	}
}

// Starve has a peer run for 10 ms and then pause for up to longest, again and again,
// as on an overloaded machine. Zero ends that, once the present pause is over.
func (p *SimulatedPeer) Starve(longest time.Duration) {
	begun := p.starved > 0
	p.starved = longest
	if !begun {
		p.starve()
	}
}

func (p *SimulatedPeer) starve() {
	const slice = 10 * time.Millisecond
	if p.starved > 0 && !p.node.ended {
		pause := time.Duration(p.rng.Int64N(int64(p.starved)))
		p.Pause(pause)
		p.world.After(pause+slice, p.starve)
	}
}
