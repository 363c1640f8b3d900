package protocol

import (
	"bytes"
	"fmt"

	"maze/internal/packed"
	"maze/internal/questions"
	"maze/internal/text"
	"maze/session/deck"
	"maze/session/view"
)

// Settings are view.Settings.
type Settings struct {
	Values       []view.Value `cbor:"1,keyasint"` // one for each of view.AllSettings
	Map          string       `cbor:"2,keyasint,omitempty"`
	Custom       []byte       `cbor:"3,keyasint,omitempty"`
	KeepCustom   bool         `cbor:"4,keyasint,omitempty"` // the custom map is the one already held
	Playlist     []byte       `cbor:"5,keyasint,omitempty"` // for each maze, its name and its map
	KeepPlaylist bool         `cbor:"6,keyasint,omitempty"`

	Questions     []byte `cbor:"7,keyasint,omitempty"`
	QuestionsName string `cbor:"8,keyasint,omitempty"`
	KeepQuestions bool   `cbor:"9,keyasint,omitempty"`
}

// encodeSettings leaves out a custom map, a playlist and a set that the receiver holds.
func (c *Codec) encodeSettings(s, held view.Settings) *Settings {
	out := &Settings{
		Map:        s.Map,
		KeepCustom: s.Custom != nil && s.Custom == held.Custom, KeepPlaylist: s.Playlist != nil && s.Playlist == held.Playlist,
	}
	for _, setting := range view.AllSettings {
		out.Values = append(out.Values, setting.Of(&s))
	}
	if s.Custom != nil && !out.KeepCustom {
		out.Custom = c.custom.encode(s.Custom)
	}
	if s.Playlist != nil && !out.KeepPlaylist {
		out.Playlist = c.playlist.encode(s.Playlist)
	}
	out.KeepQuestions = s.Questions != nil && s.Questions == held.Questions
	if s.Questions != nil && !out.KeepQuestions {
		out.Questions, out.QuestionsName = deck.Packed(s.Questions), s.Questions.Name()
	}
	return out
}

func (c *Codec) decodeSettings(in *Settings) (s view.Settings, err error) {
	if len(in.Values) != len(view.AllSettings) || len(in.Questions) > questions.MaxPacked {
		return s, fmt.Errorf("settings from another peer: %w", packed.ErrMalformed)
	}
	s.Map, s.Questions = in.Map, c.decodeQuestions(in)
	for i, setting := range view.AllSettings {
		if err := setting.Set(&s, in.Values[i]); err != nil {
			return s, err
		}
	}
	if in.KeepCustom {
		s.Custom = c.game.Settings().Custom
	} else if in.Custom != nil {
		if s.Custom, err = c.custom.decode(in.Custom); err != nil {
			return s, err
		}
	}
	if in.KeepPlaylist {
		s.Playlist = c.game.Settings().Playlist
	} else if s.Playlist, err = c.playlist.decode(in.Playlist); err != nil {
		return s, err
	}
	return CleanSettings(s), s.Check()
}

// decodeQuestions leaves the set packed. One that the game has already stays the same pointer.
func (c *Codec) decodeQuestions(in *Settings) *deck.Deck {
	switch held := c.game.Settings().Questions; {
	case in.KeepQuestions, held != nil && bytes.Equal(in.Questions, deck.Packed(held)):
		return held
	case len(in.Questions) == 0:
		return nil
	}
	return deck.New(in.QuestionsName, in.Questions)
}

// CleanSettings returns settings with their text as every peer will have it.
func CleanSettings(s view.Settings) view.Settings {
	s.Map = text.Clean(s.Map, view.MaxTitle)
	return s
}

// A packedPlaylist is the latest playlist beside its wire form.
type packedPlaylist struct {
	list *view.Playlist
	data []byte
}

func (p *packedPlaylist) encode(list *view.Playlist) []byte {
	if p.list != list {
		p.list, p.data = list, nil
		for _, maze := range list.Mazes {
			p.data = packed.AppendBytes(packed.AppendBytes(p.data, []byte(maze.Name)), new(packedMap).encode(maze.Map))
		}
	}
	return p.data
}

func (p *packedPlaylist) decode(data []byte) (*view.Playlist, error) {
	if len(data) == 0 {
		return nil, nil
	}
	if bytes.Equal(data, p.data) {
		return p.list, nil
	}
	list, cells := &view.Playlist{}, 0
	for in := packed.NewReader(data); in.More(); {
		name := text.Clean(string(in.Bytes()), view.MaxTitle)
		m, err := new(packedMap).decode(in.Bytes())
		if err != nil {
			return nil, err
		}
		list.Mazes = append(list.Mazes, view.Maze{Name: name, Map: m})
		if cells += m.Width() * m.Height(); cells > view.MaxPlaylistCells || len(list.Mazes) > view.MaxPlaylist {
			return nil, fmt.Errorf("a playlist from another peer is too large: %w", packed.ErrMalformed)
		}
	}
	*p = packedPlaylist{list, data}
	return list, nil
}
