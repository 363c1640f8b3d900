package protocol

import (
	"math"

	"maze/internal/packed"
	"maze/maps"
	"maze/session/internal/rules"
	"maze/session/view"
)

// The first byte of a command.
const (
	kindMove  = 1
	kindOrder = 2
)

// order is a rules.Order.
type order struct {
	Verb     rules.Verb   `cbor:"1,keyasint"`
	Round    view.RoundID `cbor:"2,keyasint,omitempty"`
	Seat     view.Seat    `cbor:"3,keyasint,omitempty"`
	Name     string       `cbor:"4,keyasint,omitempty"`
	Settings *Settings    `cbor:"5,keyasint,omitempty"`
}

// EncodeMove returns a move as a command.
func EncodeMove(m rules.Move) []byte {
	return packed.AppendUints(append(make([]byte, 0, 10), kindMove),
		uint64(m.Stage), uint64(m.From.X), uint64(m.From.Y), uint64(m.Direction), uint64(m.Heading))
}

// EncodeOrder returns an order as a command. A custom map is left out if it is
// the one that the host will hold when the order comes.
func (c *Codec) EncodeOrder(o rules.Order, held *maps.Map) []byte {
	out := order{Verb: o.Verb, Round: o.Round, Seat: o.Seat, Name: o.Name}
	if o.Settings != nil {
		out.Settings = c.encodeSettings(*o.Settings, o.Settings.Custom == held)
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
	o := rules.Order{Verb: in.Verb, Round: in.Round, Seat: in.Seat, Name: in.Name}
	if in.Settings != nil {
		if settings, err := c.decodeSettings(in.Settings); err == nil {
			o.Settings = &settings
		}
	}
	return o
}
