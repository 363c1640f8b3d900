//go:build linux

package main

import (
	"fmt"
	"slices"
	"time"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/terminal"
)

func (b *bench) reunionRows() []row {
	const limit, whole = 3 * time.Second, "One game within 3 s of healing, with every point"
	split := func(ways int) func() (reading, error) {
		return from(trials(b, b.repeats, func(r *room, _ int) recovery { return r.splitAndHeal(ways) }), wholeWithin(limit))
	}
	return []row{
		{"split-2", "The LAN splits two ways, and both sides score", whole, "", split(2)},
		{"split-3", "The LAN splits three ways, and all sides score", whole, "", split(3)},
		{"bad-ear", "The next in line loses 70% and then all of its frames: in, out and both", "The host stays", "", b.on(spare, (*room).hearBadly)},
		{"enter-30", "30 people press Enter on an empty list at once", "One game within 3 s", "", from(trials(b, b.repeats, enterTogether), within(limit))},
	}
}

func (r *room) splitAndHeal(ways int) (outcome recovery) {
	c := r.seatClass(phases[0], apart)
	machines, sides, watchers := make([][]int, ways), make([][]*peer, ways), make([]*watcher, ways)
	for i, p := range c.peers {
		machines[i%ways], sides[i%ways] = append(machines[i%ways], i+1), append(sides[i%ways], p)
	}
	for i := range watchers {
		watchers[i] = r.watch(machines[i][len(machines[i])-1])
		sides[i], c.peers = append(sides[i], watchers[i].peer), append(c.peers, watchers[i].peer)
	}
	time.Sleep(steady)

	must(r.Split(machines[1:]...))
	shown := make([]state, ways)
	for i, w := range watchers {
		settle(sides[i], time.Now())
		shown[i] = w.now()
	}
	for i, w := range watchers {
		w.until(scoredSince(shown[i]))
	}
	for i, w := range watchers {
		now := w.now()
		outcome.points, shown[i] = outcome.points+now.missingFrom(shown[i]), now
	}

	healed := time.Now()
	must(r.Heal())
	host, took := settle(c.peers, healed)
	outcome.took = took
	for _, side := range shown {
		lost := 0
		for _, w := range watchers {
			lost = max(lost, side.missingFrom(w.now()))
		}
		outcome.lost += lost
	}
	c.welcomesNewcomer(host)
	return outcome
}

func (r *room) hearBadly() reading {
	c := r.seatClass(phases[0], apart)
	first, sufferer, others := c.peers[0], c.peers[1], c.peers[2:]
	before := len(eventsOf(others))
	for _, loss := range [][2]int{{70, 0}, {0, 70}, {70, 70}, {100, 0}, {0, 100}, {100, 100}} {
		must(sufferer.machine.Loss(loss[0], loss[1]))
		time.Sleep(2 * time.Second)
	}
	must(sufferer.machine.Loss(0, 0))
	host, _ := settle(c.peers, time.Now())
	moves := len(eventsOf(others)) - before
	return reading{fmt.Sprintf("%d moves among the other %d", moves, len(others)), moves == 0 && host == first}
}

func enterTogether(r *room, _ int) time.Duration {
	c := &class{room: r}
	for i := range classSize {
		c.peers = append(c.peers, r.sit(1+i))
	}
	for _, p := range c.peers {
		p.sees("No games")
	}
	began := time.Now()
	for _, p := range c.peers {
		p.types(terminal.Enter)
	}
	host, took := settle(c.peers, began)
	host.sees(fmt.Sprint(classSize, " players"))
	c.welcomesNewcomer(host)
	return took
}

func (b *bench) returnRows() []row {
	after := func(cut, mend func(*lan.Host) error) func() (reading, error) {
		return from(func() ([]time.Duration, error) {
			took, err := inRoom(b, 3, func(r *room) time.Duration { return r.returnAfterAMinute(cut, mend) })
			return []time.Duration{took}, err
		}, within(1500*time.Millisecond))
	}
	loss := func(percent int) func(*lan.Host) error {
		return func(h *lan.Host) error { return h.Loss(percent, percent) }
	}
	const resumes = "Play resumes within 1.5 s"
	return []row{
		{"return-cable", "A player's cable is put back after a minute", resumes, badLinks, after((*lan.Host).Unplug, (*lan.Host).Plug)},
		{"return-silence", "A player's link carries frames again after a minute", resumes, badLinks, after(loss(100), loss(0))},
	}
}

// returnAfterAMinute times until the player is on the host again and LAG is gone.
func (r *room) returnAfterAMinute(cut, mend func(*lan.Host) error) time.Duration {
	peers := []*peer{r.run(1, "serve", "--start", "--round", "0").seated(), r.run(2, "bot", firstHost).seated()}
	player := r.sit(3, "join", firstHost).sees(playing)
	must(cut(player.machine))
	player.sees("LAG")
	time.Sleep(time.Minute)
	must(mend(player.machine))
	back := time.Now()
	player.seesNo("LAG")
	clean := time.Since(back)
	_, joined := settle(slices.Concat(peers, []*peer{player}), back)
	return max(clean, joined)
}
