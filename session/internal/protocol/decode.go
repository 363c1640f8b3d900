package protocol

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// A decoder reads one update. It follows the settings, round and map as its
// events will leave them, since later parts are read against those.
type decoder struct {
	*Codec
	update   *Update
	settings view.Settings
	round    state.Round
	m        *maps.Map
	events   []state.Event
}

// Decode returns the events in an update from the host, or if any part of it
// cannot be read, none.
func (c *Codec) Decode(u *Update) ([]state.Event, error) {
	if u.Whole && (u.Settings == nil || u.Round == nil) || !u.Whole && c.game.Map() == nil {
		return nil, errors.New("the game is incomplete")
	}
	d := decoder{Codec: c, update: u, settings: c.game.Settings(), round: c.game.Round(), m: c.game.Map()}
	if u.Whole {
		d.emit(state.Loaded{Title: text.Clean(u.Title, view.MaxTitle), BotSeed: u.BotSeed})
	}
	for _, part := range []func() error{d.readAwards, d.readSettings, d.readRound, d.readSeats, d.readTally, d.readPigeons, d.readTails, d.readDesk, d.readOwner, d.readHolds, d.readAnswers} {
		if err := part(); err != nil {
			return nil, err
		}
	}
	for _, refusal := range u.Refusals {
		d.emit(refusal)
	}
	return d.events, nil
}

func (d *decoder) emit(e state.Event) { d.events = append(d.events, e) }

func (d *decoder) readAwards() error {
	for _, a := range d.update.Awards {
		if i := slices.IndexFunc(d.game.Seats(), func(s state.Seat) bool { return s.Place == a.Place }); i >= 0 {
			if cell, ok := cellAt(d.m, a.Cell); ok {
				d.emit(state.PigeonCaught{Seat: d.game.Seats()[i].ID, Pigeon: a.Pigeon, Cell: cell})
			}
		}
	}
	return nil
}

func (d *decoder) readSettings() (err error) {
	if in := d.update.Settings; in != nil {
		d.settings, err = d.decodeSettings(in)
		held := d.game.Settings()
		d.emit(state.SettingsChanged{
			Settings: d.settings, Revision: d.update.revision(),
			KeepsCustom: in.KeepCustom, KeepsPlaylist: d.settings.Playlist == held.Playlist, KeepsQuestions: d.settings.Questions == held.Questions,
		})
	}
	return err
}

func (u *Update) revision() state.Revision {
	if u.Revision == nil {
		return state.Revision{}
	}
	return *u.Revision
}

func (d *decoder) readRound() (err error) {
	if d.update.Round == nil {
		return nil
	}
	last := d.round
	if d.round = *d.update.Round; !inRange(d.round) {
		return errors.New("the round is out of range")
	}
	d.round.MapName = text.Clean(d.round.MapName, view.MaxTitle)
	if d.m != nil && d.round.Stage == last.Stage && d.round.ID == last.ID {
		d.emit(state.RoundChanged{Round: d.round})
		return nil
	}
	if d.m = d.settings.Custom; d.update.Map != nil || d.m == nil {
		d.m, err = d.board.decode(d.update.Map)
	}
	d.emit(state.StageSet{Round: d.round, Map: d.m})
	return err
}

// inRange checks a round far enough that its sums cannot overflow.
func inRange(r state.Round) bool {
	const century = 100 * 365 * 24 * time.Hour
	return min(r.Length, r.Start, r.Stopped) >= 0 && max(r.Length, r.Start, r.Stopped) <= century &&
		r.Status <= state.Over && r.Speed <= view.Fast && r.Number > 0 && r.Number <= tally.MaxNumber &&
		int(r.Mode) < len(view.Modes) && min(r.Maze, r.Goal, r.GoalsMet) >= 0 && max(r.Maze, r.GoalsMet) <= tally.MaxNumber
}

