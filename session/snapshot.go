package session

import (
	"slices"

	"maze/maps"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

// snapshot returns the whole world as an update.
func (w *world) snapshot() *protocol.Update {
	u := &protocol.Update{Tally: w.tally.Pack()}
	for _, s := range w.seats.all {
		u.Seats = append(u.Seats, s.Seat)
	}
	u.Whole, u.Title, u.BotSeed = true, w.title, w.botSeed
	u.Settings, u.Round, u.Map, u.Runners = w.encodeSettings(w.settings, nil), &w.round.Round, w.encodeBoard(), w.state()
	for _, b := range w.flock {
		u.Pigeons = append(u.Pigeons, protocol.Pigeon{ID: uint64(b.id), Plan: b.plan.Pack()})
	}
	return u
}

// keepsake returns what must survive any change of host: the points, and the
// seats that a greeting alone would not restore.
func (w *world) keepsake() *protocol.Update {
	u := &protocol.Update{Tally: w.tally.Pack()}
	for _, s := range w.seats.all {
		played := func(r *tally.Round) bool { return r.Entry(tally.Seat(s.ID)) != nil }
		if s.Place != 0 || s.Renames > 0 || s.removed() || slices.ContainsFunc(w.tally.Rounds(), played) {
			u.Seats = append(u.Seats, s.Seat)
		}
	}
	return u
}

func (w *world) state() []byte { return protocol.PackState(w.round.Stage, w.board, w.runners) }

func (w *world) encodeBoard() []byte {
	if w.board == w.settings.Custom {
		return nil
	}
	return w.encodeMap(w.board)
}

// A packedMap is a map beside its wire form, so that neither is made again for
// each joiner or at each migration.
type packedMap struct {
	m    *maps.Map
	data []byte
}

func (w *world) encodeMap(m *maps.Map) []byte {
	slot := &w.packedBoard
	if m == w.settings.Custom {
		slot = &w.packedCustom
	}
	if slot.m != m {
		slot.m = m
		slot.data, _ = m.MarshalBinary() // it writes to memory
	}
	return slot.data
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
