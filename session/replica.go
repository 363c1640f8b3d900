package session

import (
	"bytes"
	"errors"
	"fmt"

	"maze/internal/text"
	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

// A change is an update whose parts have been decoded and checked.
type change struct {
	settings Settings
	round    round
	board    *maps.Map
	newStage bool
	scores   *tally.Tally
	birds    []*bird
}

func (w *world) decode(u *protocol.Update) (c change, err error) {
	if u.Whole && (u.Settings == nil || u.Round == nil) || !u.Whole && w.board == nil {
		return c, errors.New("the game is incomplete")
	}
	c = change{settings: w.settings, round: w.round, board: w.board}
	if u.Settings != nil {
		if c.settings, err = w.decodeSettings(u.Settings); err != nil {
			return c, err
		}
	}
	if u.Round != nil {
		if err := c.decodeRound(u); err != nil {
			return c, err
		}
	}
	for _, p := range u.Pigeons {
		plan, err := pigeon.Unpack(c.board, p.Plan)
		if err != nil {
			return c, err
		}
		c.birds = append(c.birds, &bird{id: tally.Pigeon(p.ID), plan: plan})
	}
	c.scores, err = tally.Unpack(u.Tally)
	return c, err
}

func (c *change) decodeRound(u *protocol.Update) (err error) {
	next := round{*u.Round}
	if !next.valid() {
		return errors.New("the round is out of range")
	}
	next.MapName = text.Clean(next.MapName, MaxTitle)
	c.round, c.newStage = next, c.board == nil || next.Stage != c.round.Stage || next.ID != c.round.ID
	if !c.newStage {
		return nil
	}
	if c.board = c.settings.Custom; u.Map != nil || c.board == nil {
		if c.board, err = maps.Decode(u.Map); err != nil {
			return fmt.Errorf("the host's map: %w", err)
		}
	}
	return nil
}

// adopt applies an update from the host, or if that cannot be read, nothing.
func (w *world) adopt(u *protocol.Update) error {
	c, err := w.decode(u)
	if err != nil {
		return err
	}
	w.settings, w.round, w.board = c.settings, c.round, c.board
	if c.newStage {
		w.runners = nil
	}
	if c.newStage || u.Whole || !w.round.underWay() {
		w.flock = nil
	}
	if u.Whole {
		w.title, w.botSeed = text.Clean(u.Title, MaxTitle), u.BotSeed
		for _, s := range w.seats.all {
			s.Place = 0 // those that the host does not know are kept, for their names
		}
	}
	for _, record := range u.Seats {
		w.seats.put(cleanSeat(record))
	}
	if runners, ok := protocol.UnpackState(nil, w.round.Stage, w.board, u.Runners); ok {
		w.runners = runners
	}
	w.tally.Merge(c.scores, true, nil)
	w.tally.Prune(tally.RoundID(w.round.ID))
	w.adoptBirds(c.birds)
	return nil
}

func cleanSeat(s protocol.Seat) protocol.Seat {
	if s.Name = text.Clean(s.Name, MaxName); s.Name == "" {
		s.Name = "?"
	}
	if s.Team > MaxTeams {
		s.Team = 0
	}
	if s.Place > protocol.MaxPlaces {
		s.Place = 0
	}
	return s
}

func (w *world) adoptBirds(birds []*bird) {
	w.dropCaught()
	scores := w.scores()
	for _, b := range birds {
		if known := w.bird(b.number()); known != nil {
			*known = *b
		} else if len(w.flock) < MaxPigeons && !scores.Caught(b.id) {
			w.flock = append(w.flock, b)
		}
	}
}

// splice applies the changed ends of plans. After an error a client must fetch
// the whole game again, as it does when it reconnects.
func (w *world) splice(tails []byte) error {
	return protocol.EachTail(tails, func(number uint32, tail []byte) error {
		if b := w.bird(number); b != nil {
			return b.plan.Splice(w.board, tail)
		}
		return nil // this peer knows it to be caught, and has told the host
	})
}

func (w *world) decodeSettings(in *protocol.Settings) (Settings, error) {
	s := Settings{
		Map: text.Clean(in.Map, MaxTitle), Round: in.Round, Speed: Speed(in.Speed), Pigeons: in.Pigeons, Bots: in.Bots,
		BotLevel: Level(in.BotLevel), Teams: in.Teams, MaxPlayers: in.MaxPlayers, Locked: in.Locked,
	}
	if in.KeepCustom {
		s.Custom = w.settings.Custom
	} else if in.Custom != nil {
		if !bytes.Equal(in.Custom, w.packedCustom.data) || w.packedCustom.m == nil {
			m, err := maps.Decode(in.Custom)
			if err != nil {
				return s, fmt.Errorf("the referee's map: %w", err)
			}
			w.packedCustom = packedMap{m, in.Custom}
		}
		s.Custom = w.packedCustom.m
	}
	return s, s.Check()
}
