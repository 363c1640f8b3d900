// Package marks answers one question: whose mark is this? Screens, files and
// downloads all ask it here, so they cannot disagree. It knows no names.
package marks

import (
	"slices"

	"maze/session/view"
)

// A Pupil stands for one child of a class. Only the gradebook knows which.
type Pupil uint32

// Nobody is the pupil of a seat that has none.
const Nobody Pupil = 0

// A Register is who sat where in one lesson, with the teacher's corrections.
// The zero value leaves every seat its own points.
type Register struct {
	Sittings []Sitting      `cbor:"1,keyasint,omitempty"` // oldest first; one at most for each seat
	Moves    []Move         `cbor:"2,keyasint,omitempty"` // one at most for each round and seat
	Struck   []view.RoundID `cbor:"3,keyasint,omitempty"` // rounds that count for nothing
}

// A Sitting gives a seat's points, in every round, to a pupil.
type Sitting struct {
	Seat  view.Seat `cbor:"1,keyasint"`
	Pupil Pupil     `cbor:"2,keyasint"`
}

// A Move gives a seat's points in one round to another pupil, or to Nobody.
type Move struct {
	Round view.RoundID `cbor:"1,keyasint"`
	Seat  view.Seat    `cbor:"2,keyasint"`
	Pupil Pupil        `cbor:"3,keyasint,omitempty"`
}

// PupilAt returns who sits at a seat.
func (r Register) PupilAt(seat view.Seat) Pupil {
	for _, s := range r.Sittings {
		if s.Seat == seat {
			return s.Pupil
		}
	}
	return Nobody
}

// SeatOf returns the latest seat that a pupil took, or 0 if they took none.
func (r Register) SeatOf(pupil Pupil) view.Seat {
	for _, s := range slices.Backward(r.Sittings) {
		if s.Pupil == pupil {
			return s.Seat
		}
	}
	return 0
}

// Equal reports whether two registers say the same, in the same order.
func (r Register) Equal(other Register) bool {
	return slices.Equal(r.Sittings, other.Sittings) && slices.Equal(r.Moves, other.Moves) && slices.Equal(r.Struck, other.Struck)
}

// Whose returns a function that tells who has a seat's points in a round.
func (r Register) Whose() func(view.RoundID, view.Seat) Pupil {
	type place struct {
		round view.RoundID
		seat  view.Seat
	}
	sitting, moved := make(map[view.Seat]Pupil, len(r.Sittings)), make(map[place]Pupil, len(r.Moves))
	for _, s := range r.Sittings {
		sitting[s.Seat] = s.Pupil
	}
	for _, m := range r.Moves {
		moved[place{m.Round, m.Seat}] = m.Pupil
	}
	return func(round view.RoundID, seat view.Seat) Pupil {
		if pupil, ok := moved[place{round, seat}]; ok {
			return pupil
		}
		return sitting[seat]
	}
}
