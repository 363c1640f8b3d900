//go:build linux

package main

import (
	"cmp"
	"fmt"
	"log"
	"slices"
	"time"
)

// A comparison is the CPU of a game's host, and of a bare one just after it.
// Packets that come together cost fewer wake-ups, and a game's lie between the two.
type comparison struct{ game, together, spread float64 }

func (c comparison) ratio() float64 { return c.game / min(c.together, c.spread) }

func (c comparison) String() string {
	return fmt.Sprintf("%.1f%% of a core; bare %.1f%% with clients in step, %.1f%% spread out; %.2f times the lower",
		100*c.game, 100*c.together, 100*c.spread, c.ratio())
}

// besideBare judges by the median of three comparisons, since a shared machine's
// speed can change by a third between the two halves of one.
func (b *bench) besideBare(players int) func() (reading, error) {
	return func() (reading, error) {
		var all [3]comparison
		for i := range all {
			l, err := b.measureLoad(players)
			if err != nil {
				return reading{}, err
			}
			all[i], err = inRoom(b, 2, func(r *room) comparison {
				host, clients := r.startBare(1, bareHost, players), r.startBare(2, bareClients, players)
				return comparison{l.cores, r.bareCores(l, host, clients, false), r.bareCores(l, host, clients, true)}
			})
			if err != nil {
				return reading{}, err
			}
		}
		slices.SortFunc(all[:], func(a, b comparison) int { return cmp.Compare(a.ratio(), b.ratio()) })
		c := all[1]
		return reading{fmt.Sprintf("%v (%.2f to %.2f)", c, all[0].ratio(), all[2].ratio()), c.ratio() <= 1.5}, nil
	}
}

// bareCores returns the CPU that a bare host needs for the packets of a load.
// QUIC adds packets of its own, to acknowledge, so the rates of datagrams are
// corrected until the counts on the wire match.
func (r *room) bareCores(l load, host, clients bare, spread bool) float64 {
	const corrections, tolerance = 4, 0.15
	down, up := l.sent.packets/float64(l.players), l.received.packets/float64(l.players)
	try := func(window time.Duration) usage {
		host.send(down, datagramSize(l.sent), false)
		clients.send(up, datagramSize(l.received), spread)
		time.Sleep(200 * time.Millisecond)
		return r.meter(host.process, func() { time.Sleep(window) })
	}
	for range corrections {
		u := try(time.Second)
		down *= l.sent.packets / max(u.sent.packets, l.sent.packets/2)
		up *= l.received.packets / max(u.received.packets, l.received.packets/2)
	}
	shareOf := func(u usage) float64 {
		return (u.sent.packets + u.received.packets) / (l.sent.packets + l.received.packets)
	}
	// Bare clients may acknowledge more often than the game's send at all. The host then
	// sends fewer, so that the sum matches. That favours it, since sending costs more.
	down /= max(shareOf(try(2*time.Second)), 1)
	u := try(r.bench.window)
	log.Printf("bare quic-go with %d: %v", l.players, u)
	share := shareOf(u)
	if share < 1-tolerance || share > 1+tolerance {
		failf("the bare host moved %.0f%% of the game's packets", 100*share)
	}
	return u.cores / share
}
