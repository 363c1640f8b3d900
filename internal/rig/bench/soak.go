//go:build linux

package main

import (
	"fmt"
	"log"
	"slices"
	"strconv"
	"syscall"
	"time"
)

func (b *bench) soakRows() []row {
	if b.soak == 0 {
		return nil
	}
	limit := 30.0
	if b.soakers > classSize {
		limit = 80
	}
	return []row{{"soak", fmt.Sprintf("Host memory with %d players over %v of joins, leaves, rounds and migrations", b.soakers, b.soak),
		fmt.Sprintf("%.0f MB, and flat: the last quarter within 10%% of the second", limit), "", b.on(spare, func(r *room) reading { return r.soak(limit) })}}
}

// soak moves the host by freezing it, not by killing it. The role then passes
// between the first seats, which live throughout, so that a leak has time to show.
func (r *room) soak(limit float64) reading {
	const beat, beatsPerMigration, elders, flat = 2 * time.Second, 15, 5, 1.1
	host := r.run(1, "serve", "--start", "--round", "30s").seated()
	peers := []*peer{host}
	for i := range classSize {
		peers = append(peers, r.run(2+i, "bot", firstHost).seated())
	}
	if more := r.bench.soakers - classSize; more > 0 {
		r.run(spare, "bot", firstHost, "--count", strconv.Itoa(more)).seated()
	}
	w := r.watch(spare)

	var samples []float64
	migrations, joins := 0, 0
	for end := time.Now().Add(r.bench.soak); time.Now().Before(end); time.Sleep(beat) {
		host, _ = settle(peers, time.Now())
		w.until(inTouch(max(r.bench.soakers, classSize))) // or the figures would be of a smaller game
		samples = append(samples, got(megabytes(host.process, resident)))
		if len(samples)%beatsPerMigration == 0 {
			log.Printf("soak: %s hosts, with %.1f MB", host.name, samples[len(samples)-1])
			must(host.process.Signal(syscall.SIGSTOP))
			settle(without(peers, host), time.Now())
			must(host.process.Signal(syscall.SIGCONT))
			migrations++
			continue
		}
		i := elders + len(samples)%(len(peers)-elders)
		if peers[i] == host { // a busy machine may have passed over the elders
			continue
		}
		must(peers[i].process.Signal(syscall.SIGTERM))
		got(peers[i].process.Wait())
		peers[i] = r.run(1+i, "bot", host.machine.Addr().String()).seated()
		joins++
	}

	quarter := len(samples) / 4
	early, late, peak := mean(samples[quarter:2*quarter]), mean(samples[len(samples)-quarter:]), slices.Max(samples)
	return reading{fmt.Sprintf("%.1f MB, then %.1f MB, peak %.1f MB; %d joins and leaves, %d rounds, %d migrations",
		early, late, peak, joins, w.now().Round, migrations), peak <= limit && late <= flat*early}
}

func mean(samples []float64) (sum float64) {
	for _, s := range samples {
		sum += s
	}
	return sum / float64(len(samples))
}
