package client

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/state"
)

const (
	// touchFor is how long a touched pigeon stays hidden if no point follows.
	touchFor = 500 * time.Millisecond
	// longestWait is how much longer it may, for a host that is silent again and again.
	longestWait = 2 * time.Second
)

// A touch is a runner meeting a pigeon on this screen.
type touch struct {
	pigeon uint32
	cell   maps.Point
	at     time.Duration // game time
	waited time.Duration // since then, for a host that was silent
}

// touches are the latest, one for each pigeon.
type touches []touch

// add keeps a touch, unless its pigeon is hidden already.
func (ts *touches) add(t touch) (kept bool) {
	if kept = !ts.hide(t.pigeon, t.at); kept {
		*ts = append(slices.DeleteFunc(*ts, func(old touch) bool { return old.pigeon == t.pigeon || t.at-old.at-old.waited > time.Second }), t)
	}
	return kept
}

// wait keeps pigeons hidden while the host is silent, since its verdict cannot come.
// They would otherwise come back in a stall, to be touched again for nothing.
func (ts touches) wait(at state.Moment) {
	if at.Self == at.Host {
		return // the silence is that of the other machines
	}
	for i, t := range ts {
		if at.Silence > touchFor/2 && !at.Lagging && at.Now < t.at+t.waited+touchFor {
			ts[i].waited = min(at.Now-t.at, longestWait)
		}
	}
}

// hide reports that a pigeon is hidden, from a touch until the host's verdict.
func (ts touches) hide(pigeon uint32, now time.Duration) bool {
	return slices.ContainsFunc(ts, func(t touch) bool { return t.pigeon == pigeon && now < t.at+t.waited+touchFor })
}

// appendVisible appends the cell of each pigeon that is not hidden.
func (ts touches) appendVisible(cells []maps.Point, game *state.State, flock *flock, now time.Duration) []maps.Point {
	round := game.Round()
	if round.Status == state.Running && now < round.Start {
		return cells
	}
	pigeons := game.Pigeons()
	for i, cell := range flock.at(pigeons, round.PlayTime(now)) {
		if len(ts) == 0 || !ts.hide(pigeons[i].ID.Number(), now) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// A flock finds where the pigeons are, cheaply from one tick to the next.
type flock struct {
	cursors []pigeon.Cursor
	cells   []maps.Point
}

// at returns each pigeon's cell at a play time. That is good until the next call.
func (f *flock) at(pigeons []state.Pigeon, t time.Duration) []maps.Point {
	if len(f.cursors) != len(pigeons) {
		f.cursors, f.cells = make([]pigeon.Cursor, len(pigeons)), make([]maps.Point, len(pigeons))
	}
	for i := range pigeons {
		f.cells[i] = f.cursors[i].At(&pigeons[i].Plan, t)
	}
	return f.cells
}
