package bot

import (
	"maze/maps"
	"maze/session/internal/flood"
)

const (
	// foresight is how many steps along a corridor a bot looks ahead of a pigeon.
	foresight = 14
	// headStart is how much closer to a pigeon a rival may be before a bot
	// looks for another.
	headStart = 4
)

// cutOff returns where to run to meet a pigeon: the fork at the end of the
// corridor that it is flying along, by whichever way is shortest. Past a fork
// its way is a guess, and a wrong guess loses more than a right one gains.
func (b *Bot) cutOff(sc *scratch, s Sight, pigeon maps.Point) maps.Point {
	from, flying := b.memory.origin(s.Now-b.reaction, pigeon)
	if !flying {
		return pigeon
	}
	at := pigeon
	for n := 0; n < foresight && flood.Exits(s.Map, at) == 2; n++ {
		for _, next := range flood.Around(at) {
			if next != from && s.Map.Open(next) {
				from, at = at, next
				break
			}
		}
		if at == s.Self && s.Heading != flood.Toward(from, at) {
			return pigeon // the bot is ahead of it already, and closes in
		}
	}
	if !sc.reaches(at) {
		return pigeon
	}
	return at
}

// reaches carries on the search in sc.own until it has reached goal, within reason.
func (sc *scratch) reaches(goal maps.Point) bool {
	for n := 0; n < nearCells && sc.own.Fresh(goal); n++ {
		p, steps, ok := sc.own.Pop()
		if !ok {
			break
		}
		sc.own.Expand(p, steps)
	}
	return !sc.own.Fresh(goal)
}

// worthChasing leaves out the pigeons on which a rival has a long head start,
// unless that is all of them.
func (sc *scratch) worthChasing(s Sight, pigeons []maps.Point) []maps.Point {
	if len(s.Rivals) == 0 || len(pigeons) == 1 {
		return pigeons
	}
	sc.prey = sc.prey[:0]
	for _, p := range pigeons {
		if p.Distance(s.Self) <= p.Distance(closest(p, s.Rivals))+headStart {
			sc.prey = append(sc.prey, p)
		}
	}
	if len(sc.prey) == 0 {
		return pigeons
	}
	return sc.prey
}
