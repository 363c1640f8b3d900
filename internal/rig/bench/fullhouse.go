//go:build linux

package main

import (
	"errors"
	"log"
	"strconv"
	"time"
)

// A full house is 250 bots on ten machines, between a host and a spectator.
const houseMachines = 10

func (b *bench) fullHouseRow() row {
	return row{"full-house", "The host of 250 on ten machines is killed", "All migrated within 2.5 s, no point lost", "", func() (reading, error) {
		var all []recovery
		for range b.repeats {
			outcome, err := inRoom(b, houseMachines+2, (*room).killFullHouse)
			if err != nil {
				return reading{}, err
			}
			all = append(all, outcome)
		}
		return wholeWithin(2500 * time.Millisecond)(all), nil
	}}
}

func (r *room) killFullHouse() recovery {
	const play = 6 * time.Second
	host := r.run(1, "serve", "--start", "--round", "0", "--map", r.newMap(crowdMap)).seated()
	var bots []*peer
	for _, count := range []int{3, 22} { // so that the first in line are on different machines
		var wave []*peer
		for machine := range houseMachines {
			wave = append(wave, r.run(2+machine, "bot", firstHost, "--count", strconv.Itoa(count)))
		}
		arrivals(wave, count*houseMachines, anyEvent)
		bots = append(bots, wave...)
	}
	w := r.watch(houseMachines + 2)
	w.until(inPlay(crowdSize))
	idle := cpuOf(bots)
	time.Sleep(play)
	cores := (cpuOf(bots) - idle).Seconds() / play.Seconds()
	before := w.until(scoredSince(state{}))

	killed := time.Now()
	must(host.process.Kill())

	w.until(func(s state) error {
		if s.Host == "" || s.Host == before.Host {
			return errors.New("the feed has no new host")
		}
		return inPlay(crowdSize)(s)
	})
	shown := time.Since(killed)
	// A seat is stale only once the new host has missed it for a while, so the logs must agree too.
	seats := append([]*peer{w.peer}, bots...)
	arrivals(seats, crowdSize+1, func(e event) bool { return e.at.After(killed) && e.term > host.read()[0].term })
	moved := lastEvent(seats).Sub(killed)
	log.Printf("the bots used %.2f cores; the feed was whole after %.2f s, and all had moved after %.2f s", cores, shown.Seconds(), moved.Seconds())
	return recovery{max(shown, moved), before.missingFrom(state{}), before.missingFrom(w.until(inPlay(crowdSize)))}
}

func cpuOf(peers []*peer) (sum time.Duration) {
	for _, p := range peers {
		sum += got(cpuTime(p.process))
	}
	return sum
}
