package netgame

import (
	"time"

	"maze/maps"
	"maze/session/internal/rules"
)

// modeVerbs are read as VERB NAME [OTHER]. In each, a runner brushes a cell and is gone again.
var modeVerbs = map[string]func(s *story, p *pupil, args []string){
	"grab": func(s *story, p *pupil, _ []string) { s.brush(p, s.pigeonCell()) },
	"deliver": func(s *story, p *pupil, _ []string) {
		s.brush(p, rules.LoftOf(p.state, p.state.Seat(p.seat())).At)
	},
	"touch": func(s *story, p *pupil, args []string) { s.brush(p, p.state.Runner(s.cast[args[0]].seat()).At) },
	"corner": func(s *story, p *pupil, args []string) { // OTHER is closing in from the left
		cell, now := s.pigeonCell(), s.playTime()
		trail := &s.hosts()[0].state.Track(s.cast[args[0]].seat()).Trail
		trail.Reset(now-400*time.Millisecond, maps.Point{X: cell.X - 5, Y: cell.Y})
		trail.Add(now-100*time.Millisecond, maps.Point{X: cell.X - 4, Y: cell.Y})
		s.brush(p, cell)
	},
}

func (s *story) playTime() time.Duration {
	host := s.hosts()[0]
	return host.state.Round().PlayTime(host.status.Now)
}

func (s *story) pigeonCell() maps.Point { return s.hosts()[0].state.Pigeons()[0].Plan.At(s.playTime()) }

// brush has the host believe that a runner came into a cell just now, for a moment.
func (s *story) brush(p *pupil, cell maps.Point) {
	host, at := s.hosts()[0], s.playTime()
	trail := &host.state.Track(p.seat()).Trail
	trail.Reset(at, cell)
	trail.Add(at+time.Millisecond, host.state.Runner(p.seat()).At)
}
