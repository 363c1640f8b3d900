//go:build !race

package rules_test

import (
	"context"
	"slices"

	"maze/maps"
	"maze/session/internal/flood"
	"maze/session/match"
	"maze/session/view"
)

// A tactic picks the key for one step.
type tactic func(*program) maps.Direction

// A program plays a match by a tactic. It shares no code with the built-in bots.
type program struct {
	tactic tactic
	friend string
	view   view.View
	self   view.Player
	field  flood.Field
}

func (p *program) Ask(v view.View) {
	p.view, p.self = v, v.Players[slices.IndexFunc(v.Players, func(q view.Player) bool { return q.Seat == v.Self })]
}

func (p *program) Answer(context.Context) match.Answer {
	return match.Answer{Keys: []maps.Direction{p.tactic(p)}}
}

// step returns the way that gains most on some cells, or with sign -1, loses most.
func (p *program) step(sign int, cells ...maps.Point) (way maps.Direction) {
	p.field.Spread(p.view.Map, p.view.Map.Floor(), cells...)
	best, _ := p.field.Steps(p.self.At)
	for _, d := range maps.Directions() {
		if steps, ok := p.field.Steps(p.self.At.Next(d)); ok && sign*steps < sign*best {
			way, best = d, steps
		}
	}
	return way
}

func (p *program) others(match func(view.Player) bool) (cells []maps.Point) {
	for _, q := range p.view.Players {
		if q.Seat != p.self.Seat && match(q) {
			cells = append(cells, q.At)
		}
	}
	return cells
}

func holds(p view.Player) bool { return p.Carrying || p.Fleeing }

func standStill(*program) maps.Direction { return maps.None }

// fidget runs to and fro on the spot, so as to count as playing.
func fidget(p *program) maps.Direction {
	for _, d := range maps.Directions() {
		if p.view.Map.Open(p.self.At.Next(d)) {
			return d
		}
	}
	return maps.None
}

// corner makes for a pigeon by a way that nobody else is on. Of two in one cell, one lets the other go first.
func corner(p *program) maps.Direction {
	const barred = 1 << 16
	p.field.Begin(p.view.Map)
	for _, q := range p.view.Players {
		if q.At != p.self.At {
			p.field.Mark(q.At, barred)
		} else if q.Seat < p.self.Seat {
			return maps.None
		}
	}
	for _, pigeon := range p.view.Pigeons {
		p.field.Push(pigeon, 0)
	}
	for cell, steps, ok := p.field.Pop(); ok; cell, steps, ok = p.field.Pop() {
		if way := flood.Toward(p.self.At, cell); way != maps.None {
			return way
		}
		p.field.Expand(cell, steps)
	}
	return chase(p)
}

// chase takes the shortest way to the nearest pigeon, or to a rival who has one.
func chase(p *program) maps.Direction {
	return p.step(1, append(p.others(holds), p.view.Pigeons...)...)
}

// playFair does what the mode's one line of explanation says.
func playFair(p *program) maps.Direction {
	switch {
	case p.self.Carrying:
		return p.step(1, p.view.Lofts[slices.IndexFunc(p.view.Lofts, func(l view.Loft) bool { return l.Seat == p.self.Seat })].At)
	case p.self.Fleeing:
		return p.step(-1, p.others(func(q view.Player) bool { return !q.Fleeing })...)
	case p.view.Mode == view.Together:
		return corner(p)
	}
	return chase(p)
}

// takeTurns stays with a friend who has a pigeon, or is one, so that the two can
// pass it back and forth. Of two friends with none, the one who is ahead waits.
func takeTurns(p *program) maps.Direction {
	friend := p.view.Players[slices.IndexFunc(p.view.Players, func(q view.Player) bool { return q.Name == p.friend })]
	switch {
	case p.self.Carrying:
		return playFair(p)
	case holds(p.self) != holds(friend), !holds(p.self) && p.self.Score > friend.Score:
		return p.step(1, friend.At)
	}
	return playFair(p)
}
