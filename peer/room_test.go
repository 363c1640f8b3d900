package peer

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// A stepper is a game that costs next to nothing. While it is busy, every seat
// sends a command at a runner's pace, and each command changes the state.
type stepper struct {
	busy     bool
	steps    uint64
	nextStep time.Duration
}

func (s *stepper) Apply(Seat, time.Duration, []byte) { s.steps++ }
func (s *stepper) State() []byte                     { return binary.AppendUvarint(nil, s.steps) }
func (s *stepper) Receive(state []byte, _ uint32)    { _ = s.Merge(state, true) }
func (s *stepper) Save(bool) []byte                  { return s.State() }

func (s *stepper) Merge(saved []byte, _ bool) error {
	steps, _ := binary.Uvarint(saved)
	s.steps = max(s.steps, steps)
	return nil
}

func (s *stepper) Tick(status Status, out Outbox) {
	if !s.busy {
		out.Doze()
	} else if status.Now >= s.nextStep {
		s.nextStep = status.Now + 120*time.Millisecond
		_, _ = out.Command(status.Now, nil) // a full window only skips a step
	}
}

// A room is a simulated class of steppers, one to a machine, numbered by arrival.
type room struct {
	*Simulation
	rng   *rand.Rand
	peers []*SimulatedPeer
	busy  bool

	stalling, holding bool
	nextStall         map[int]time.Duration

	reigns map[Reign]bool // every one that has been seen
}

func newRoom(seed uint64, size int, busy bool) *room {
	r := &room{
		Simulation: NewSimulation(seed), rng: rand.New(rand.NewPCG(seed, 1)), busy: busy,
		nextStall: map[int]time.Duration{}, reigns: map[Reign]bool{},
	}
	r.peers = append(r.peers, r.Host(0, Config{}, &stepper{busy: busy}))
	for range size - 1 {
		r.add(Config{})
		r.Run(20 * time.Millisecond)
	}
	r.pass(time.Second)
	return r
}

// add has a newcomer dial the host of most.
func (r *room) add(config Config) *SimulatedPeer {
	host, _ := r.largest()
	r.peers = append(r.peers, r.Join(len(r.peers), config, &stepper{busy: r.busy}, r.peers[host].Address()))
	return r.peers[len(r.peers)-1]
}

func (r *room) between(least, most time.Duration) time.Duration {
	return least + time.Duration(r.rng.Int64N(int64(most-least)))
}

// scan has every machine go deaf for 200 to 800 ms, every 1 to 5 s, from now on.
func (r *room) scan(hold bool) {
	r.stalling, r.holding = true, hold
	for machine := range r.peers {
		r.nextStall[machine] = r.Now() + r.between(0, 5*time.Second)
	}
}

// lose sets each path's loss.
func (r *room) lose(loss func(from, to int) float64) {
	r.Route = func(from, to int) Path {
		return Path{Loss: loss(from, to), Delay: time.Millisecond, Jitter: time.Millisecond}
	}
}

// weaken has one machine lose a share of its packets, each way.
func (r *room) weaken(machine int, share float64) {
	r.lose(func(from, to int) float64 {
		if from == machine || to == machine {
			return share
		}
		return 0
	})
}

// cut stops all packets between some pairs of machines, which are given lower first.
func (r *room) cut(apart func(a, b int) bool) {
	r.lose(func(from, to int) float64 {
		if apart(min(from, to), max(from, to)) {
			return 1
		}
		return 0
	})
}

func (r *room) pass(d time.Duration) { r.until(d, func() bool { return false }) }

// until lets time pass until something holds, and reports whether it did within a limit.
func (r *room) until(limit time.Duration, holds func() bool) bool {
	for end := r.Now() + limit; r.Now() < end; r.Run(20 * time.Millisecond) {
		for machine, p := range r.peers {
			if r.stalling && r.Now() >= r.nextStall[machine] {
				r.Stall(machine, r.between(200*time.Millisecond, 800*time.Millisecond), r.holding)
				r.nextStall[machine] = r.Now() + r.between(time.Second, 5*time.Second)
			}
			if reign := p.node.replica.reign; reign != 0 {
				r.reigns[reign] = true
			}
		}
		if holds() {
			return true
		}
	}
	return false
}

// largest returns the host with the most peers playing, and their number.
func (r *room) largest() (host, playing int) {
	for i, h := range r.peers {
		if !h.Running() || !h.Status().Hosting() {
			continue
		}
		others := func(p *SimulatedPeer) bool {
			s := p.Status()
			return !p.Running() || s.Host != h.Status().Self || s.Reign != h.Status().Reign || s.Link != Connected
		}
		if count := len(slices.DeleteFunc(slices.Clone(r.peers), others)); count > playing {
			host, playing = i, count
		}
	}
	return host, playing
}

// living returns the peers that have not ended.
func (r *room) living() []*SimulatedPeer {
	return slices.DeleteFunc(slices.Clone(r.peers), func(p *SimulatedPeer) bool { return p.node.ended })
}

// joined returns the most living peers that have come into any one reign since a lost one, stalled or not.
func (r *room) joined(lost Reign) (most int) {
	counts := map[Reign]int{}
	for _, p := range r.living() {
		if reign := p.node.replica.reign; reign != lost {
			counts[reign]++
			most = max(most, counts[reign])
		}
	}
	return most
}

// wantHost checks that within a limit, at least so many are playing under a host that passes a test.
func (r *room) wantHost(t *testing.T, limit time.Duration, playing int, good func(host int) bool) {
	t.Helper()
	if !r.until(limit, func() bool { host, count := r.largest(); return count >= playing && good(host) }) {
		host, count := r.largest()
		t.Errorf("after %v, peer %d hosts %d", limit, host, count)
	}
}

// wantNoChange checks that nobody takes over for a while.
func (r *room) wantNoChange(t *testing.T, d time.Duration) {
	t.Helper()
	before, start := len(r.reigns), r.Now()
	if r.until(d, func() bool { return len(r.reigns) > before }) {
		t.Errorf("somebody took over after %v", r.Now()-start)
	}
}

func is(want int) func(int) bool    { return func(host int) bool { return host == want } }
func isNot(want int) func(int) bool { return func(host int) bool { return host != want } }
