package view

import "time"

// A PupilID stands for one child on a class list. Only the owner knows which.
type PupilID uint32

// A Request is a seat's AskForClass or Pick, as it reaches the owner.
type Request struct {
	Seat   Seat    `cbor:"1,keyasint"`
	Verb   Verb    `cbor:"2,keyasint"`
	Pupil  PupilID `cbor:"3,keyasint,omitempty"`
	Device string  `cbor:"4,keyasint,omitempty"` // as the asker describes it, such as "iPad, 10.0.4.7"
}

// A Reply is the owner's answer to a Request. Only the seat that it is for gets it.
type Reply struct {
	Kind  ReplyKind     `cbor:"1,keyasint"`
	Class []ListedPupil `cbor:"2,keyasint,omitempty"` // for ClassListed, in the list's order
	Name  string        `cbor:"3,keyasint,omitempty"` // for the others, of the pupil who was picked
}

// A ListedPupil is one name that a seat may pick.
type ListedPupil struct {
	ID   PupilID `cbor:"1,keyasint"`
	Name string  `cbor:"2,keyasint"`
}

// A ReplyKind says what a Reply means.
type ReplyKind uint8

// The kinds of reply.
const (
	ClassListed ReplyKind = iota + 1
	Granted
	Clash     // the pupil has a live seat: wait for the teacher, whose word is a second Reply
	Dismissed // the teacher has settled a Clash against this seat
	KeptOut   // the pupil was removed from the lesson
)

// A FinishedRound is what each seat scored in a round, whoever sat there.
type FinishedRound struct {
	ID     RoundID
	Number int
	Map    string
	Mode   Mode
	Ended  time.Time
	Clock  time.Duration // the same moment on the game's shared clock
	Scores []SeatScore
}

// A SeatScore is one seat's part in a FinishedRound.
type SeatScore struct {
	Seat    Seat
	Points  int
	Team    Team
	Name    string // as the game shows it
	OwnName string // as it was typed, where a made-up one is shown. Only the owner has it.
	Bot     bool
}
