package protocol

import (
	"crypto/ed25519"
	"errors"
	"slices"

	"maze/session/internal/quiz"
	"maze/session/internal/rules"
	"maze/session/internal/tally"
	"maze/session/view"
)

// Handover returns what must survive any change of host: the points and answers, the seats
// that a greeting alone would not restore, and what this seat has ordered.
func (c *Codec) Handover(self view.Seat) *Update {
	g := c.game
	u := &Update{Tally: g.Tally().Pack(), Ledger: g.Ledger().Pack(), Answers: quiz.Pack(g.Answers().Sheets()), Kept: g.Kept()}
	if roll := g.Roll(); roll.Signature != nil {
		u.Roll = &roll
	}
	totals := g.Lesson().Totals()
	for _, s := range g.Seats() {
		played := func(r *tally.Round) bool { return r.Entry(s.ID) != nil }
		if _, counted := totals[s.ID]; counted || g.Answers().Sheet(s.ID).Next() > 0 || s.Place != 0 || s.Renames > 0 || !s.Active() || s.Ruling.By != 0 || slices.ContainsFunc(g.Tally().Rounds(), played) {
			u.Seats = append(u.Seats, s)
		}
		if s.NamedBy == self || s.RemovedBy == self || s.Ruling.By == self || s.ID == self && s.Renames > 0 {
			u.Author = self
		}
	}
	if g.Control().By == self {
		u.Control, u.Author = new(g.Control()), self
	}
	if g.Revision().By == self {
		u.Settings, u.Revision, u.Author = c.encodeSettings(g.Settings(), view.Settings{}), new(g.Revision()), self
	}
	return u
}

// DecodeHandover reads a seat's handover, on the host.
func (c *Codec) DecodeHandover(from view.Seat, u *Update) (h rules.Handover, err error) {
	h = rules.Handover{From: from, ChosenAt: u.revision(), Claim: u.Claim}
	if u.Roll != nil {
		h.Roll = rules.Publish(cleanRoll(*u.Roll))
	}
	for _, s := range u.Seats {
		if s.ID != 0 {
			h.Seats = append(h.Seats, cleanSeat(s))
		}
	}
	if c := u.Control; c != nil && len(c.Key) <= ed25519.PublicKeySize && len(c.Proof) <= ed25519.SignatureSize {
		h.Control = *c
	}
	if h.Answers, h.Kept, err = decodeAnswers(u); err != nil {
		return h, err
	}
	if h.Ledger, err = tally.UnpackLedger(u.Ledger); err != nil {
		return h, err
	}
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
