// Package pigeon plans the pigeons' flights. The host draws a plan a few
// seconds ahead and sends it, so that every screen shows a pigeon in the same
// cell at the same game time, whatever the delay of its link.
//
// Times are on the round's play clock, which stops during a pause. A plan holds
// whole milliseconds only, so it is the same on both ends of the wire.
package pigeon

import (
	"sort"
	"time"

	"maze/maps"
)

const (
	// final is how far ahead a plan never changes: the time that a new tail has
	// to reach every screen.
	final = 300 * time.Millisecond
	// horizon is how far ahead a plan goes.
	horizon = 3 * time.Second
	// memory is how much of the past a plan keeps, for a new host to judge the
	// steps of a silence against.
	memory = 4 * time.Second
)

// A Move is a pigeon's arrival in a cell.
type Move struct {
	At   time.Duration
	Cell maps.Point
}

// A Plan is one pigeon's timeline. Changing a plan leaves its copies as they
// were. The zero value is no pigeon: it has no moves, and touches nobody.
type Plan struct {
	born  time.Duration
	moves []Move // in order of time, each beside the last; never written to
}

// Born returns when the pigeon appears.
func (p *Plan) Born() time.Duration { return p.born }

// End returns the time of the last move, after which the pigeon sits still.
func (p *Plan) End() time.Duration {
	if len(p.moves) == 0 {
		return p.born
	}
	return p.moves[len(p.moves)-1].At
}

// At returns the pigeon's cell at time t. Outside the plan, that is the cell at
// its nearer end.
func (p *Plan) At(t time.Duration) maps.Point {
	if len(p.moves) == 0 {
		return maps.Point{}
	}
	return p.moves[p.index(t)].Cell
}

// Moves returns the move that brought the pigeon to At(t), and all later ones.
// The caller must not change them.
func (p *Plan) Moves(t time.Duration) []Move { return p.moves[p.index(t):] }

// index returns the last move made by t, or the first if there is none.
func (p *Plan) index(t time.Duration) int {
	return max(0, sort.Search(len(p.moves), func(i int) bool { return p.moves[i].At > t })-1)
}

// replace puts tail in place of the move at index i and all after it, and
// forgets the distant past. The tail may begin as much as horizon from now.
func (p *Plan) replace(i int, tail []Move) {
	past := p.moves[p.index(tail[0].At-horizon-memory):i]
	p.moves = append(append(make([]Move, 0, len(past)+len(tail)), past...), tail...)
}
