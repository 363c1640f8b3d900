package rules

import (
	"time"

	"maze/session/internal/state"
	"maze/session/view"
)

// RefereeGrace is how long an absent referee keeps the controls.
const RefereeGrace = 10 * time.Second

// An Authority is how much a seat may order. Each includes those before it.
type Authority uint8

// The authorities.
const (
	Anyone  Authority = iota
	StandIn           // starts, pauses and ends rounds while the head is away
	Deputy            // shares the head's controls, but cannot pass them on
	Head
	Owner // has proved the key of the game, whoever is its head
)

// head returns who is in charge, here or not: whoever was given the controls, or
// else the first to arrive who may referee.
func head(s *state.State) state.Seat {
	if seat := s.Seat(s.Control().Head); seat.Active() {
		return seat
	}
	for _, m := range s.Roster() {
		if seat := s.Seat(m.Seat); mayReferee(seat) {
			return seat
		}
	}
	return state.Seat{}
}

func mayReferee(s state.Seat) bool {
	return s.IsPerson() && (s.Role == view.Playing || s.Founder)
}

// Referee returns who has the controls now, or the zero Seat. Every peer works it
// out from the roster, so there is nothing to hand over when the host changes.
func Referee(s *state.State, at state.Moment) state.Seat {
	first := func(fit func(state.Seat) bool) state.Seat {
		for _, m := range s.Roster() {
			if seat := s.Seat(m.Seat); fit(seat) && m.HeardWithin(RefereeGrace, at.Now) {
				return seat
			}
		}
		return state.Seat{}
	}
	if h := head(s); (h.IsPerson() || h.Report.Attended) && s.Member(h.ID).HeardWithin(RefereeGrace, at.Now) {
		return h
	}
	if owner := first(func(seat state.Seat) bool { return Presides(s, seat) }); owner.ID != 0 {
		return owner
	}
	if deputy := first(isDeputy); deputy.ID != 0 {
		return deputy
	}
	return first(mayReferee)
}

func isDeputy(s state.Seat) bool { return s.Ruling.Deputy && s.IsPerson() }

// AuthorityOf returns how much a seat may order now.
func AuthorityOf(s *state.State, at state.Moment, seat view.Seat) Authority {
	if lasting := lastingAuthority(s, seat); lasting != Anyone {
		return lasting
	}
	if seat != 0 && Referee(s, at).ID == seat {
		return StandIn
	}
	return Anyone
}

// lastingAuthority returns what a seat may order whoever else is here. Only such
// orders hold beyond a split: when the Wi-Fi fails, every pupil is a stand-in.
func lastingAuthority(s *state.State, seat view.Seat) Authority {
	switch {
	case s.Seat(seat).Owner:
		return Owner
	case seat != 0 && head(s).ID == seat:
		return Head
	case isDeputy(s.Seat(seat)):
		return Deputy
	}
	return Anyone
}

// Frozen reports that a peer which is cut off is holding the round. A round that
// its player has started since is their own to play.
func Frozen(s *state.State, at state.Moment) bool { return at.CutOff && !s.Round().Solo }

// Stranded reports that a round has been frozen for so long that the referee may
// give it up for a new one. Sooner, a key meant to pause it would do that.
func Stranded(s *state.State, at state.Moment) bool {
	if at.Hosting() {
		return Frozen(s, at) && at.Silence >= RefereeGrace
	}
	return Frozen(s, at) && at.Host != 0 // the host is on this machine, and will decide
}
