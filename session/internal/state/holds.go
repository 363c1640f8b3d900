package state

import (
	"slices"
	"time"

	"maze/session/internal/tally"
	"maze/session/view"
)

// A Hold is a runner having what the others want: a pigeon to carry, or a turn
// at being one.
type Hold struct {
	Seat   view.Seat     `cbor:"1,keyasint"`
	Pigeon tally.Pigeon  `cbor:"2,keyasint,omitempty"`
	Since  time.Duration `cbor:"3,keyasint"` // play time
	// These are play times too, in a game with questions: when the holder stopped to think, if
	// they still do, and until when that keeps them safe.
	Stopped   time.Duration `cbor:"4,keyasint,omitempty"`
	Sheltered time.Duration `cbor:"5,keyasint,omitempty"`
}

// Thinking reports that the holder has stopped to answer questions.
func (h Hold) Thinking() bool { return h.Stopped != 0 }

// Holds returns this round's, at most one for each seat.
func (s *State) Holds() []Hold { return s.holds }

// Hold returns a seat's hold, if it has one.
func (s *State) Hold(seat view.Seat) (Hold, bool) {
	if i := slices.IndexFunc(s.holds, func(h Hold) bool { return h.Seat == seat }); i >= 0 {
		return s.holds[i], true
	}
	return Hold{}, false
}

// HoldsChanged replaces them all. A pigeon that is held no longer flies.
type HoldsChanged struct{ Holds []Hold }

func (e HoldsChanged) apply(s *State) {
	s.holds = e.Holds
	s.groundPigeons(func(p Pigeon) bool {
		return slices.ContainsFunc(e.Holds, func(h Hold) bool { return h.Pigeon == p.ID })
	})
}
