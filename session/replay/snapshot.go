package replay

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/match"
	"maze/session/view"
)

// millis is a time in whole milliseconds.
type millis int64

func millisOf(d time.Duration) millis    { return millis(d.Milliseconds()) }
func (m millis) duration() time.Duration { return time.Duration(m) * time.Millisecond }

// A cell is a point on the map, as the number Y*width + X.
type cell int

// cellOf returns -1 for a point outside the map.
func cellOf(p maps.Point, m *maps.Map) cell {
	if p.X < 0 || p.X >= m.Width() || p.Y < 0 || p.Y >= m.Height() {
		return -1
	}
	return cell(p.Y*m.Width() + p.X)
}

func (c cell) point(m *maps.Map) maps.Point {
	return maps.Point{X: int(c) % m.Width(), Y: int(c) / m.Width()}
}

// A snapshot is what is kept of one frame. What changes at every step is held apart
// from the rest, so that the rest need not be stored again. It is never written to.
type snapshot struct {
	elapsed, clock millis
	scene          scene
	tables         tables
	shown          shownTables // of tables, once they have been read
	players        []player
	runners        []cell // of each of players
	pigeons        []cell
	teams          []teamScore
	lofts          []loft
	flashes        []flash
	answers        []answer
}

// A scene is the part of a view that seldom changes.
type scene struct {
	Origin  millis `cbor:"Origin"` // the game's clock, less the time elapsed
	Title   string `cbor:"Title"`
	Host    string `cbor:"Host"`
	Referee string `cbor:"Referee"`
	MapName string `cbor:"MapName"`
	Round   int    `cbor:"Round"`
	Phase   uint8  `cbor:"Phase"`
	Mode    uint8  `cbor:"Mode"`
	Endless bool   `cbor:"Endless"`
	Lag     bool   `cbor:"Lag"`
	Goal    goal   `cbor:"Goal"`

	Length millis `cbor:"Length"` // of a round
	Rounds int    `cbor:"Rounds"`
	Teams  int    `cbor:"Teams"`
	Speed  uint8  `cbor:"Speed"`
}

type goal struct {
	Target int `cbor:"Target"`
	Caught int `cbor:"Caught"`
}

type point struct {
	X int `cbor:"X"`
	Y int `cbor:"Y"`
}

type loft struct {
	At   point  `cbor:"At"`
	Team uint8  `cbor:"Team"`
	Seat uint64 `cbor:"Seat"`
}

type flash struct {
	Cell cell   `cbor:"Cell"`
	By   uint64 `cbor:"By"`
	Time millis `cbor:"Time"` // of the catch, on the game's clock
}

type answer struct {
	Seat    uint64 `cbor:"Seat"`
	Word    string `cbor:"Word,omitempty"`
	Printed string `cbor:"Printed,omitempty"`
	marks
}

func snapshotOf(v view.View, answers []match.Answer, elapsed millis) snapshot {
	m, s := v.Map, v.Settings
	snap := snapshot{
		elapsed: elapsed, clock: millisOf(v.Clock),
		scene: scene{
			Origin: millisOf(v.Time) - elapsed,
			Title:  v.Title, Host: v.Host, Referee: v.Referee, MapName: v.MapName,
			Round: v.Round, Phase: uint8(v.Phase), Mode: uint8(v.Mode), Endless: v.Endless, Lag: v.Lag, Goal: goal{v.Goal.Target, v.Goal.Caught},
			Length: millisOf(s.Round), Rounds: s.Rounds, Teams: s.Teams, Speed: uint8(s.Speed),
		},
		players: convert(v.Players, playerOf),
		runners: convert(v.Players, func(p view.Player) cell { return cellOf(p.At, m) }),
		pigeons: convert(v.Pigeons, func(p maps.Point) cell { return cellOf(p, m) }),
		teams:   convert(v.Teams, teamScoreOf),
		lofts:   convert(v.Lofts, func(l view.Loft) loft { return loft{point(l.At), uint8(l.Team), uint64(l.Seat)} }),
		flashes: convert(v.Flashes, func(f view.Flash) flash { return flash{cellOf(f.At, m), uint64(f.By), millisOf(v.Time - f.Age)} }),
		answers: convert(answers, func(a match.Answer) answer {
			return answer{uint64(a.Seat), a.Word, a.Printed, marksOf(a, m)}.cleaned()
		}),
	}
	if v.Phase == view.Waiting || v.Phase == view.Podium {
		snap.tables = tablesOf(v)
	}
	return snap
}

func (s *snapshot) frame(number int, m *maps.Map) Frame {
	c, now := s.scene, s.scene.Origin+s.elapsed
	v := view.View{
		Time: now.duration(), Clock: s.clock.duration(), Map: m, Settings: c.settings(),
		Title: c.Title, Host: c.Host, Referee: c.Referee, MapName: c.MapName,
		Round: c.Round, Phase: view.Phase(c.Phase), Mode: view.Mode(c.Mode), Endless: c.Endless, Lag: c.Lag,
		Goal:      view.Goal{Target: c.Goal.Target, Caught: c.Goal.Caught},
		Standings: s.shown.standings, Results: s.shown.results, Lesson: s.shown.lesson,
		Players: slices.Grow([]view.Player(nil), len(s.players)), Teams: convert(s.teams, teamScore.view),
		Pigeons: convert(s.pigeons, func(c cell) maps.Point { return c.point(m) }),
		Lofts: convert(s.lofts, func(l loft) view.Loft {
			return view.Loft{At: maps.Point(l.At), Team: view.Team(l.Team), Seat: view.Seat(l.Seat)}
		}),
		Flashes: convert(s.flashes, func(f flash) view.Flash {
			return view.Flash{At: f.Cell.point(m), By: view.Seat(f.By), Age: min(max(now-f.Time, 0), millisOf(view.FlashTime)).duration()}
		}),
	}
	for i, p := range s.players {
		v.Players = append(v.Players, p.view(s.runners[i].point(m)))
	}
	return Frame{number, s.elapsed.duration(), v, convert(s.answers, func(a answer) match.Answer {
		a = a.cleaned()
		return match.Answer{Seat: view.Seat(a.Seat), Word: a.Word, Printed: a.Printed, Marks: a.points(m), Colours: a.Colours}
	})}
}

func (c scene) settings() view.Settings {
	s := view.DefaultSettings()
	s.Round, s.Rounds, s.Teams, s.Speed = c.Length.duration(), c.Rounds, c.Teams, view.Speed(c.Speed)
	return s
}

// convert returns f of each item, or nil if there are none.
func convert[From, To any](items []From, f func(From) To) []To {
	if len(items) == 0 {
		return nil
	}
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = f(item)
	}
	return converted
}
