// Package run holds the rules of a runner's steps: how keys become steps, how
// the host checks them, and how another player's runner is drawn.
//
// Nothing here reads a clock. Every time is given, and pace is the time that
// one step takes.
package run

import "maze/maps"

// Move returns the cell that a step from from leads to, or from and false if
// there is no floor that way. Client and host both move runners with it, which
// is why a client can predict its own.
func Move(m *maps.Map, from maps.Point, d maps.Direction) (to maps.Point, ok bool) {
	to = from.Next(d)
	if to == from || !m.Open(to) {
		return from, false
	}
	return to, true
}
