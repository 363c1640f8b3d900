package rules

import (
	"maze/session/internal/state"
	"maze/session/view"
)

// MadeUpName returns a name that no seat has. Each n in turn gives another.
func MadeUpName(s *state.State, n uint64) string {
	return (&step{game: s}).namer().taken.claim(view.Seat(n), "")
}
