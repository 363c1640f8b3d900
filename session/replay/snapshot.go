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
	players        []view.Player // with no At
	runners        []cell        // of each of players
	pigeons        []cell
	teams          []view.TeamScore
	lofts          []view.Loft
	flashes        []flash
	answers        []answer
}

// A scene is the part of a view that seldom changes.
type scene struct {
	Origin                        millis // the game's clock, less the time elapsed
	Title, Host, Referee, MapName string
	Round                         int
	Phase                         view.Phase
	Mode                          view.Mode
	Endless, Lag                  bool
	Goal                          view.Goal

	Length        millis // of a round
	Rounds, Teams int
	Speed         view.Speed
}

// tables are what is shown between rounds. In play each catch would change them all,
// and tell nothing that the players' scores do not.
type tables struct {
	Standings []view.Standing
	Results   []view.Result
	Lesson    view.Lesson
}

type flash struct {
	Cell cell
	By   view.Seat
	Time millis // of the catch, on the game's clock
}

type answer struct {
	Seat    view.Seat
	Word    string `cbor:",omitempty"`
	Printed string `cbor:",omitempty"`
	Marks   []int  `cbor:",omitempty"` // counts of cells, in turn unmarked and marked
}

func snapshotOf(v view.View, answers []match.Answer, elapsed millis) snapshot {
	m, s := v.Map, v.Settings
	snap := snapshot{
		elapsed: elapsed, clock: millisOf(v.Clock),
		scene: scene{
			Origin: millisOf(v.Time) - elapsed,
			Title:  v.Title, Host: v.Host, Referee: v.Referee, MapName: v.MapName,
			Round: v.Round, Phase: v.Phase, Mode: v.Mode, Endless: v.Endless, Lag: v.Lag, Goal: v.Goal,
			Length: millisOf(s.Round), Rounds: s.Rounds, Teams: s.Teams, Speed: s.Speed,
		},
		players: convert(v.Players, func(p view.Player) view.Player { p.At = maps.Point{}; return p }),
		runners: convert(v.Players, func(p view.Player) cell { return cellOf(p.At, m) }),
		pigeons: convert(v.Pigeons, func(p maps.Point) cell { return cellOf(p, m) }),
		teams:   slices.Clone(v.Teams),
		lofts:   slices.Clone(v.Lofts),
		flashes: convert(v.Flashes, func(f view.Flash) flash { return flash{cellOf(f.At, m), f.By, millisOf(v.Time - f.Age)} }),
		answers: convert(answers, func(a match.Answer) answer { return answer{a.Seat, a.Word, a.Printed, runsOf(a.Marks, m)}.cleaned() }),
	}
	if v.Phase == view.Waiting || v.Phase == view.Podium {
		snap.tables = tables{v.Standings, v.Results[max(len(v.Results)-1, 0):], v.Lesson}.cleaned()
	}
	return snap
}

func (s *snapshot) frame(number int, m *maps.Map) Frame {
	c, now := s.scene, s.scene.Origin+s.elapsed
	v := view.View{
		Time: now.duration(), Clock: s.clock.duration(), Map: m, Settings: c.settings(),
		Title: c.Title, Host: c.Host, Referee: c.Referee, MapName: c.MapName,
		Round: c.Round, Phase: c.Phase, Mode: c.Mode, Endless: c.Endless, Lag: c.Lag, Goal: c.Goal,
		Standings: s.tables.Standings, Results: s.tables.Results, Lesson: s.tables.Lesson,
		Players: slices.Clone(s.players), Teams: s.teams, Lofts: s.lofts,
		Pigeons: convert(s.pigeons, func(c cell) maps.Point { return c.point(m) }),
		Flashes: convert(s.flashes, func(f flash) view.Flash {
			return view.Flash{At: f.Cell.point(m), By: f.By, Age: min(max(now-f.Time, 0), millisOf(view.FlashTime)).duration()}
		}),
	}
	for i := range v.Players {
		v.Players[i].At = s.runners[i].point(m)
	}
	return Frame{number, s.elapsed.duration(), v, convert(s.answers, func(a answer) match.Answer {
		a = a.cleaned()
		return match.Answer{Seat: a.Seat, Word: a.Word, Printed: a.Printed, Marks: marksOf(a.Marks, m)}
	})}
}

func (c scene) settings() view.Settings {
	s := view.DefaultSettings()
	s.Round, s.Rounds, s.Teams, s.Speed = c.Length.duration(), c.Rounds, c.Teams, c.Speed
	return s
}

// runsOf returns the first MaxMarks of marks as answer.Marks, less any outside the map.
func runsOf(marks []maps.Point, m *maps.Map) (runs []int) {
	cells := convert(marks[:min(len(marks), MaxMarks)], func(p maps.Point) cell { return cellOf(p, m) })
	slices.Sort(cells)
	var next cell
	for _, c := range cells {
		switch {
		case c < next:
			continue
		case c == next && runs != nil:
			runs[len(runs)-1]++
		default:
			runs = append(runs, int(c-next), 1)
		}
		next = c + 1
	}
	return runs
}

func marksOf(runs []int, m *maps.Map) (marks []maps.Point) {
	var next cell
	for run := range slices.Chunk(runs, 2) {
		next += cell(run[0])
		for range run[1] {
			marks = append(marks, next.point(m))
			next++
		}
	}
	return marks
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
