//go:build linux

package main

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// ghosts fills a game, crashes most of it and fills it again. One who crashed then
// returns twice: to the full game, and after a place has come free.
func ghosts(r *room) reading {
	const places, crashes, wait = 12, 10, 5 * time.Second
	const held = 2 * time.Second // how long a silent player's place is safe, in case it is only a stall
	r.run(1, "serve", "--start", "--round", "0", "--pigeons", "12", "--max-players", fmt.Sprint(places)).seated()
	w := r.watch(1)
	arrive := func(n int) (pupils []*peer) {
		for i := range n {
			pupils = append(pupils, r.run(2+i%groupSize, "bot", firstHost))
		}
		return pupils
	}
	crashed := arrive(places)[:crashes]
	var returner *peer
	w.until(inPlay(places))
	w.until(func(s state) error {
		i := slices.IndexFunc(crashed, func(p *peer) bool { return s.scoreOf(p.name) > 0 })
		if i < 0 {
			return errors.New("nobody has scored")
		}
		returner = crashed[i]
		return nil
	})
	for _, p := range crashed {
		must(p.process.Kill())
	}
	score := w.until(inTouch(places - crashes)).scoreOf(returner.name)
	time.Sleep(held)

	newcomers := arrive(crashes)
	time.Sleep(wait)
	if in := w.now().present(); in != places {
		return reading{fmt.Sprintf("%d play, after %d came", in, crashes), false}
	}
	early := r.restart(returner, "bot", firstHost)
	time.Sleep(wait)
	if in := w.now().present(); in != places {
		return reading{fmt.Sprintf("%d play, after one returned", in), false}
	}

	_ = early.process.Kill() // it has ended already, if it was refused
	must(newcomers[0].process.Kill())
	w.until(inTouch(places - 1))
	time.Sleep(held)
	r.restart(returner, "bot", firstHost).seated()
	kept := w.until(inTouch(places)).scoreOf(returner.name)
	return reading{fmt.Sprintf("%d play throughout; the returner left with %d and came back with %d", places, score, kept), kept >= score}
}
