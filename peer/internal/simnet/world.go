// Package simnet is a link.Network in memory, on a virtual clock. One seed
// decides every loss and delay, so a run repeats exactly.
package simnet

import (
	"container/heap"
	"math/rand/v2"
	"net/netip"
	"time"
)

// A Path is one direction between two machines.
type Path struct {
	Loss, Duplicate float64
	Delay, Jitter   time.Duration
	Unplugged       bool
}

// A World is a set of ports and the packets in flight between them.
type World struct {
	route func(from, to int) Path
	rng   *rand.Rand
	now   time.Duration
	queue agenda
	count uint64
	ports map[netip.AddrPort]*Port
	hosts map[int]netip.Addr // by machine
	spare netip.Addr

	stalls    map[int]stall
	firewalls map[int]bool
}

type stall struct {
	until time.Duration
	hold  bool
}

// flowLasts is how long a firewall remembers a packet that went out, as Linux does.
const flowLasts = 30 * time.Second

// NewWorld returns an empty world. It asks route about each packet that goes
// from one machine to another.
func NewWorld(rng *rand.Rand, route func(from, to int) Path) *World {
	return &World{
		route: route, rng: rng, ports: map[netip.AddrPort]*Port{}, hosts: map[int]netip.Addr{},
		spare: netip.AddrFrom4([4]byte{10, 0, 0, 0}), stalls: map[int]stall{}, firewalls: map[int]bool{},
	}
}

// Now returns the time since the world began.
func (w *World) Now() time.Duration { return w.now }

// After runs f once d has passed.
func (w *World) After(d time.Duration, f func()) {
	w.count++
	heap.Push(&w.queue, &entry{w.now + max(d, 0), w.count, f})
}

// Run lets d pass.
func (w *World) Run(d time.Duration) {
	end := w.now + d
	for len(w.queue) > 0 && w.queue[0].at <= end {
		e := heap.Pop(&w.queue).(*entry)
		w.now = e.at
		e.run()
	}
	w.now = end
}

// Readdress gives a machine a new IP address, as a new DHCP lease would.
func (w *World) Readdress(machine int) {
	w.spare = w.spare.Next()
	w.hosts[machine] = w.spare
	var moved []*Port
	for address, p := range w.ports {
		if p.machine == machine {
			delete(w.ports, address)
			moved = append(moved, p)
		}
	}
	for _, p := range moved {
		w.ports[p.Address()] = p
	}
}

// Stall stops a machine's packets, both ways, for d. With hold they wait.
func (w *World) Stall(machine int, d time.Duration, hold bool) {
	w.stalls[machine] = stall{w.now + d, hold}
}

// Firewall turns a machine's stateful firewall on or off.
func (w *World) Firewall(machine int, on bool) { w.firewalls[machine] = on }

// cross returns the path between two machines for one packet, as it is now.
func (w *World) cross(from, to *Port) Path {
	path := w.route(from.machine, to.machine)
	if w.firewalls[to.machine] && w.now >= to.flows[from.Address()] {
		path.Loss = 1
	}
	leaves := w.now
	for _, machine := range []int{from.machine, to.machine} {
		if s := w.stalls[machine]; leaves < s.until && s.hold {
			leaves = s.until
		} else if leaves < s.until {
			path.Loss = 1
		}
	}
	path.Delay += leaves - w.now
	return path
}

// transmit sends one packet, which may arrive never, once or twice.
func (w *World) transmit(from *Port, to netip.AddrPort, arrive func(*Port)) {
	if from.dead {
		return
	}
	if to.Addr().IsLoopback() {
		to = netip.AddrPortFrom(w.hosts[from.machine], to.Port())
	}
	if w.firewalls[from.machine] {
		from.flows[to] = w.now + flowLasts
	}
	target := w.ports[to]
	if target == nil {
		return
	}
	path := Path{Delay: 20 * time.Microsecond}
	if target.machine != from.machine {
		path = w.cross(from, target)
	}
	if path.Unplugged || w.rng.Float64() < path.Loss {
		return
	}
	for again := true; again; again = w.rng.Float64() < min(path.Duplicate, 0.9) {
		w.After(path.Delay+time.Duration(w.rng.Int64N(int64(path.Jitter)+1)), func() {
			target.run(func() { arrive(target) })
		})
	}
}

type entry struct {
	at    time.Duration
	order uint64
	run   func()
}

// An agenda is a heap of entries, earliest first and then first come.
type agenda []*entry

func (a agenda) Len() int      { return len(a) }
func (a agenda) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a agenda) Less(i, j int) bool {
	return a[i].at < a[j].at || a[i].at == a[j].at && a[i].order < a[j].order
}
func (a *agenda) Push(e any) { *a = append(*a, e.(*entry)) }
func (a *agenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}
