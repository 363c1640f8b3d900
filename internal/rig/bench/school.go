//go:build linux

package main

import (
	"context"
	"fmt"
	"net/netip"
	"time"

	"maze/internal/rig/lan"
	netcode "maze/peer"
)

// groupSize is the number of peers in a school's faults. Such groups mostly wait,
// so several play at once, each on its own LAN.
const groupSize = 8

func (b *bench) schoolRows() []row {
	const hosts, links = "bad hosts", "odd links"
	return []row{
		{"firewalled-heir", "The next in line drops unasked packets, and the host is killed", "A host that newcomers reach within 5 s", hosts, b.on(groupSize+1, firewalledHeir)},
		{"reach-one", "The host reaches only one of seven pupils", "The other six play on within 3 s", hosts, b.on(groupSize+1, reachOne)},
		{"reach-most", "The host reaches all but the next three in line", "The host stays", hosts, b.on(groupSize+1, reachMost)},
		{"weak-host", "The host loses 70% of its frames each way", "Another hosts within 10 s, and stays", hosts, b.on(groupSize+1, weakHost)},
		{"firewalled-all", "Every pupil drops unasked packets, and the host is killed", "The referee is told within 5 s", links, b.on(groupSize+1, firewalledAll)},
		{"stall-notice", "A player's link stalls for 450 ms", "`LAG` shows", links, b.on(groupSize+1, stallNotice)},
		{"failing-sends", "The host's sends fail for 60 ms", "No connection is lost", links, b.on(groupSize+1, failingSends)},
		{"two-addresses", "The host has cable and Wi-Fi on one subnet", "Listed once, joinable at both", links, b.on(groupSize+1, twoAddresses)},
		{"ghosts", "Ten of 12 players crash under `--max-players 12`, ten others come, and one returns",
			"The absent give way and keep their score; never 13", links, b.on(groupSize+1, ghosts)},
	}
}

// replacement waits for peers to settle on a host other than unfit, and judges how
// long that took. It gives up well after the limit.
func replacement(unfit *peer, fault time.Time, limit time.Duration, agreed func() (*peer, time.Time, error)) (*peer, reading) {
	var host *peer
	var since time.Time
	err := pollFor(limit+10*time.Second, 50*time.Millisecond, func() (err error) {
		if host, since, err = agreed(); host == unfit {
			return fmt.Errorf("%s hosts", host.name)
		}
		return err
	})
	if err != nil {
		return nil, reading{err.Error(), false}
	}
	return host, within(limit)(times{since.Sub(fault)})
}

func (c *class) steadyAgreement() (*peer, time.Time, error) { return steadyAgreement(c.peers) }

func firewalledHeir(r *room) reading {
	must(r.Host(2).DropUnasked())
	c := r.seatClass(phases[0], apart)
	heir, killed := c.peers[1], time.Now()
	c.kill(c.peers[0])
	host, speed := replacement(heir, killed, 5*time.Second, c.steadyAgreement)
	if host != nil {
		c.welcomesNewcomer(host)
	}
	return speed
}

func firewalledAll(r *room) reading {
	const limit = 5 * time.Second
	host := r.run(1, "serve", "--start").seated()
	for _, h := range r.Hosts()[1:groupSize] {
		must(h.DropUnasked())
	}
	referee := r.sit(2, "join", firstHost).sees(playing)
	for i := 3; i <= groupSize; i++ {
		r.run(i, "bot", firstHost).seated()
	}
	time.Sleep(steady)
	killed := time.Now()
	must(host.process.Kill())
	if !referee.shows("Newcomers cannot reach", 2*limit) {
		return reading{"nothing is said", false}
	}
	return within(limit)(times{time.Since(killed)})
}

func reachOne(r *room) reading {
	c := r.seatClass(phases[0], apart)
	old, reached, cut := c.peers[0], c.peers[5], time.Now()
	must(old.machine.Block(2, 3, 4, 5, 7, 8))
	_, speed := replacement(old, cut, 3*time.Second, func() (*peer, time.Time, error) {
		if host, since, err := steadyAgreement(without(c.peers, old, reached)); err == nil {
			return host, since, nil
		}
		return steadyAgreement(without(c.peers, old)) // the one that it reaches may be the new host
	})
	return speed
}

func reachMost(r *room) reading {
	c := r.seatClass(phases[0], apart)
	most, cut := without(c.peers, c.peers[1:4]...), time.Now()
	must(c.peers[0].machine.Block(2, 3, 4))
	time.Sleep(8 * time.Second)
	takeovers, joins := movesSince(most, cut)
	return reading{fmt.Sprintf("%d moves among the other %d", takeovers+joins, len(most)), takeovers+joins == 0}
}

func weakHost(r *room) reading {
	const watched = 15 * time.Second
	c := r.seatClass(phases[0], apart)
	weak, began := c.peers[0], time.Now()
	must(weak.machine.Loss(70, 70))
	c.forget(weak)
	host, speed := replacement(weak, began, 10*time.Second, c.steadyAgreement)
	if host == nil {
		return speed
	}
	settled := time.Now()
	time.Sleep(watched)
	takeovers, joins := movesSince(c.peers, settled)
	return reading{fmt.Sprintf("%s; %d moves in the next %v", speed.text, takeovers+joins, watched), speed.met && takeovers+joins == 0}
}

func stallNotice(r *room) reading {
	const stall, trials = 450 * time.Millisecond, 5
	r.run(1, "serve", "--start", "--bots", "2").seated()
	player, shown := r.sit(2, "join", firstHost).sees(playing), 0
	for range trials {
		over := r.background(func(context.Context) error { return player.machine.Stall(lan.Dropped, stall) })
		if player.shows("LAG", 2*stall) {
			shown++
		}
		must(over())
		player.seesNo("LAG")
		time.Sleep(time.Second)
	}
	return reading{fmt.Sprintf("in %d of %d stalls", shown, trials), shown == trials}
}

func failingSends(r *room) reading {
	const faults = 10
	c := r.seatClass(phases[0], apart)
	began := time.Now()
	for range faults {
		must(r.Host(1).FailSends(60 * time.Millisecond))
		time.Sleep(time.Second)
	}
	takeovers, joins := movesSince(c.peers, began)
	return reading{fmt.Sprintf("%d reconnections and %d takeovers in %d faults", joins, takeovers, faults), takeovers+joins == 0}
}

// twoAddresses has pupils with firewalls, which drop an answer from an address
// that was not asked.
func twoAddresses(r *room) reading {
	addresses := []string{firstHost, "10.77.0.101"}
	must(r.Host(1).AddInterface(addresses[1] + "/24"))
	r.run(1, "serve").seated()
	joined, answered := 0, 0
	for i, address := range addresses {
		must(r.Host(2 + i).DropUnasked())
		pupil := r.run(2+i, "bot", address)
		if pollFor(5*time.Second, 10*time.Millisecond, pupil.inGame) == nil {
			joined++
		}
		if pupil.machine.Func(ping, address+":6293").Run() == nil {
			answered++
		}
	}
	listed := len(r.list(groupSize))
	return reading{fmt.Sprintf("%d listed; joined at %d addresses, and probes answered at %d", listed, joined, answered),
		listed == 1 && joined == len(addresses) && answered == len(addresses)}
}

var ping = lan.Register("ping", func(args []string) error {
	_, err := netcode.Ping(context.Background(), netip.Addr{}, netip.MustParseAddrPort(args[0]))
	return err
})
