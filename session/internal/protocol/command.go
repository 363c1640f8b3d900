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
	kindMove   = 1
	kindOrder  = 2
	kindTouch  = 3
	kindReport = 4
	kindClaim  = 5
	kindRoll   = 6
)

// An order is a view.Order, with the wire's forms of its settings and its map.
type order struct {
	view.Order
	PackedSettings *Settings `cbor:"30,keyasint,omitempty"`
	PackedMap      []byte    `cbor:"31,keyasint,omitempty"`
}

// EncodeReport returns a report as a command.
func EncodeReport(r state.Report) []byte { return append([]byte{kindReport}, packed.CBOR(&r)...) }

// EncodeClaim returns a claim as a command.
func EncodeClaim(c rules.OwnerClaim) []byte { return append([]byte{kindClaim}, packed.CBOR(&c)...) }

// EncodeRoll returns a signed roll as a command.
func EncodeRoll(p rules.Publish) []byte { return append([]byte{kindRoll}, packed.CBOR(&p)...) }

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
func (c *Codec) EncodeOrder(o view.Order, held view.Settings) []byte {
	out := order{Order: o}
	if o.Map != nil {
		out.PackedMap = new(packedMap).encode(o.Map)
	}
	if o.Settings != nil {
		out.PackedSettings = c.encodeSettings(*o.Settings, held)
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
	case kindReport:
		if r, err := packed.FromCBOR[state.Report](data[1:]); err == nil {
			return rules.Report(*r), true
		}
	case kindClaim:
		if claim, err := packed.FromCBOR[rules.OwnerClaim](data[1:]); err == nil {
			return *claim, true
		}
	case kindRoll:
		if roll, err := packed.FromCBOR[state.Roll](data[1:]); err == nil {
			return rules.Publish(cleanRoll(*roll)), true
		}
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
	o := rules.Order(in.Order)
	if in.PackedMap != nil {
		o.Map, _ = new(packedMap).decode(in.PackedMap) // without one, an offer is refused
	}
	if in.PackedSettings != nil {
		if settings, err := c.decodeSettings(in.PackedSettings); err == nil {
			o.Settings = &settings
		}
	}
	return o
}
