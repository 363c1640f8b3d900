package replay

import (
	"errors"
	"reflect"
	"slices"
)

// A delta is one frame as it is stored: how it differs from the frame before. A key
// frame is the delta from nothing. Its tags, and those of the types inside it, are the
// format. None of those types is another package's, so no change there can alter a file.
type delta struct {
	Wait    millis           `cbor:"1,keyasint,omitempty"`
	Clock   millis           `cbor:"2,keyasint,omitempty"` // what the round's clock has gained
	Runners []cell           `cbor:"3,keyasint,omitempty"` // what each player's cell has gained, from 0 for a new seat; none if all stand
	Pigeons []cell           `cbor:"4,keyasint,omitempty"` // likewise, for every pigeon
	Scene   *scene           `cbor:"5,keyasint,omitempty"`
	Tables  *tables          `cbor:"6,keyasint,omitempty"`
	Players *edit[player]    `cbor:"7,keyasint,omitempty"`
	Teams   *edit[teamScore] `cbor:"8,keyasint,omitempty"`
	Lofts   *edit[loft]      `cbor:"9,keyasint,omitempty"`
	Flashes *edit[flash]     `cbor:"10,keyasint,omitempty"`
	Answers []answer         `cbor:"11,keyasint,omitempty"`
}

var errBadDelta = errors.New("a frame does not follow from the one before")

func (s *snapshot) deltaTo(next *snapshot) delta {
	d := delta{
		Wait: next.elapsed - s.elapsed, Clock: next.clock - s.clock,
		Runners: s.runnersOf(next.players), Pigeons: resized(s.pigeons, len(next.pigeons)),
		Players: editOf(s.players, next.players), Teams: editOf(s.teams, next.teams),
		Lofts: editOf(s.lofts, next.lofts), Flashes: editOf(s.flashes, next.flashes),
		Answers: next.answers,
	}
	for i, c := range next.runners {
		d.Runners[i] = c - d.Runners[i]
	}
	if !slices.ContainsFunc(d.Runners, func(gain cell) bool { return gain != 0 }) {
		d.Runners = nil
	}
	for i, c := range next.pigeons {
		d.Pigeons[i] = c - d.Pigeons[i]
	}
	if next.scene != s.scene {
		d.Scene = &next.scene
	}
	if !reflect.DeepEqual(next.tables, s.tables) {
		d.Tables = &next.tables
	}
	return d
}

// after returns the snapshot that a delta leads to, with its text made safe. It has
// yet to be checked.
func (s *snapshot) after(d *delta) (snapshot, error) {
	next := snapshot{elapsed: s.elapsed + d.Wait, clock: s.clock + d.Clock, scene: s.scene, tables: s.tables, shown: s.shown, answers: d.Answers}
	if d.Scene != nil {
		next.scene = d.Scene.cleaned()
	}
	if d.Tables != nil {
		next.tables, next.shown = *d.Tables, d.Tables.shown()
	}
	if d.Players != nil {
		d.Players.New = convert(d.Players.New, player.cleaned)
	}
	fits := d.Players.apply(s.players, &next.players) && d.Teams.apply(s.teams, &next.teams) &&
		d.Lofts.apply(s.lofts, &next.lofts) && d.Flashes.apply(s.flashes, &next.flashes)
	if !fits || d.Wait < 0 || d.Wait > longestWait || len(d.Runners) > len(next.players) {
		return next, errBadDelta
	}
	next.runners, next.pigeons = s.runnersOf(next.players), resized(s.pigeons, len(d.Pigeons))
	for i, gain := range d.Runners {
		next.runners[i] += gain
	}
	for i, gain := range d.Pigeons {
		next.pigeons[i] += gain
	}
	return next, nil
}

// runnersOf returns the cell that each of players has in s: 0 for a newcomer.
func (s *snapshot) runnersOf(players []player) []cell {
	if slices.EqualFunc(players, s.players, func(a, b player) bool { return a.Seat == b.Seat }) {
		return slices.Clone(s.runners)
	}
	cells := make(map[uint64]cell, len(s.players))
	for i, p := range s.players {
		cells[p.Seat] = s.runners[i]
	}
	return convert(players, func(p player) cell { return cells[p.Seat] })
}

// resized returns a copy of cells that is cut, or filled with zeros, to n.
func resized(cells []cell, n int) []cell {
	sized := make([]cell, n)
	copy(sized, cells)
	return sized
}

// An edit makes a list from the list before. A nil edit keeps that as it is.
type edit[T comparable] struct {
	// From has an entry for each item: how much later it stood in the list before,
	// or nil for the next of New.
	From []*int `cbor:"From"`
	New  []T    `cbor:"New"`
}

func editOf[T comparable](old, items []T) *edit[T] {
	if slices.Equal(old, items) {
		return nil
	}
	e := &edit[T]{From: make([]*int, len(items))}
	for i, item := range items {
		if i < len(old) && old[i] == item {
			e.From[i] = new(0)
		} else if was := slices.Index(old, item); was >= 0 {
			e.From[i] = new(was - i)
		} else {
			e.New = append(e.New, item)
		}
	}
	return e
}

// apply sets items to the edited list, and reports whether the edit fits old.
func (e *edit[T]) apply(old []T, items *[]T) bool {
	if e == nil {
		*items = old
		return true
	}
	fresh := e.New
	for i, from := range e.From {
		switch {
		case from == nil && len(fresh) > 0:
			*items, fresh = append(*items, fresh[0]), fresh[1:]
		case from != nil && *from >= -i && *from < len(old)-i:
			*items = append(*items, old[i+*from])
		default:
			return false
		}
	}
	return len(fresh) == 0
}
