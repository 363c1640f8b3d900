package protocol

import (
	"math"
	"time"

	"maze/internal/packed"
	"maze/maps"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

// The first byte of a command.
const (
	kindMove  = 1
	kindOrder = 2
	kindTouch = 3
)

// order is a rules.Order.
type order struct {
	Verb     rules.Verb   `cbor:"1,keyasint"`
	Round    view.RoundID `cbor:"2,keyasint,omitempty"`
	Seat     view.Seat    `cbor:"3,keyasint,omitempty"`
	Name     string       `cbor:"4,keyasint,omitempty"`
	Settings *Settings    `cbor:"5,keyasint,omitempty"`
	On       bool         `cbor:"6,keyasint,omitempty"`
	Team     view.Team    `cbor:"7,keyasint,omitempty"`
	Map      []byte       `cbor:"8,keyasint,omitempty"`
	Code     []byte       `cbor:"9,keyasint,omitempty"`
	Report   state.Report `cbor:"10,keyasint,omitzero"`
}

// EncodeMove returns a move as a command.
func EncodeMove(m rules.Move) []byte {
	return packed.AppendUints(append(make([]byte, 0, 10), kindMove),
		uint64(m.Stage), uint64(m.From.X), uint64(m.From.Y), uint64(m.Direction), uint64(m.Heading))
}

// EncodeTouch returns a touch as a command.
func EncodeTouch(t rules.Touch) []byte {
	return packed.AppendUints([]byte{kindTouch}, uint64(t.Stage), uint64(t.Pigeon), uint64(max(t.At, 0)))
}

// EncodeOrder returns an order as a command. A custom map or a playlist is left out
// if it is in the settings that the host will hold when the order comes.
func (c *Codec) EncodeOrder(o rules.Order, held view.Settings) []byte {
	out := order{Verb: o.Verb, Round: o.Round, Seat: o.Seat, Name: o.Name, On: o.On, Team: o.Team, Code: o.Code, Report: o.Report}
	if o.Map != nil {
		out.Map = new(packedMap).encode(o.Map)
	}
	if o.Settings != nil {
		out.Settings = c.encodeSettings(*o.Settings, held)
	}
	return append([]byte{kindOrder}, packed.CBOR(&out)...)
}

// DecodeCommand reads a command, unless it is of an unknown kind or is damaged.
func (c *Codec) DecodeCommand(data []byte) (rules.Command, bool) {
	if len(data) == 0 {
		return nil, false
	}
	switch in := packed.NewReader(data[1:]); data[0] {
	case kindMove:
		m := rules.Move{
			Stage:     uint16(in.Uint(math.MaxUint16)),
			From:      maps.Point{X: int(in.Uint(maps.MaxSide)), Y: int(in.Uint(maps.MaxSide))},
			Direction: maps.Direction(in.Uint(uint64(maps.Left))),
			Heading:   maps.Direction(in.Uint(uint64(maps.Left))),
		}
		return m, in.Err() == nil
	case kindTouch:
		t := rules.Touch{Stage: uint16(in.Uint(math.MaxUint16)), Pigeon: uint32(in.Uint(math.MaxUint32)), At: time.Duration(in.Uint(math.MaxInt64 / 2))}
		return t, in.Err() == nil
	case kindOrder:
		return c.decodeOrder(data[1:]), true
	}
	return nil, false
}

// decodeOrder returns one that the rules will refuse, if it cannot be read: its
// sender is owed an answer.
func (c *Codec) decodeOrder(data []byte) rules.Order {
	in, err := packed.FromCBOR[order](data)
	if err != nil {
		return rules.Order{}
	}
	o := rules.Order{Verb: in.Verb, Round: in.Round, Seat: in.Seat, Name: in.Name, On: in.On, Team: in.Team, Code: in.Code, Report: in.Report}
	if in.Map != nil {
		o.Map, _ = new(packedMap).decode(in.Map) // without one, an offer is refused
	}
	if in.Settings != nil {
		if settings, err := c.decodeSettings(in.Settings); err == nil {
			o.Settings = &settings
		}
	}
	return o
}
