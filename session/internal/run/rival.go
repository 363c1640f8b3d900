package run

import (
	"time"

	"maze/maps"
)

const (
	// newsGap is the longest that a host leaves between states, and newsGrace
	// the jitter allowed on top before news counts as overdue.
	newsGap   = 100 * time.Millisecond
	newsGrace = 50 * time.Millisecond

	// runOnLimit is the silence after which a rival freezes. A longer guess is
	// mostly wrong, since corridors turn.
	runOnLimit = 600 * time.Millisecond

	// catchUpGap spaces the steps that make up for lost news, one to a frame.
	catchUpGap = 25 * time.Millisecond

	// farBehind is the most steps that are made up; beyond it a rival jumps.
	farBehind = 8
)

// A Rival is another player's runner as it is drawn. States get lost and carry
// no history, so it fills in the cells between them. The zero value appears
// wherever it is first heard of.
type Rival struct {
	newest  maps.Point
	heading maps.Direction
	heard   time.Duration

	shown  maps.Point
	hold   time.Duration // while catching up, when shown may next move
	placed bool
}

// Hear takes the newest state of the runner. Repeats count: they say that it
// has not moved on.
func (r *Rival) Hear(now time.Duration, at maps.Point, heading maps.Direction) {
	if !r.placed {
		r.Place(now, at)
	}
	r.newest, r.heading, r.heard = at, heading, now
}

// Place puts the runner at at, at rest, without passing the cells between.
func (r *Rival) Place(now time.Duration, at maps.Point) {
	*r = Rival{newest: at, heard: now, shown: at, hold: now, placed: true}
}

// At returns the cell to draw now.
func (r *Rival) At(now time.Duration, m *maps.Map, pace time.Duration) maps.Point {
	goal := r.guess(now, m, pace)
	if wait := r.hold - now; goal == r.shown || 0 < wait && wait <= catchUpGap {
		return r.shown
	}
	r.shown = approach(m, r.shown, goal)
	if r.shown != goal {
		r.hold = now + catchUpGap
	}
	return r.shown
}

// guess returns where the runner probably is.
func (r *Rival) guess(now time.Duration, m *maps.Map, pace time.Duration) maps.Point {
	at, silence := r.newest, min(now-r.heard, runOnLimit)
	if silence <= newsGap+newsGrace {
		return at
	}
	for range (silence - newsGrace) / pace {
		at, _ = Move(m, at, r.heading)
	}
	return at
}

// approach returns the first cell of a shortest way from from to goal, or goal
// itself if that is far. The ways are so short that deepening a walk is cheaper
// than keeping a search's memory for each rival.
func approach(m *maps.Map, from, goal maps.Point) maps.Point {
	// On a grid, every detour adds an even number of steps.
	for steps := from.Distance(goal); steps <= farBehind; steps += 2 {
		for _, d := range maps.Directions() {
			if leads(m, from, d, goal, steps) {
				return from.Next(d)
			}
		}
	}
	return goal
}

// leads reports whether goal is within steps of from, setting out towards d.
func leads(m *maps.Map, from maps.Point, d maps.Direction, goal maps.Point, steps int) bool {
	at, ok := Move(m, from, d)
	if !ok || at.Distance(goal) >= steps {
		return false
	}
	if at == goal {
		return true
	}
	for _, next := range maps.Directions() {
		if next != d.Opposite() && leads(m, at, next, goal, steps-1) {
			return true
		}
	}
	return false
}
