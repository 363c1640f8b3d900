package netgame

import (
	"time"

	"maze/maps"
	"maze/session/internal/rules"
)

// modeVerbs are read as VERB NAME [OTHER]. In each, a runner brushes a cell and is gone again.
var modeVerbs = map[string]func(s *story, p *pupil, args []string){
	"grab": func(s *story, p *pupil, _ []string) { s.brush(p, s.pigeonCell(), 0) },
	"deliver": func(s *story, p *pupil, _ []string) {
		s.brush(p, rules.LoftOf(p.state, p.state.Seat(p.seat())).At, 0)
	},
	"touch": func(s *story, p *pupil, args []string) { s.brush(p, p.state.Runner(s.cast[args[0]].seat()).At, 0) },
	"corner": func(s *story, p *pupil, args []string) { // OTHER has just closed a way out
		cell := s.pigeonCell()
		for _, d := range maps.Directions() {
			if p.state.Map().Open(cell.Next(d)) {
				s.brush(s.cast[args[0]], cell.Next(d), 400*time.Millisecond)
			}
		}
		s.brush(p, cell, 0)
	},
}

func (s *story) playTime() time.Duration {
	host := s.hosts()[0]
	return host.state.Round().PlayTime(host.status.Now)
}

func (s *story) pigeonCell() maps.Point { return s.hosts()[0].state.Pigeons()[0].Plan.At(s.playTime()) }

// brush has the host believe that a runner came into a cell so long ago, and stayed for under half of that.
func (s *story) brush(p *pupil, cell maps.Point, ago time.Duration) {
	host, at := s.hosts()[0], s.playTime()-ago
	trail := &host.state.Track(p.seat()).Trail
	trail.Reset(at, cell)
	trail.Add(at+ago*2/5+time.Millisecond, host.state.Runner(p.seat()).At)
}
