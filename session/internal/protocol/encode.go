package protocol

import (
	"slices"

	"maze/internal/packed"
	"maze/internal/questions"
	"maze/session/internal/quiz"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// Snapshot returns the whole game.
func (c *Codec) Snapshot() *Update {
	g := c.game
	u := &Update{
		Whole: true, Title: g.Title(), BotSeed: g.BotSeed(), Settings: c.encodeSettings(g.Settings(), view.Settings{}), Revision: new(g.Revision()),
		Round: new(g.Round()), Map: c.encodeBoard(), Seats: g.Seats(), Runners: c.Runners(), Tally: g.Tally().Pack(),
		Ledger: g.Ledger().Pack(), Control: new(g.Control()), Ownership: new(g.Ownership()), Roll: new(g.Roll()),
		Answers: quiz.Pack(g.Answers().Sheets()), Kept: g.Kept(),
	}
	if len(g.Holds()) > 0 {
		u.Holds = new(g.Holds())
	}
	for _, o := range g.Offers() {
		u.Offers = append(u.Offers, encodeOffer(o))
	}
	for _, p := range g.Pigeons() {
		u.Pigeons = append(u.Pigeons, Pigeon{ID: p.ID, Plan: p.Plan.Pack()})
	}
	return u
}

func encodeOffer(o state.Offer) Offer {
	return Offer{Seat: o.Seat, Title: o.Title, Map: new(packedMap).encode(o.Map)}
}

// Runners returns the state that the host sends again and again.
func (c *Codec) Runners() []byte {
	return PackState(c.game.Round().Stage, c.game.Map(), c.game.Runners())
}

// A batch sums up events that have been applied. What they changed is sent as it
// now stands, so the order of an update's parts does not matter.
type batch struct {
	settings, newCustom, newPlaylist      bool
	stage, round, runners, control, holds bool
	ownership, roll, newQuestions         bool

	seats    []view.Seat
	points   tally.Tally
	ledger   tally.Ledger
	answers  quiz.Log
	kept     []questions.Question
	offers   []state.Offer
	hatched  []tally.Pigeon
	turned   []state.PigeonTurned
	caught   []state.PigeonCaught
	refusals []state.OrderRefused
}

// add reports whether clients must hear of an event. The rest are the host's own
// business, or travel in the state.
func (b *batch) add(event state.Event) bool {
	switch e := event.(type) {
	case state.SettingsChanged:
		b.settings, b.newCustom, b.newPlaylist = true, b.newCustom || !e.KeepsCustom, b.newPlaylist || !e.KeepsPlaylist
		b.newQuestions = b.newQuestions || !e.KeepsQuestions
	case state.StageSet:
		b.stage, b.round, b.hatched, b.turned, b.caught = true, true, nil, nil, nil
	case state.RoundChanged:
		b.round = true
	case state.SeatChanged:
		if !slices.Contains(b.seats, e.Seat.ID) {
			b.seats = append(b.seats, e.Seat.ID)
		}
	case state.RunnerPlaced:
		b.runners = true
	case state.PigeonHatched:
		b.hatched = append(b.hatched, e.Pigeon.ID)
	case state.PigeonTurned:
		b.turned = append(b.turned, e)
	case state.PigeonCaught:
		b.caught = append(b.caught, e)
	case state.Scored:
		b.points.Merge(e.Tally)
	case state.Totalled:
		b.ledger.Merge(e.Ledger)
	case state.Marked:
		b.answers.Merge(e.Sheets)
	case state.QuestionsKept:
		b.kept = append(b.kept, e.Questions...)
	case state.ControlChanged:
		b.control = true
	case state.OwnershipChanged:
		b.ownership = true
	case state.RollChanged:
		b.roll = true
	case state.HoldsChanged:
		b.holds = true
	case state.Offered:
		b.offers = append(slices.DeleteFunc(b.offers, func(old state.Offer) bool { return old.Seat == e.Offer.Seat }), e.Offer)
	case state.OrderRefused:
		b.refusals = append(slices.DeleteFunc(b.refusals, func(old state.OrderRefused) bool { return old.Seat == e.Seat }), e)
	default:
		return false
	}
	return true
}

// held returns the settings without any map, playlist or set that clients have yet to get.
func (b *batch) held(s view.Settings) view.Settings {
	if b.newCustom {
		s.Custom = nil
	}
	if b.newPlaylist {
		s.Playlist = nil
	}
	if b.newQuestions {
		s.Questions = nil
	}
	return s
}

// Encode returns events that have just been applied as one update, or nil if
// clients need none of them.
func (c *Codec) Encode(events []state.Event) *Update {
	var b batch
	worthSending := false
	for _, e := range events {
		worthSending = b.add(e) || worthSending
	}
	if !worthSending {
		return nil
	}
	g := c.game
	if gone := b.points.Without(g.Tally()); len(gone.Rounds()) > 0 {
		b.ledger.Merge(g.Ledger().Of(gone)) // a round may gain points and leave the tally in one batch
	}
	u := &Update{Tally: b.points.Within(g.Tally()).Pack(), Ledger: b.ledger.Pack(), Refusals: b.refusals}
	u.Answers, u.Kept = quiz.Pack(b.answers.Sheets()), b.kept
	if b.settings {
		u.Settings, u.Revision = c.encodeSettings(g.Settings(), b.held(g.Settings())), new(g.Revision())
	}
	if b.control {
		u.Control = new(g.Control())
	}
	if b.ownership {
		u.Ownership = new(g.Ownership())
	}
	if b.roll {
		u.Roll = new(g.Roll())
	}
	if b.holds {
		u.Holds = new(append([]state.Hold{}, g.Holds()...))
	}
	for _, o := range b.offers {
		u.Offers = append(u.Offers, encodeOffer(o))
	}
	if b.round {
		u.Round = new(g.Round())
	}
	if b.stage {
		u.Map = c.encodeBoard()
	}
	if b.runners {
		u.Runners = c.Runners()
	}
	for _, id := range b.seats {
		if seat := g.Seat(id); seat.ID != 0 {
			u.Seats = append(u.Seats, seat)
		}
	}
	c.encodePigeons(u, &b)
	return u
}

func (c *Codec) encodePigeons(u *Update, b *batch) {
	for _, p := range c.game.Pigeons() {
		if slices.Contains(b.hatched, p.ID) {
			u.Pigeons = append(u.Pigeons, Pigeon{ID: p.ID, Plan: p.Plan.Pack()})
		}
	}
	for _, e := range b.turned {
		if !slices.Contains(b.hatched, e.Pigeon.ID) {
			u.Tails = packed.AppendBytes(packed.AppendUints(u.Tails, uint64(e.Pigeon.ID.Number())), e.Tail)
		}
	}
	for _, e := range b.caught {
		if place := c.game.Seat(e.Seat).Place; place != 0 {
			u.Awards = append(u.Awards, Award{Place: place, Pigeon: e.Pigeon, Cell: cellNumber(c.game.Map(), e.Cell)})
		}
	}
}
