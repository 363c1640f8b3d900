package session

import (
	"slices"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

// outcastFor is how long a removed host stays, for word of that to reach the
// others: it is they who must keep it out.
const outcastFor = 400 * time.Millisecond

// setOnBoard gives a seat a runner in the first free place, or takes it away.
func (a *authority) setOnBoard(s *seat, on bool) {
	r := a.runner(s)
	if on && r != nil || !on && s.Place == 0 {
		return
	}
	if r != nil {
		*r = protocol.Runner{}
	}
	s.Place = 0
	delete(a.tracks, s)
	a.touchSeat(s)
	if !on {
		return
	}
	var taken [protocol.MaxPlaces + 1]bool
	for _, other := range a.seats.all {
		taken[other.Place] = true
	}
	if s.Place = uint16(slices.Index(taken[1:], false) + 1); s.Place != 0 {
		a.drop(s)
	}
}

// drop puts a seat's runner on a cell picked by chance.
func (a *authority) drop(s *seat) {
	for len(a.runners) < int(s.Place) {
		a.runners = append(a.runners, protocol.Runner{})
	}
	at := a.board.Cell(a.rng.IntN(a.board.Floor()))
	a.runners[s.Place-1], a.newRunners = protocol.Runner{Placed: true, At: at}, true
	a.startTrack(s, at, a.status.Now)
}

// sweepSeats brings the board, the teams and the line-up into step with the roster.
func (a *authority) sweepSeats(out peer.Outbox) {
	wanted := make(map[*seat]bool, len(a.members))
	for _, m := range a.members {
		s := a.seats.find(m.Seat)
		if s == nil {
			continue
		}
		wanted[s] = s.runs() && within(boardGrace, m, a.status.Now)
		if s.removed() && m.Presence != peer.Left {
			a.expel(m.Seat, out)
		}
		if r := a.runner(s); r != nil && m.Presence != peer.Here {
			r.Heading = maps.None
		}
	}
	for _, s := range a.seats.all {
		a.setOnBoard(s, wanted[s])
	}
	a.balanceTeams()
	a.lineUp()
	a.pruneSeats(a.members)
}

func (a *authority) expel(id peer.Seat, out peer.Outbox) {
	if id == a.status.Self && a.outcastAt == 0 {
		a.outcastAt = a.status.Now + outcastFor
	}
	if id != a.status.Self || a.status.Now >= a.outcastAt {
		out.Expel(id, removal)
	}
}

// lineUp enters everyone who is playing in the round, so that its result has those
// who scored nothing too.
func (a *authority) lineUp() {
	scores := a.scores()
	if scores == nil || !a.round.underWay() {
		return
	}
	for _, m := range a.members {
		s := a.seats.find(m.Seat)
		if e := scores.Entry(tally.Seat(m.Seat)); a.runner(s) == nil || m.Presence != peer.Here || e != nil && e.Team == s.Team {
			continue
		}
		if e := scores.Enter(tally.Seat(s.ID), s.Team); e != nil {
			e.Team, a.dirty = s.Team, true
			a.newPoints.Note(scores, e)
		}
	}
}
