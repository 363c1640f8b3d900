package pageclient

import (
	"cmp"
	"fmt"
	stdmaps "maps"
	"slices"

	"maze/maps"
	"maze/ui/web/pagewire"
)

// A State is the newest of each part of a Frame, but with a plan for every pigeon
// and with every notice and reply so far. Nothing in it changes later.
type State struct{ pagewire.Frame }

func (s *State) apply(f pagewire.Frame) {
	f.You, f.Game, f.Settings = cmp.Or(f.You, s.You), cmp.Or(f.Game, s.Game), cmp.Or(f.Settings, s.Settings)
	f.Round, f.Map, f.Scores, f.Desk = cmp.Or(f.Round, s.Round), cmp.Or(f.Map, s.Map), cmp.Or(f.Scores, s.Scores), cmp.Or(f.Desk, s.Desk)
	f.Players, f.Runners, f.Flock = merged(f.Players, s.Players), newest(f.Runners, s.Runners), newest(f.Flock, s.Flock)
	f.Flashes, f.Results, f.Network = newest(f.Flashes, s.Flashes), newest(f.Results, s.Results), newest(f.Network, s.Network)
	f.Lofts, f.Notes, f.Lesson = newest(f.Lofts, s.Lofts), cmp.Or(f.Notes, s.Notes), cmp.Or(f.Lesson, s.Lesson)
	f.Marks, f.Seats, f.Menu = merged(f.Marks, s.Marks), newest(f.Seats, s.Seats), newest(f.Menu, s.Menu)
	f.Quiz, f.Missed, f.Struggles = cmp.Or(f.Quiz, s.Quiz), newest(f.Missed, s.Missed), newest(f.Struggles, s.Struggles)
	f.Notices, f.Replies = slices.Concat(s.Notices, f.Notices), slices.Concat(s.Replies, f.Replies)
	for _, old := range s.Plans {
		if slices.Contains(f.Flock, old.Pigeon) && !slices.ContainsFunc(f.Plans, func(p pagewire.Plan) bool { return p.Pigeon == old.Pigeon }) {
			f.Plans = append(f.Plans, old)
		}
	}
	s.Frame = f
}

func newest[T any](sent, held []T) []T {
	if sent == nil {
		return held
	}
	return sent
}

func merged[T any](sent, held map[string][]T) map[string][]T {
	if sent == nil {
		return held
	}
	lists := map[string][]T{}
	stdmaps.Copy(lists, held)
	stdmaps.Copy(lists, sent)
	return lists
}

// Score returns the page's own points in this round.
func (s State) Score() int {
	if i := slices.Index(s.Players["seat"], any(fmt.Sprintf("%016x", s.You.Seat))); i >= 0 {
		return int(s.Players["score"][i].(float64))
	}
	return 0
}

// Next returns the cell that a step leads to, or from and false if that is wall.
func (s State) Next(from pagewire.Cell, d maps.Direction) (to pagewire.Cell, ok bool) {
	m := s.Map
	p := maps.Point{X: int(from) % m.Width, Y: int(from) / m.Width}.Next(d)
	to = pagewire.Cell(p.Y*m.Width + p.X)
	if p.X < 0 || p.Y < 0 || p.X >= m.Width || p.Y >= m.Height || m.Floor[to/8]>>(to%8)&1 == 0 {
		return from, false
	}
	return to, true
}

// Pigeon returns the cell of a plan at a play time.
func (s State) Pigeon(plan pagewire.Plan, playTime pagewire.Millis) pagewire.Cell {
	at, cell := plan.At, plan.Cell
	for _, leg := range plan.Legs {
		for _, digit := range leg.Path {
			if at += leg.Gap; at > playTime {
				return cell
			}
			cell, _ = s.Next(cell, maps.Direction(digit-'0'))
		}
	}
	return cell
}
