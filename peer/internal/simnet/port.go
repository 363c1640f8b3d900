package simnet

import (
	"net/netip"
	"time"

	"maze/peer/internal/link"
)

// maxHeld stands for a socket's buffer: what a paused process finds on waking.
const maxHeld = 256

// A Port is one process's end of the network.
type Port struct {
	world   *World
	machine int
	number  uint16
	seat    uint64
	deliver func(link.Event)

	conns    map[link.ID]*conn
	last     link.ID
	flows    map[netip.AddrPort]time.Duration // until when a firewall lets each address in
	newPorts uint16
	dead     bool
	paused   bool
	held     []func()
	timers   []func()
}

// Open adds a process that holds a seat. It is told of events through deliver.
func (w *World) Open(machine int, seat uint64, deliver func(link.Event)) *Port {
	if _, known := w.hosts[machine]; !known {
		w.Readdress(machine)
	}
	return w.open(machine, 1024, seat, deliver)
}

func (w *World) open(machine int, number uint16, seat uint64, deliver func(link.Event)) *Port {
	p := &Port{
		world: w, machine: machine, number: number, seat: seat, deliver: deliver,
		conns: map[link.ID]*conn{}, flows: map[netip.AddrPort]time.Duration{},
	}
	for w.ports[p.Address()] != nil { // so a restart takes the port of the process before
		p.number++
	}
	w.ports[p.Address()] = p
	return p
}

// Address returns where others reach this port.
func (p *Port) Address() netip.AddrPort {
	return netip.AddrPortFrom(p.world.hosts[p.machine], p.number)
}

// Kill ends the process without a word.
func (p *Port) Kill() {
	if !p.dead {
		p.dead = true
		delete(p.world.ports, p.Address())
	}
}

// Pause stops the process for d. Packets wait for it.
func (p *Port) Pause(d time.Duration) {
	p.paused = true
	p.world.After(d, func() {
		waiting := append(p.held, p.timers...) //nolint:gocritic // both are emptied on the next line
		p.paused, p.held, p.timers = false, nil, nil
		for _, f := range waiting {
			p.run(f)
		}
	})
}

// Paused reports whether the process is stopped.
func (p *Port) Paused() bool { return p.paused }

// After runs f in the process once d has passed, or when it next can.
func (p *Port) After(d time.Duration, f func()) {
	p.world.After(d, func() {
		if p.paused {
			p.timers = append(p.timers, f)
		} else {
			p.run(f)
		}
	})
}

func (p *Port) run(f func()) {
	switch {
	case p.dead:
	case !p.paused:
		f()
	case len(p.held) < maxHeld:
		p.held = append(p.held, f)
	}
}

// SendProbe implements link.Network.
func (p *Port) SendProbe(to netip.AddrPort, probe []byte) {
	from := p.Address()
	p.world.transmit(p, to, func(target *Port) {
		target.deliver(link.Event{Kind: link.Probe, From: from, Data: probe})
	})
}

// SendProbeFromNewPort implements link.Network.
func (p *Port) SendProbeFromNewPort(to netip.AddrPort, probe []byte) {
	p.newPorts++
	fresh := p.world.open(p.machine, 1<<15+p.newPorts%(1<<14), 0, func(e link.Event) { p.run(func() { p.deliver(e) }) })
	fresh.SendProbe(to, probe)
	p.world.After(time.Second, fresh.Kill)
}

// Unplugged implements link.Network.
func (p *Port) Unplugged(toward netip.Addr) bool {
	for machine, ip := range p.world.hosts {
		if ip == toward {
			return p.world.route(p.machine, machine).Unplugged
		}
	}
	return false
}
