package protocol

import (
	"bytes"
	"fmt"

	"maze/maps"
	"maze/session/internal/state"
)

// A Codec encodes and decodes for one copy of a game. It only reads that.
type Codec struct {
	game *state.State
	// The latest maps beside their wire forms, so that neither is made again for
	// each joiner or at each migration.
	board, custom packedMap
	playlist      packedPlaylist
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
