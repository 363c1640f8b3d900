package client

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/bot"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

// see returns what a player's screen shows, for a mind.
func (p *Player) see(at state.Moment) bot.Sight {
	g, round, self, s := p.game, p.game.Round(), p.game.Seat(at.Self), &p.sight
	s.Now, s.Pace, s.Map, s.Heading = at.Now, rules.PaceOf(g, at.Self, at.Now), g.Map(), p.Steering.Heading()
	s.Self, _ = p.Prediction.At()
	s.Pigeons, s.Rivals = p.touches.appendVisible(s.Pigeons[:0], g, &p.flock, at.Now), s.Rivals[:0]
	for i, r := range g.Runners() {
		if r.Placed && i != int(self.Place)-1 {
			s.Rivals = append(s.Rivals, r.At)
		}
	}
	_, holding := g.Hold(at.Self)
	switch s.Task = bot.Chase; {
	case round.Mode == view.Together:
		s.Task = bot.Corner
	case holding && round.Mode == view.Carry:
		s.Task, s.Pigeons = bot.Deliver, append(s.Pigeons[:0], rules.LoftOf(g, self).At)
	case holding:
		s.Task, s.Flock = bot.Evade, s.Flock[:0]
		for _, seat := range g.Seats() {
			runner := g.Runner(seat.ID)
			switch _, fleeing := g.Hold(seat.ID); {
			case !runner.Placed || seat.ID == self.ID:
			case fleeing:
				s.Flock = append(s.Flock, runner.At)
			case rules.Rivals(self, seat):
				s.Pigeons = append(s.Pigeons, runner.At)
			}
		}
	default:
		seeHolders(s, g, self, round.PlayTime(at.Now))
	}
	return *s
}

// seeHolders makes the rivals who have a hold at a play time into things to chase.
func seeHolders(s *bot.Sight, g *state.State, self state.Seat, now time.Duration) {
	var thinkers []maps.Point // who are worth waiting beside only if there is nothing else to chase
	for _, hold := range g.Holds() {
		if holder := g.Runner(hold.Seat); holder.Placed && rules.Rivals(self, g.Seat(hold.Seat)) {
			if i := slices.Index(s.Rivals, holder.At); i >= 0 {
				s.Rivals = slices.Delete(s.Rivals, i, i+1)
			}
			if hold.Thinking() && now < hold.Sheltered {
				thinkers = append(thinkers, holder.At)
			} else {
				s.Pigeons = append(s.Pigeons, holder.At)
			}
		}
	}
	if len(s.Pigeons) == 0 {
		s.Pigeons = append(s.Pigeons, thinkers...)
	}
}
