package phrase

import (
	"slices"

	"maze/session/view"
	"maze/ui/words"
)

// Names returns a copy of v, to be shown, in which the names that the game made up are translated.
func Names(l words.Language, v view.View) view.View {
	if l == words.English {
		return v
	}
	v.Name, v.Host, v.Referee, v.News.Name = l.Player(v.Name), l.Player(v.Host), l.Player(v.Referee), l.Player(v.News.Name)
	v.Title = l.Title(v.Title)
	standing := func(s *view.Standing) *string { return &s.Name }
	v.Players = renamed(l, v.Players, func(p *view.Player) *string { return &p.Name })
	v.Seats = renamed(l, v.Seats, func(s *view.SeatInfo) *string { return &s.Name })
	v.Network = renamed(l, v.Network, func(c *view.Connection) *string { return &c.Name })
	v.Offers = renamed(l, v.Offers, func(o *view.Offer) *string { return &o.Name })
	v.Requests = renamed(l, v.Requests, func(s *view.Spectator) *string { return &s.Name })
	v.Standings = renamed(l, v.Standings, standing)
	v.Lesson.Totals = renamed(l, v.Lesson.Totals, func(t *view.Total) *string { return &t.Name })
	v.Lesson.Awards = renamed(l, v.Lesson.Awards, func(a *view.Award) *string { return &a.Name })
	if last := len(v.Results) - 1; last >= 0 { // no screen shows an earlier one
		v.Results = slices.Clone(v.Results)
		v.Results[last].Standings = renamed(l, v.Results[last].Standings, standing)
	}
	return v
}

func renamed[T any](l words.Language, items []T, nameOf func(*T) *string) []T {
	items = slices.Clone(items)
	for i := range items {
		name := nameOf(&items[i])
		*name = l.Player(*name)
	}
	return items
}