func (d *decoder) readSeats() error {
	for _, s := range d.update.Seats {
		d.emit(state.SeatChanged{Seat: cleanSeat(s)})
	}
	if runners, ok := UnpackState(nil, d.round.Stage, d.m, d.update.Runners); ok {
		d.emit(state.RunnersMoved{Runners: runners})
	}
	return nil
}

func cleanSeat(s state.Seat) state.Seat {
	for _, name := range []*string{&s.Name, &s.Profile.Wish, &s.Ruling.Allowed} {
		*name = text.Clean(*name, view.MaxName)
	}
	if s.Name = cmp.Or(s.Name, "?"); s.Team > view.MaxTeams {
		s.Team = 0
	}
	if s.Place > state.MaxPlaces {
		s.Place = 0
	}
	return s
}

func (d *decoder) readDesk() (err error) {
	u := d.update
	if u.Control != nil {
		d.emit(state.ControlChanged{Control: *u.Control})
	}
	if u.Whole {
		for _, o := range d.game.Offers() {
			d.emit(state.Offered{Offer: state.Offer{Seat: o.Seat}})
		}
	}
	cells := 0
	for _, in := range u.Offers {
		o := state.Offer{Seat: in.Seat, Title: text.Clean(in.Title, view.MaxTitle)}
		if in.Map != nil {
			if o.Map, err = new(packedMap).decode(in.Map); err != nil {
				return err
			}
			if cells += o.Map.Width() * o.Map.Height(); cells > view.MaxOffers*view.MaxOfferCells {
				return errors.New("the offered mazes are too large")
			}
		}
		d.emit(state.Offered{Offer: o})
	}
	return nil
}

func (d *decoder) readOwner() error {
	if o := d.update.Ownership; o != nil {
		d.emit(state.OwnershipChanged{Ownership: *o})
	}
	if roll := d.update.Roll; roll != nil {
		d.emit(state.RollChanged{Roll: cleanRoll(*roll)})
	}
	return nil
}

func cleanRoll(roll state.Roll) state.Roll {
	for i := range roll.Names {
		roll.Names[i].Name = text.Clean(roll.Names[i].Name, view.MaxName)
	}
	return roll
}

func (d *decoder) readHolds() error {
	if holds := d.update.Holds; holds != nil {
		if len(*holds) > state.MaxPlaces {
			return errors.New("there are more holds than runners")
		}
		d.emit(state.HoldsChanged{Holds: *holds})
	}
	return nil
}

func (d *decoder) readTally() error {
	if len(d.update.Ledger) > 0 {
		ledger, err := tally.UnpackLedger(d.update.Ledger)
		if err != nil {
			return err
		}
		d.emit(state.Totalled{Ledger: ledger})
	}
	points, err := tally.Unpack(d.update.Tally)
	if err == nil && len(points.Rounds()) > 0 {
		d.emit(state.Scored{Tally: points})
	}
	return err
}

func (d *decoder) readPigeons() error {
	for _, p := range d.update.Pigeons {
		plan, err := pigeon.Unpack(d.m, p.Plan)
		if err != nil {
			return err
		}
		d.emit(state.PigeonHatched{Pigeon: state.Pigeon{ID: p.ID, Plan: plan}})
	}
	return nil
}

// readTails fails if a tail does not join its plan. The client must then fetch the
// whole game again, as it does when it reconnects.
func (d *decoder) readTails() error {
	if d.update.Whole || d.m != d.game.Map() {
		return nil // no plan is left to join
	}
	flock := slices.Clone(d.game.Pigeons())
	for in := packed.NewReader(d.update.Tails); in.More(); {
		number, tail := uint32(in.Uint(math.MaxUint32)), in.Bytes()
		if err := in.Err(); err != nil {
			return err
		}
		// This peer knows one that is not here to be caught, and has told the host.
		if i := slices.IndexFunc(flock, func(p state.Pigeon) bool { return p.ID.Number() == number }); i >= 0 {
			if err := flock[i].Plan.Splice(d.m, tail); err != nil {
				return err
			}
			d.emit(state.PigeonTurned{Pigeon: flock[i], Tail: tail})
		}
	}
	return nil
}
