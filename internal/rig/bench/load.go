//go:build linux

package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"sync"
	"time"
)

// A usage is what the process on machine 1 does in a second.
type usage struct {
	cores          float64
	sent, received flow
}

type flow struct{ packets, bytes float64 }

func (u usage) String() string {
	return fmt.Sprintf("%.1f%% of a core, %.0f packets a second out and %.0f in", 100*u.cores, u.sent.packets, u.received.packets)
}

// meter returns the usage of a process on machine 1 while a function runs.
func (r *room) meter(p *os.Process, during func()) usage {
	traffic, cpu, began := got(r.Host(1).Traffic()), got(cpuTime(p)), time.Now()
	during()
	traffic = got(r.Host(1).Traffic()).Since(traffic)
	cpu, seconds := got(cpuTime(p))-cpu, time.Since(began).Seconds()
	return usage{
		cpu.Seconds() / seconds,
		flow{float64(traffic.Sent.Packets) / seconds, float64(traffic.Sent.Bytes) / seconds},
		flow{float64(traffic.Received.Packets) / seconds, float64(traffic.Received.Bytes) / seconds},
	}
}

// A load is the cost of a round in which everyone runs.
type load struct {
	usage
	players   int
	megabytes float64 // the host's peak
	drawn     float64 // bytes a second to a player's terminal
}

func (b *bench) measureLoad(players int) (load, error) {
	return inRoom(b, b.machinesFor(players), func(r *room) load { return r.load(players) })
}

func (b *bench) loadRows() []row {
	with := func(players int) func() (load, error) {
		return sync.OnceValues(func() (load, error) { return b.measureLoad(players) })
	}
	class, crowd := with(classSize), with(crowdSize)
	wire := func(limit float64) func(load) reading {
		return func(l load) reading { return kilobytes(l.sent.bytes/float64(l.players), limit) }
	}
	memory := func(limit float64) func(load) reading {
		return func(l load) reading { return peakMemory(l.megabytes, limit) }
	}
	const nearBare = "Within 1.5 times a bare quic-go host"
	return []row{
		{"wire-30", "Wire bytes to each of 30 running players", "10 kB/s", "", from(class, wire(10))},
		{"wire-250", "Wire bytes to each of 250", "15 kB/s", "", from(crowd, wire(15))},
		{"frames-30", "Frames on the air for a class of 30, acknowledgements included", "1,230 a second", "",
			from(class, func(l load) reading {
				frames := l.sent.packets + l.received.packets
				return reading{fmt.Sprintf("%.0f a second: %.0f from the host, %.0f to it", frames, l.sent.packets, l.received.packets), frames <= 1230}
			})},
		{"cpu-30", "Host CPU with 30", nearBare, "", b.besideBare(classSize)},
		{"cpu-250", "Host CPU with 250", nearBare, "", b.besideBare(crowdSize)},
		{"cpu-growth", "Host CPU with 250, over that with 30", "At most 4 times", "", func() (reading, error) {
			few, err := class()
			if err != nil {
				return reading{}, err
			}
			many, err := crowd()
			return reading{fmt.Sprintf("%.1f times", many.cores/few.cores), many.cores <= 4*few.cores}, err
		}},
		{"memory-30", "Host's peak memory with 30", "30 MB", "", from(class, memory(30))},
		{"memory-250", "Host's peak memory with 250", "80 MB", "", from(crowd, memory(80))},
		{"terminal", "Terminal output in a 30-player game at 80x24", "20 kB/s", "", from(class, func(l load) reading { return kilobytes(l.drawn, 20) })},
	}
}

func peakMemory(megabytes, limit float64) reading {
	return reading{fmt.Sprintf("%.1f MB", megabytes), megabytes <= limit}
}

func kilobytes(bytes, limit float64) reading {
	return reading{fmt.Sprintf("%.1f kB/s", bytes/1000), bytes/1000 <= limit}
}

// load has one player at a terminal, who starts the round once all are in, so
// that the map is the one that such a game would get.
func (r *room) load(players int) load {
	host := r.run(1, "serve", "--round", "0").seated()
	person := r.sit(2, "join", firstHost).seated()
	clients := append(r.bots(players-1), person)
	arrivals(clients, players, anyEvent)
	person.sees(fmt.Sprint(players, " players")).types("p").sees(playing)
	time.Sleep(time.Second)

	l := load{players: players}
	moves, written, began := len(eventsOf(clients)), person.window.Written(), time.Now()
	l.usage = r.meter(host.process, func() {
		for end := time.Now().Add(r.bench.window); time.Now().Before(end); time.Sleep(200 * time.Millisecond) {
			person.types(string("wasd"[rand.N(4)]))
		}
	})
	l.drawn = float64(person.window.Written()-written) / time.Since(began).Seconds()
	l.megabytes = got(megabytes(host.process, peakResident))
	if moves = len(eventsOf(clients)) - moves; moves > 0 {
		failf("players lost their host %d times with no fault", moves)
	}
	person.sees(fmt.Sprint(players, " players"))
	log.Printf("maze with %d: %v", players, l.usage)
	return l
}
