package protocol

import (
	"bytes"
	"fmt"

	"maze/internal/text"
	"maze/maps"
	"maze/session/internal/state"
	"maze/session/view"
)

// A Codec encodes and decodes for one copy of a game. It only reads that.
type Codec struct {
	game *state.State
	// The latest maps beside their wire forms, so that neither is made again for
	// each joiner or at each migration.
	board, custom packedMap
}

type packedMap struct {
	m    *maps.Map
	data []byte
}

// NewCodec returns a codec for a game.
func NewCodec(game *state.State) *Codec { return &Codec{game: game} }

func (p *packedMap) encode(m *maps.Map) []byte {
	if p.m != m {
		p.m = m
		p.data, _ = m.MarshalBinary() // it writes to memory
	}
	return p.data
}

func (p *packedMap) decode(data []byte) (*maps.Map, error) {
	if p.m == nil || !bytes.Equal(data, p.data) {
		m, err := maps.Decode(data)
		if err != nil {
			return nil, fmt.Errorf("a map from another peer: %w", err)
		}
		*p = packedMap{m, data}
	}
	return p.m, nil
}

// encodeBoard returns Update.Map.
func (c *Codec) encodeBoard() []byte {
	if c.game.Map() == c.game.Settings().Custom {
		return nil
	}
	return c.board.encode(c.game.Map())
}

// encodeSettings leaves out a custom map that the receiver is to keep.
func (c *Codec) encodeSettings(s view.Settings, keepCustom bool) *Settings {
	out := &Settings{
		Map: s.Map, Round: s.Round, Speed: s.Speed, Pigeons: s.Pigeons, Bots: s.Bots,
		BotLevel: s.BotLevel, Teams: s.Teams, MaxPlayers: s.MaxPlayers, Locked: s.Locked,
	}
	if s.Custom != nil {
		if out.KeepCustom = keepCustom; !keepCustom {
			out.Custom = c.custom.encode(s.Custom)
		}
	}
	return out
}

func (c *Codec) decodeSettings(in *Settings) (s view.Settings, err error) {
	s = view.Settings{
		Map: text.Clean(in.Map, view.MaxTitle), Round: in.Round, Speed: in.Speed, Pigeons: in.Pigeons, Bots: in.Bots,
		BotLevel: in.BotLevel, Teams: in.Teams, MaxPlayers: in.MaxPlayers, Locked: in.Locked,
	}
	if in.KeepCustom {
		s.Custom = c.game.Settings().Custom
	} else if in.Custom != nil {
		if s.Custom, err = c.custom.decode(in.Custom); err != nil {
			return s, err
		}
	}
	return s, s.Check()
}
