package protocol

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/session/internal/rules"
	"maze/session/view"
)

// Settings are view.Settings.
type Settings struct {
	Map        string        `cbor:"1,keyasint,omitempty"`
	Custom     []byte        `cbor:"2,keyasint,omitempty"`
	KeepCustom bool          `cbor:"3,keyasint,omitempty"` // the custom map is the one already held
	Round      time.Duration `cbor:"4,keyasint,omitempty"`
	Speed      view.Speed    `cbor:"5,keyasint,omitempty"`
	Pigeons    int           `cbor:"6,keyasint,omitempty"`
	Bots       int           `cbor:"7,keyasint,omitempty"`
	BotLevel   view.Level    `cbor:"8,keyasint,omitempty"`
	Teams      int           `cbor:"9,keyasint,omitempty"`
	MaxPlayers int           `cbor:"10,keyasint,omitempty"`
	Locked     bool          `cbor:"11,keyasint,omitempty"`
	// Lesson is nil from the first release, and the receiver then keeps its own.
	Lesson *LessonSettings `cbor:"12,keyasint,omitempty"`
}

// LessonSettings are the settings that the first release lacks.
type LessonSettings struct {
	Mode         view.Mode `cbor:"1,keyasint,omitempty"`
	Rounds       int       `cbor:"2,keyasint,omitempty"`
	Class        string    `cbor:"3,keyasint,omitempty"`
	MadeUpNames  bool      `cbor:"4,keyasint,omitempty"`
	NoBots       bool      `cbor:"5,keyasint,omitempty"`
	Playlist     []byte    `cbor:"6,keyasint,omitempty"` // for each maze, its name and its map
	KeepPlaylist bool      `cbor:"7,keyasint,omitempty"`
}

// encodeSettings leaves out a custom map and a playlist that the receiver holds.
func (c *Codec) encodeSettings(s, held view.Settings) *Settings {
	out := &Settings{
		Map: s.Map, Round: s.Round, Speed: s.Speed, Pigeons: s.Pigeons, Bots: s.Bots,
		BotLevel: s.BotLevel, Teams: s.Teams, MaxPlayers: s.MaxPlayers, Locked: s.Locked,
		Lesson: &LessonSettings{Mode: s.Mode, Rounds: s.Rounds, Class: string(s.Class), MadeUpNames: s.MadeUpNames, NoBots: s.NoBots},
	}
	if s.Custom != nil {
		if out.KeepCustom = s.Custom == held.Custom; !out.KeepCustom {
			out.Custom = c.custom.encode(s.Custom)
		}
	}
	if s.Playlist != nil {
		if out.Lesson.KeepPlaylist = s.Playlist == held.Playlist; !out.Lesson.KeepPlaylist {
			out.Lesson.Playlist = c.playlist.encode(s.Playlist)
		}
	}
	return out
}

func (c *Codec) decodeSettings(in *Settings) (s view.Settings, err error) {
	s = rules.WithLessonOf(view.Settings{
		Map: text.Clean(in.Map, view.MaxTitle), Round: in.Round, Speed: in.Speed, Pigeons: in.Pigeons, Bots: in.Bots,
		BotLevel: in.BotLevel, Teams: in.Teams, MaxPlayers: in.MaxPlayers, Locked: in.Locked,
	}, c.game.Settings())
	if in.KeepCustom {
		s.Custom = c.game.Settings().Custom
	} else if in.Custom != nil {
		if s.Custom, err = c.custom.decode(in.Custom); err != nil {
			return s, err
		}
	}
	if l := in.Lesson; l != nil {
		s.Mode, s.Rounds, s.Class, s.MadeUpNames, s.NoBots = l.Mode, l.Rounds, view.ClassList(l.Class), l.MadeUpNames, l.NoBots
		if !l.KeepPlaylist {
			if s.Playlist, err = c.playlist.decode(l.Playlist); err != nil {
				return s, err
			}
		}
	}
	if err := s.Check(); err != nil {
		return s, err
	}
	return CleanSettings(s), nil
}

// CleanSettings returns settings with their text as every peer will have it.
func CleanSettings(s view.Settings) view.Settings {
	names := s.Class.Names()
	for i, name := range names {
		names[i] = text.Clean(name, view.MaxName)
	}
	s.Map = text.Clean(s.Map, view.MaxTitle)
	s.Class = view.NewClassList(slices.DeleteFunc(names, func(name string) bool { return name == "" }))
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
