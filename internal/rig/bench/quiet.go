//go:build linux

package main

import (
	"fmt"
	"time"
)

func (b *bench) quietRows() []row {
	const batch = "quiet"
	return []row{
		{"quiet", "CPU of a quiet list or waiting room", "Under 2% of a core", batch, b.on(3, (*room).quiet)},
		{"browse-100", "100 machines browse for a minute", "Under one query a second each", batch, b.on(1+browsers, (*room).browse)},
	}
}

func (r *room) quiet() reading {
	peers := []*peer{r.sit(1, "host").sees(waiting), r.sit(2, "join", firstHost).sees(waiting), r.sit(3).sees("p1's game")}
	time.Sleep(5 * time.Second) // for notices to clear
	percent, began := make([]float64, len(peers)), time.Now()
	for i, p := range peers {
		percent[i] = got(cpuTime(p.process)).Seconds()
	}
	time.Sleep(r.bench.window)
	for i, p := range peers {
		percent[i] = 100 * (got(cpuTime(p.process)).Seconds() - percent[i]) / time.Since(began).Seconds()
	}
	host, guest, list := percent[0], percent[1], percent[2]
	return reading{fmt.Sprintf("list %.2f%%, host %.2f%%, guest %.2f%%", list, host, guest), max(host, guest, list) < 2}
}

const browsers = 100

// browse counts every frame that a browsing machine sends as a query.
func (r *room) browse() reading {
	r.run(1, "serve").seated()
	before := got(r.Traffic())
	var lists []*peer
	for i := range browsers {
		lists = append(lists, r.sit(2+i))
	}
	time.Sleep(time.Minute)
	after := got(r.Traffic())
	var frames int64
	for i, p := range lists {
		p.sees("p1's game")
		frames += after[1+i].Since(before[1+i]).Sent.Packets
	}
	rate := float64(frames) / browsers / time.Minute.Seconds()
	return reading{fmt.Sprintf("%.2f frames a second each", rate), rate < 1}
}
