package rules

import (
	"slices"
	"time"

	"maze/session/internal/state"
	"maze/session/view"
)

// RefereeGrace is how long an absent referee keeps the controls.
const RefereeGrace = 10 * time.Second

// Referee returns who has the controls, or the zero Seat. Every peer works it out
// from the roster, so there is nothing to hand over when the host changes.
func Referee(s *state.State, now time.Duration) state.Seat {
	for _, m := range s.Roster() {
		if seat := s.Seat(m.Seat); mayReferee(seat) && m.HeardWithin(RefereeGrace, now) {
			return seat
		}
	}
	return state.Seat{}
}

func mayReferee(s state.Seat) bool {
	return s.Active() && (s.Role == view.Playing || s.Role == view.Watching && s.Founder)
}

// standsIn reports that a referee has the controls only because an earlier one is
// silent. When the Wi-Fi fails that is every pupil, so their power over others
// stops at those who are with them.
func standsIn(s *state.State, referee view.Seat) bool {
	return slices.ContainsFunc(s.Roster()[:s.Arrival(referee)], func(m state.Member) bool {
		return m.Presence == state.Silent && mayReferee(s.Seat(m.Seat))
	})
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
