package session

import (
	"errors"
	"fmt"

	"maze/internal/text"
	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

// snapshot returns the whole world as an update.
func (w *world) snapshot() *protocol.Update {
	u := w.keepsake()
	u.Whole, u.Title, u.BotSeed = true, w.title, w.botSeed
	u.Settings, u.Round, u.Map, u.Runners = w.encodeSettings(w.settings, nil), &w.round.Round, w.encodeBoard(), w.state()
	for _, b := range w.flock {
		u.Pigeons = append(u.Pigeons, protocol.Pigeon{ID: uint64(b.id), Plan: b.plan.Pack()})
	}
	return u
}

// keepsake returns what must survive any change of host: who is who, and the points.
func (w *world) keepsake() *protocol.Update {
	return &protocol.Update{Seats: w.seats.records(), Tally: w.tally.Pack()}
}

func (w *world) state() []byte { return protocol.PackState(w.round.Stage, w.board, w.runners) }

func (w *world) encodeBoard() []byte {
	if w.board == w.settings.Custom {
		return nil
	}
	return w.encodeMap(w.board)
}

// An encodedMap spares the host from compressing a map again for each joiner.
type encodedMap struct {
	m    *maps.Map
	data []byte
}

func (w *world) encodeMap(m *maps.Map) []byte {
	slot := &w.encoded[0]
	if m == w.settings.Custom {
		slot = &w.encoded[1]
	}
	if slot.m != m {
		slot.m = m
		slot.data, _ = m.MarshalBinary() // it writes to memory
	}
	return slot.data
}

// adopt applies an update from the host. After an error the world is still
// consistent, though it may hold only part of the update.
func (w *world) adopt(u *protocol.Update) error {
	if u.Whole && (u.Settings == nil || u.Round == nil) || !u.Whole && w.board == nil {
		return errors.New("the game is incomplete")
	}
	if u.Settings != nil {
		settings, err := decodeSettings(u.Settings, w.settings.Custom)
		if err != nil {
			return err
		}
		w.settings = settings
	}
	if err := w.adoptRound(u); err != nil {
		return err
	}
	if u.Whole {
		w.title, w.botSeed, w.flock = text.Clean(u.Title, MaxTitle), u.BotSeed, nil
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
	scores, err := tally.Unpack(u.Tally)
	if err != nil {
		return err
	}
	w.tally.Merge(scores, true, nil)
	w.tally.Prune(tally.RoundID(w.round.ID))
	return w.adoptPigeons(u)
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

func (w *world) adoptRound(u *protocol.Update) error {
	if u.Round == nil {
		return nil
	}
	next := round{*u.Round}
	if !next.valid() {
		return errors.New("the round is out of range")
	}
	next.MapName = text.Clean(next.MapName, MaxTitle)
	newStage := w.board == nil || next.Stage != w.round.Stage || next.ID != w.round.ID
	if newStage {
		board := w.settings.Custom
		if u.Map != nil || board == nil {
			var err error
			if board, err = maps.Decode(u.Map); err != nil {
				return fmt.Errorf("the host's map: %w", err)
			}
		}
		w.board, w.runners = board, nil
	}
	if w.round = next; newStage || !next.underWay() {
		w.flock = nil
	}
	return nil
}

func (w *world) adoptPigeons(u *protocol.Update) error {
	w.dropCaught()
	scores := w.scores()
	for _, p := range u.Pigeons {
		plan, err := pigeon.Unpack(w.board, p.Plan)
		if err != nil {
			return err
		}
		if b := w.bird(uint32(p.ID)); b != nil {
			*b = bird{id: tally.Pigeon(p.ID), plan: plan}
		} else if len(w.flock) < MaxPigeons && !scores.Caught(tally.Pigeon(p.ID)) {
			w.flock = append(w.flock, &bird{id: tally.Pigeon(p.ID), plan: plan})
		}
	}
	return protocol.EachTail(u.Tails, func(number uint32, tail []byte) error {
		if b := w.bird(number); b != nil {
			return b.plan.Splice(w.board, tail)
		}
		return nil // this peer knows it to be caught, and has told the host
	})
}

// encodeSettings returns the settings' wire form. A custom map is left out if it is the
// one that the receiver holds.
func (w *world) encodeSettings(s Settings, held *maps.Map) *protocol.Settings {
	out := &protocol.Settings{
		Map: s.Map, Round: s.Round, Speed: uint8(s.Speed), Pigeons: s.Pigeons, Bots: s.Bots,
		BotLevel: uint8(s.BotLevel), Teams: s.Teams, MaxPlayers: s.MaxPlayers, Locked: s.Locked,
	}
	if s.Custom != nil {
		if out.KeepCustom = s.Custom == held; !out.KeepCustom {
			out.Custom = w.encodeMap(s.Custom)
		}
	}
	return out
}

func decodeSettings(in *protocol.Settings, held *maps.Map) (Settings, error) {
	s := Settings{
		Map: text.Clean(in.Map, MaxTitle), Round: in.Round, Speed: Speed(in.Speed), Pigeons: in.Pigeons, Bots: in.Bots,
		BotLevel: Level(in.BotLevel), Teams: in.Teams, MaxPlayers: in.MaxPlayers, Locked: in.Locked,
	}
	if in.KeepCustom {
		s.Custom = held
	} else if in.Custom != nil {
		var err error
		if s.Custom, err = maps.Decode(in.Custom); err != nil {
			return s, fmt.Errorf("the referee's map: %w", err)
		}
	}
	return s, s.Check()
}
