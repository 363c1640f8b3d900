package session

import (
	"maze/maps"
	"maze/peer"
	"maze/session/internal/judge"
	"maze/session/internal/pigeon"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

const playersPerPigeon = 8

// A field is the runners who can catch: those on the board and in touch.
type field struct {
	seats      []*seat
	contenders []judge.Contender
}

func (a *authority) field() field {
	f, scores := field{a.lastField.seats[:0], a.lastField.contenders[:0]}, a.scores()
	for _, m := range a.status.Members {
		if s := a.seats.find(m.Seat); m.Presence == peer.Here && a.tracks[s] != nil {
			f.seats = append(f.seats, s)
			f.contenders = append(f.contenders, judge.Contender{Trail: &a.tracks[s].trail, Score: scores.Entry(tally.Seat(s.ID)).Score()})
		}
	}
	a.lastField = f
	return f
}

// judgeCatches decides the moments for which every step should now be in.
func (a *authority) judgeCatches() {
	from, to := a.judged, a.judgedUntil()
	// A tick follows every step, but to judge that often would only cost more.
	if to <= from || a.status.Now < a.judgeFrom {
		return
	}
	a.judged, a.judgeFrom = to, a.status.Now+peer.TickEvery/2
	f := a.field()
	for _, b := range a.flock {
		if winner, cell, ok := judge.Decide(f.contenders, &b.plan, from, to, a.rng); ok {
			a.award(f.seats[winner], b, cell)
			f.contenders[winner].Score++
		}
	}
	a.dropCaught()
}

func (a *authority) award(s *seat, b *bird, cell maps.Point) {
	scores := a.noteRound(a.status.Now)
	if e := scores.Enter(tally.Seat(s.ID), s.Team); e != nil && scores.Award(e, b.id) {
		a.newPoints.Note(scores, e, b.id)
		award := protocol.Award{Place: s.Place, Pigeon: b.number(), Cell: protocol.CellNumber(a.board, cell)}
		a.news.Awards = append(a.news.Awards, award)
		a.showAwards([]protocol.Award{award})
	}
}

// flyPigeons keeps every plan safe and long enough, and the flock at its size.
func (a *authority) flyPigeons() {
	now := a.round.playTime(a.status.Now)
	if now < a.nextFlap {
		return
	}
	a.nextFlap = now.Truncate(pigeon.Reaction) + pigeon.Reaction
	if a.planner == nil {
		a.planner = pigeon.NewPlanner(a.board, a.round.pace())
	}
	f := a.field()
	cells := make([]maps.Point, len(f.contenders))
	for i, c := range f.contenders {
		cells[i] = c.Trail.At(now - pigeon.Reaction)
	}
	a.planner.Observe(cells)
	for _, b := range a.flock {
		if tail, changed := a.planner.Redraw(now, &b.plan, a.rng); changed {
			a.news.Tails = protocol.AppendTail(a.news.Tails, b.number(), tail)
		}
	}
	// A flock that has become too large shrinks as its pigeons are caught.
	for wanted := a.flockSize(); len(a.flock) < wanted; {
		a.hatched++
		var near *maps.Point
		if i, ok := judge.Underdog(f.contenders, now, a.rng); ok && a.hatched%2 == 0 {
			near = &cells[i]
		}
		b := &bird{id: tally.Pigeon(a.status.Reign)<<32 | tally.Pigeon(a.hatched), plan: a.planner.Hatch(now, cells, near, a.rng)}
		a.flock, a.dirty = append(a.flock, b), true
		a.news.Pigeons = append(a.news.Pigeons, protocol.Pigeon{ID: uint64(b.id), Plan: b.plan.Pack()})
	}
}

func (a *authority) flockSize() int {
	if a.settings.Pigeons > 0 {
		return a.settings.Pigeons
	}
	return min(1+a.players()/playersPerPigeon, MaxPigeons)
}
