//go:build linux

package main

import (
	"log"
	"sync"
	"time"
)

// A gatewayLoad is the cost of a round in which every player is a page.
type gatewayLoad struct {
	load
	down, up flow // WebSocket messages a second, to and from one page
}

func (b *bench) gatewayRows() []row {
	with := func(pages int) func() (gatewayLoad, error) {
		return sync.OnceValues(func() (gatewayLoad, error) {
			return inRoom(b, 3, func(r *room) gatewayLoad { return r.loadGateway(pages) })
		})
	}
	class, crowd := with(classSize), with(crowdSize)
	memory := func(limit float64) func(gatewayLoad) reading {
		return func(l gatewayLoad) reading { return peakMemory(l.megabytes, limit) }
	}
	const nearBare = "Within 2 times a bare WebSocket broadcast"
	return []row{
		{"gateway-wire-30", "Wire bytes to each of 30 running browsers", "10 kB/s", "",
			from(class, func(l gatewayLoad) reading { return kilobytes(l.sent.bytes/classSize, 10) })},
		{"gateway-cpu-30", "CPU of a host that is gateway to 30", nearBare, "", b.besideBroadcast(class)},
		{"gateway-cpu-250", "The same with 250", nearBare, "", b.besideBroadcast(crowd)},
		{"gateway-memory-30", "That host's peak memory with 30", "50 MB", "", from(class, memory(50))},
		{"gateway-memory-250", "The same with 250", "150 MB", "", from(crowd, memory(150))},
	}
}

// servePages starts a round of so many runners, on a map of the size that suits them.
func (r *room) servePages(runners int) *peer {
	size := "57x21"
	if runners > classSize {
		size = crowdMap
	}
	return r.serve("--start", "--round", "0", "--map", r.newMap(size))
}

func (r *room) loadGateway(pages int) gatewayLoad {
	host, a := r.servePages(pages), r.prepareAudience(pages)
	must(a.join())
	time.Sleep(countdown)

	l := gatewayLoad{load: load{players: pages}}
	downBefore, upBefore := a.messages()
	began := time.Now()
	l.usage = r.meter(host.process, func() { time.Sleep(r.bench.window) })
	down, up := a.messages()
	pageSeconds := float64(pages) * time.Since(began).Seconds()
	l.down, l.up = down.rateSince(downBefore, pageSeconds), up.rateSince(upBefore, pageSeconds)
	l.megabytes = got(megabytes(host.process, peakResident))
	r.watch(2).until(inPlay(pages)) // or the figures would be of a smaller game
	log.Printf("gateway with %d: %v; each page got %.1f messages a second and sent %.1f", pages, l.usage, l.down.packets, l.up.packets)
	return l
}

func (f flow) rateSince(earlier flow, seconds float64) flow {
	return flow{(f.packets - earlier.packets) / seconds, (f.bytes - earlier.bytes) / seconds}
}

func (b *bench) besideBroadcast(gateway func() (gatewayLoad, error)) func() (reading, error) {
	return func() (reading, error) {
		l, err := gateway()
		if err != nil {
			return reading{}, err
		}
		return inRoom(b, 2, func(r *room) reading {
			const downHeader, upHeader = 4, 6 // of a WebSocket message
			server, pages := r.startBare(1, bareGateway, l.players), r.startBare(2, barePages, l.players)
			cores := func(spread bool) float64 {
				server.send(l.down.packets, int(l.down.bytes/l.down.packets)-downHeader, false)
				pages.send(l.up.packets, int(l.up.bytes/l.up.packets)-upHeader, spread)
				time.Sleep(200 * time.Millisecond)
				u := r.meter(server.process, func() { time.Sleep(b.window) })
				log.Printf("bare WebSockets with %d: %v", l.players, u)
				return u.cores
			}
			c := comparison{l.cores, cores(false), cores(true)}
			return reading{c.String(), c.ratio() <= 2}
		})
	}
}
