package state

import (
	"maze/session/marks"
	"maze/session/view"
)

// Ownership says whose game this is.
type Ownership struct {
	Key []byte `cbor:"1,keyasint,omitempty"` // the public half of the owner's
	// Keeper is the owner's seat that takes requests. Until there is a Key, it is the
	// one seat that may set that.
	Keeper view.Seat `cbor:"2,keyasint,omitempty"`
	Ended  bool      `cbor:"3,keyasint,omitempty"` // the owner has ended the lesson
}

// Ownership returns whose game this is.
func (s *State) Ownership() Ownership { return s.ownership }

// Keeper returns the seat that takes requests, or 0 if it is not in touch.
func (s *State) Keeper() view.Seat {
	if keeper := s.ownership.Keeper; s.Seat(keeper).Owner && s.Member(keeper).Presence == Here {
		return keeper
	}
	return 0
}

// LessonOver reports that the owner has ended the lesson, and its last round has closed.
func (s *State) LessonOver() bool { return s.ownership.Ended && !s.round.UnderWay() }

// OwnershipChanged replaces the ownership.
type OwnershipChanged struct{ Ownership Ownership }

func (e OwnershipChanged) apply(s *State) { s.ownership = e.Ownership }

// A Roll is all that the owner tells the game of its class.
type Roll struct {
	HasClass bool           `cbor:"1,keyasint,omitempty"`
	Register marks.Register `cbor:"2,keyasint,omitzero"`
	Names    []PupilName    `cbor:"3,keyasint,omitempty"` // none under made-up names

	Version   uint64 `cbor:"4,keyasint,omitempty"` // the greater is the later
	Signature []byte `cbor:"5,keyasint,omitempty"` // the owner's, so that any peer can bring it to a new host
}

// A PupilName is what a pupil is shown as.
type PupilName struct {
	Pupil marks.Pupil `cbor:"1,keyasint"`
	Name  string      `cbor:"2,keyasint"`
}

// Roll returns the owner's latest.
func (s *State) Roll() Roll { return s.roll }

// RollChanged replaces the roll.
type RollChanged struct{ Roll Roll }

func (e RollChanged) apply(s *State) { s.roll = e.Roll }

// These events happen on the host alone, and reach only the seat that they are for.

// Requested is for the keeper.
type Requested struct{ Request view.Request }

func (Requested) apply(*State) {}

// Answered is for a seat that has made a request.
type Answered struct {
	Seat  view.Seat
	Reply view.Reply
}

func (Answered) apply(*State) {}

// Typed is a name that a seat has typed, and that no other may see. It is for the keeper.
type Typed struct {
	Seat view.Seat `cbor:"1,keyasint"`
	Name string    `cbor:"2,keyasint"`
}

func (e Typed) apply(s *State) {
	if s.typed == nil {
		s.typed = map[view.Seat]string{}
	}
	s.typed[e.Seat] = e.Name
}

// TypedName returns a seat's latest Typed, if this peer has been host since then.
func (s *State) TypedName(seat view.Seat) string { return s.typed[seat] }
