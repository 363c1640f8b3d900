package bot

import (
	"time"

	"maze/maps"
	"maze/session/internal/flood"
)

const (
	// glance is how far back a bot looks to tell which way a pigeon is flying.
	glance = 400 * time.Millisecond
	// foresight is how many of a pigeon's steps it guesses at.
	foresight = 14
)

// cutOff returns the cell to run for: the first on the pigeon's likely way that
// the bot can reach in time, or failing that the pigeon's own.
func (b *Bot) cutOff(sc *scratch, s Sight, pigeon maps.Point) maps.Point {
	before := b.memory.recall(s.Now - b.reaction - glance)
	if len(before) == 0 {
		return pigeon
	}
	was := closest(pigeon, before)
	flown := was.Distance(pigeon)
	if flown == 0 || flown > int(glance/s.Pace)+1 {
		return pigeon // it is sitting, or new
	}
	direct, _ := sc.own.Steps(pigeon)
	for range nearCells {
		p, steps, ok := sc.own.Pop()
		if !ok || steps > direct+foresight {
			break
		}
		sc.own.Expand(p, steps)
	}
	sc.other.Spread(s.Map, foresight+flown, was)
	at := pigeon
	for n := 1; n <= foresight; n++ {
		next, ok := sc.flee(at)
		if !ok {
			break
		}
		at = next
		if steps, ok := sc.own.Steps(at); ok && time.Duration(steps)*s.Pace <= time.Duration(n)*glance/time.Duration(flown) {
			return at
		}
	}
	return pigeon
}

// flee guesses a pigeon's step from at: onwards, and away from the bot.
func (sc *scratch) flee(at maps.Point) (next maps.Point, ok bool) {
	flown, _ := sc.other.Steps(at)
	most := -1
	for _, q := range flood.Around(at) {
		if n, reached := sc.other.Steps(q); !reached || n <= flown {
			continue
		}
		steps, reached := sc.own.Steps(q)
		if !reached {
			steps = nearCells
		}
		if steps > most {
			next, most = q, steps
		}
	}
	return next, most >= 0
}
