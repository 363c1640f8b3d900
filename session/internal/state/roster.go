package state

import (
	"slices"
	"time"

	"maze/session/view"
)

// Presence is how a seat stands with the host.
type Presence uint8

// The states of a seat.
const (
	Here   Presence = iota
	Silent          // unheard for a second
	Left
)

// A Member is one line of the roster.
type Member struct {
	Seat     view.Seat
	Presence Presence
	Since    time.Duration // the game time at which it was last heard, unless it is Here
	Guest    bool          // it plays by way of another peer
}

// HeardWithin reports that a member is here, or has been silent for less than grace.
func (m Member) HeardWithin(grace, now time.Duration) bool {
	return m.Presence == Here || m.Presence == Silent && now-m.Since < grace
}

// Roster returns the seats that the network knows, by order of arrival.
func (s *State) Roster() []Member { return s.roster }

// Arrival returns a seat's index in the roster. Strangers come last.
func (s *State) Arrival(seat view.Seat) int {
	if i := slices.IndexFunc(s.roster, func(m Member) bool { return m.Seat == seat }); i >= 0 {
		return i
	}
	return len(s.roster)
}

// Member returns a seat's line of the roster. A stranger has Left.
func (s *State) Member(seat view.Seat) Member {
	if i := s.Arrival(seat); i < len(s.roster) {
		return s.roster[i]
	}
	return Member{Seat: seat, Presence: Left}
}

// A Moment is the time, and how one peer stands with the others at that time.
type Moment struct {
	Now        time.Duration // game time
	Self, Host view.Seat     // Host is zero while there is none
	Reign      uint64        // names the host's spell as host

	Lagging bool          // nothing has been heard for a second
	CutOff  bool          // no other machine is heard, and the fault is most likely here
	Silence time.Duration // how long the host, or on the host any other machine, has been unheard
}

// Hosting reports that the peer is the host.
func (m Moment) Hosting() bool { return m.Host == m.Self }
