package protocol

import (
	"errors"
	"slices"

	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// Handover returns what must survive any change of host: the points, the seats
// that a greeting alone would not restore, and what this seat has ordered.
func (c *Codec) Handover(self view.Seat) *Update {
	g := c.game
	u := &Update{Tally: g.Tally().Pack()}
	for _, s := range g.Seats() {
		played := func(r *tally.Round) bool { return r.Entry(s.ID) != nil }
		if s.Place != 0 || s.Renames > 0 || !s.Active() || slices.ContainsFunc(g.Tally().Rounds(), played) {
			u.Seats = append(u.Seats, s)
		}
		if s.NamedBy == self || s.RemovedBy == self || s.ID == self && s.Renames > 0 {
			u.Author = self
		}
	}
	if g.Revision().By == self {
		u.Settings, u.Revision, u.Author = c.encodeSettings(g.Settings(), false), new(g.Revision()), self
	}
	return u
}

// DecodeHandover reads a seat's handover, on the host.
func (c *Codec) DecodeHandover(from view.Seat, u *Update) (h rules.Handover, err error) {
	h = rules.Handover{From: from, ChosenAt: u.revision()}
	h.Seats = slices.DeleteFunc(u.Seats, func(s state.Seat) bool { return s.ID == 0 })
	if h.Tally, err = tally.Unpack(u.Tally); err != nil {
		return h, err
	}
	if !c.game.Tally().Holds(h.Tally) {
		return h, errors.New("the tally is too large")
	}
	if u.Settings != nil {
		h.Settings = new(view.Settings)
		*h.Settings, err = c.decodeSettings(u.Settings)
	}
	return h, err
}
