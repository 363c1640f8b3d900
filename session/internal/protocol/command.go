package protocol

import (
	"math"

	"maze/internal/packed"
	"maze/maps"
)

// The first byte of a command.
const (
	kindStep  = 1
	kindOrder = 2
)

// A Step is one move of a runner, or with no direction, word that it is standing.
type Step struct {
	Stage uint16
	// From lets a host that has missed some steps, as a new one has, pick up
	// where the runner really is.
	From      maps.Point
	Direction maps.Direction
	Heading   maps.Direction // where it will go next, for others to draw
}

// A Verb is what an Order asks for.
type Verb uint8

// The orders. Each says what should be, not what should change, so one that
// comes late or from two referees does no harm.
const (
	Start Verb = iota + 1
	Pause
	Resume
	End
	Configure
	Rename
	Remove
)

// An Order is a request of the referee's, or a player's change of name.
type Order struct {
	Verb     Verb      `cbor:"1,keyasint"`
	Round    uint64    `cbor:"2,keyasint,omitempty"` // the one on the sender's screen
	Seat     uint64    `cbor:"3,keyasint,omitempty"`
	Name     string    `cbor:"4,keyasint,omitempty"`
	Settings *Settings `cbor:"5,keyasint,omitempty"`
}

// Encode returns the step as a command.
func (s Step) Encode() []byte {
	return packed.AppendUints(append(make([]byte, 0, 10), kindStep),
		uint64(s.Stage), uint64(s.From.X), uint64(s.From.Y), uint64(s.Direction), uint64(s.Heading))
}

// Encode returns the order as a command.
func (o Order) Encode() []byte { return append([]byte{kindOrder}, packed.CBOR(&o)...) }

// DecodeStep parses a command, if it is a step.
func DecodeStep(command []byte) (Step, bool) {
	if len(command) == 0 || command[0] != kindStep {
		return Step{}, false
	}
	r := packed.NewReader(command[1:])
	s := Step{
		Stage:     uint16(r.Uint(math.MaxUint16)),
		From:      maps.Point{X: int(r.Uint(maps.MaxSide)), Y: int(r.Uint(maps.MaxSide))},
		Direction: maps.Direction(r.Uint(uint64(maps.Left))),
		Heading:   maps.Direction(r.Uint(uint64(maps.Left))),
	}
	return s, r.Err() == nil
}

// DecodeOrder parses a command, if it is an order.
func DecodeOrder(command []byte) (*Order, bool) {
	if len(command) == 0 || command[0] != kindOrder {
		return nil, false
	}
	o, err := packed.FromCBOR[Order](command[1:])
	return o, err == nil
}
