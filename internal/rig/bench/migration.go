//go:build linux

package main

import (
	"errors"
	"fmt"
	"slices"
	"syscall"
	"time"

	"maze/internal/rig/lan/terminal"
)

func (b *bench) migrationRows() []row {
	const ms = time.Millisecond
	timed := func(name, measure string, limit time.Duration, n, loss int, fault func(*class, *peer)) row {
		return row{name, measure, fmt.Sprint("All on the new host in ", limit), "", from(b.timeFault(n, loss, fault), within(limit))}
	}
	press := func(key string) func(*class, *peer) { return func(_ *class, host *peer) { host.types(key) } }
	signal := func(s syscall.Signal) func(*class, *peer) {
		return func(_ *class, host *peer) { must(host.process.Signal(s)) }
	}
	first := func(n int) func(*class, *peer) { return func(c *class, _ *peer) { c.kill(c.peers[:n]...) } }
	hangUp := func(_ *class, host *peer) { host.window.HangUp() }
	unplug := func(_ *class, host *peer) { must(host.machine.Unplug()) }
	kill, freeze, n := signal(syscall.SIGKILL), signal(syscall.SIGSTOP), b.repeats
	const goesOn, dwindling = "The game goes on each time", "dwindling"
	return []row{
		timed("quit-x", "The host of 30 presses `x`", 150*ms, n, 0, press("x")),
		timed("quit-ctrl-c", "The host presses Ctrl-C", 150*ms, n, 0, press(terminal.CtrlC)),
		timed("quit-sigterm", "The host gets SIGTERM", 150*ms, n, 0, signal(syscall.SIGTERM)),
		timed("quit-window", "The host's window is closed", 150*ms, n, 0, hangUp),
		timed("kill", "The host is killed, in every phase of a round", time.Second, max(n, len(phases)), 0, kill),
		timed("freeze", "The host is frozen", time.Second, n, 0, freeze),
		timed("unplug", "The host is unplugged", time.Second, n, 0, unplug),
		timed("kill-loss", "The host is killed, at 20% loss", 2*time.Second, n, 20, kill),
		timed("freeze-loss", "The host is frozen, at 20% loss", 2*time.Second, n, 20, freeze),
		timed("unplug-loss", "The host is unplugged, at 20% loss", 2*time.Second, n, 20, unplug),
		timed("kill-four", "The host and its next three successors are killed", 2*time.Second, n, 0, first(4)),
		timed("kill-half", "The first half of the class is killed", 2*time.Second, n, 0, first(classSize/2)),
		timed("kill-successor", "The host is killed, and the new one as it takes over", 2*time.Second, n, 0, killSuccessor),
		{"dwindle", "Hosts are killed one after another, down to one player", goesOn, dwindling, b.dwindle(apart)},
		{"dwindle-together", "The same, with every peer on one machine", goesOn, dwindling, b.dwindle(func(int) int { return 1 })},
		{"firewalls", "Every client has a firewall like ufw's, and the host is killed", "They list, join and migrate", "", b.on(classSize, (*room).behindFirewalls)},
	}
}

func killSuccessor(c *class, host *peer) {
	c.kill(host)
	poll(time.Millisecond, func() error {
		for _, p := range c.peers {
			if events := p.read(); events[len(events)-1].hosting {
				c.kill(p)
				return nil
			}
		}
		return errors.New("nobody has taken over")
	})
}

func (b *bench) dwindle(place func(int) int) func() (reading, error) {
	return func() (reading, error) {
		return inRoom(b, spare, func(r *room) reading {
			c := r.seatClass(phases[0], place)
			var t times
			for host := c.peers[0]; ; {
				began := time.Now()
				c.kill(host)
				var took time.Duration
				if host, took = settle(c.peers, began); len(c.peers) == 1 {
					c.welcomesNewcomer(host)
					return reading{fmt.Sprintf("%d takeovers in %s at most, and the last in %s", len(t), brief(slices.Max(t)), brief(took)), true}
				}
				t = append(t, took)
			}
		})
	}
}

func (r *room) behindFirewalls() reading {
	host := r.run(1, "serve", "--start").seated()
	var clients []*peer
	for i := 2; i <= classSize; i++ {
		must(r.Host(i).Firewall(true))
		clients = append(clients, r.run(i, "bot")) // with no address, so it must find the game
	}
	settle(append(clients, host), time.Now())
	began := time.Now()
	must(host.process.Kill())
	_, took := settle(clients, began)
	return reading{fmt.Sprintf("%d found the game, and migrated in %s", len(clients), brief(took)), true}
}
