package wire

import (
	"net/netip"

	"maze/internal/packed"
)

// A Cause says why a link was closed.
type Cause uint8

// The causes.
const (
	Dropped      Cause = iota // no reason given: try again
	Leaving                   // for good; a host names its heir
	Moved                     // the host is at Address
	Replaced                  // another program has taken this seat
	OtherVersion              // Version is the host's
	NeedPasscode
	WrongPasscode
	NoSeat    // the roster is full
	Refused   // by the game, with Code and Reason
	Outranked // a host offered to step down, but has the better claim
)

// A Goodbye travels in the reason of a QUIC close, the one thing that closing
// does not discard.
type Goodbye struct {
	Cause   Cause          `cbor:"1,keyasint"`
	Heir    uint64         `cbor:"2,keyasint,omitempty"`
	Address netip.AddrPort `cbor:"3,keyasint,omitzero"`
	Version int            `cbor:"4,keyasint,omitempty"`
	Code    int            `cbor:"5,keyasint,omitempty"`
	Reason  string         `cbor:"6,keyasint,omitempty"`

	// With an heir: the host gives up hosting but not its seat, and the heir is
	// to keep hosting even if newcomers cannot reach it.
	Staying bool `cbor:"7,keyasint,omitempty"`
	Pinned  bool `cbor:"8,keyasint,omitempty"`
}

// Encode returns the goodbye's bytes.
func (g Goodbye) Encode() []byte { return packed.CBOR(&g) }

// DecodeGoodbye parses a goodbye. A missing or damaged one reads as Dropped.
func DecodeGoodbye(data []byte) Goodbye {
	g, err := packed.FromCBOR[Goodbye](data)
	if err != nil {
		return Goodbye{}
	}
	return *g
}
