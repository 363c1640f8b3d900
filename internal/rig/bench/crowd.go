//go:build linux

package main

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

func (b *bench) crowdRows() []row {
	type outcome struct {
		joined    time.Duration
		migration recovery
		err       error // of the migration, which spoils no other row
	}
	crowd := sync.OnceValue(func() (o outcome) {
		o.migration, o.err = inRoom(b, b.machinesFor(crowdSize), func(r *room) recovery {
			host := r.run(1, "serve", "--start", "--round", "0", "--map", r.newMap(crowdMap)).seated()
			if b.separate {
				host.favour()
			}
			began := time.Now()
			bots := r.bots(crowdSize)
			arrivals(bots, crowdSize, anyEvent)
			if b.separate {
				slices.MinFunc(bots, func(a, b *peer) int { return a.seated().read()[0].at.Compare(b.seated().read()[0].at) }).favour()
			}
			w := r.watch(2) // last, so that the new host is among the busy players
			w.until(inPlay(crowdSize))
			o.joined = lastEvent(bots).Sub(began)
			return killUnderCrowd(host, bots, w)
		})
		return o
	})
	return []row{
		{"join-250", "250 players join at once", "All in within 3 s", "", func() (reading, error) {
			if o := crowd(); o.joined == 0 {
				return reading{}, o.err
			}
			return within(3 * time.Second)(times{crowd().joined}), nil
		}},
		{"kill-250", "The host of 250 is killed", "All migrated within 2 s, no point lost", "", func() (reading, error) {
			return wholeWithin(2 * time.Second)([]recovery{crowd().migration}), crowd().err
		}},
		b.fullHouseRow(),
	}
}

func killUnderCrowd(host *peer, bots []*peer, w *watcher) recovery {
	time.Sleep(3 * time.Second)
	before := w.until(scoredSince(state{}))

	killed := time.Now()
	must(host.process.Kill())

	seats := append([]*peer{w.peer}, bots...)
	arrivals(seats, crowdSize+1, func(e event) bool {
		return e.at.After(killed) && e.term > host.read()[0].term
	})
	after := w.until(inPlay(crowdSize))
	return recovery{lastEvent(seats).Sub(killed), before.missingFrom(state{}), before.missingFrom(after)}
}

// A recovery is how long a game took to be whole again, and what became of the
// points that were at stake.
type recovery struct {
	took         time.Duration
	points, lost int
}

func wholeWithin(limit time.Duration) func([]recovery) reading {
	return func(trials []recovery) reading {
		var t times
		points, lost := 0, 0
		for _, r := range trials {
			t, points, lost = append(t, r.took), points+r.points, lost+r.lost
		}
		speed := within(limit)(t)
		return reading{fmt.Sprintf("%s; %d of %d points lost", speed.text, lost, points), speed.met && lost == 0}
	}
}
