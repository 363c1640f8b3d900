// Package checkpoint is the stored form of a game. It shares no type with the wire,
// so the protocol can change while every saved game still opens.
package checkpoint

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"net/netip"
	"time"

	"maze/internal/packed"
)

// format is the one that this package writes. Format 1 has the same layout, but its
// Game is always what Game.Save gave.
const format = 2

// ErrLaterFormat is the error for a checkpoint that a later program wrote.
var ErrLaterFormat = errors.New("a later format")

// A Checkpoint is a whole game, between two runs of a program. Key 2 is taken:
// format 1 has the protocol's version there.
type Checkpoint struct {
	Program  string        `cbor:"1,keyasint"`
	Name     Name          `cbor:"3,keyasint"`
	Reign    uint64        `cbor:"4,keyasint"`
	Now      time.Duration `cbor:"5,keyasint"`
	Seats    []Seat        `cbor:"6,keyasint"`
	Game     []byte        `cbor:"7,keyasint"`
	Passcode []byte        `cbor:"8,keyasint,omitempty"`
}

// A Name is what makes a resumed game the same game.
type Name struct {
	ID     uint64 `cbor:"1,keyasint"`
	Secret []byte `cbor:"2,keyasint"`
	Fold   bool   `cbor:"3,keyasint,omitempty"`
}

// A Seat is one line of the roster.
type Seat struct {
	ID       uint64         `cbor:"1,keyasint"`
	Machine  uint64         `cbor:"2,keyasint"`
	Address  netip.AddrPort `cbor:"3,keyasint"`
	Arrival  uint32         `cbor:"4,keyasint"`
	Slot     uint16         `cbor:"5,keyasint"`
	Run      uint32         `cbor:"6,keyasint"`
	Applied  uint32         `cbor:"7,keyasint,omitempty"`
	Presence Presence       `cbor:"8,keyasint,omitempty"`
	Since    time.Duration  `cbor:"9,keyasint,omitempty"`
	Guest    bool           `cbor:"10,keyasint,omitempty"`
}

// Presence is how a seat stood when the game was saved.
type Presence uint8

// The values of Presence.
const (
	Here Presence = iota
	Silent
	Left
)

// An envelope stays the same in every format, so that a later one can be told from damage.
type envelope struct {
	Format int    `cbor:"1,keyasint"`
	Body   []byte `cbor:"2,keyasint"`
	Digest uint64 `cbor:"3,keyasint"`
}

// digest covers the format too, from the second on.
func (e *envelope) digest() uint64 {
	hash := sha256.New()
	if e.Format > 1 {
		hash.Write(binary.AppendUvarint(nil, uint64(e.Format)))
	}
	hash.Write(e.Body)
	return binary.BigEndian.Uint64(hash.Sum(nil)) | 1
}

// Encode returns the checkpoint's bytes.
func (c *Checkpoint) Encode() []byte {
	e := envelope{Format: format, Body: packed.CBOR(c)}
	e.Digest = e.digest()
	return packed.CBOR(&e)
}

// Decode parses a checkpoint of any format so far.
func Decode(data []byte) (*Checkpoint, error) {
	e, err := packed.FromCBOR[envelope](data)
	switch {
	case err != nil:
		return nil, err
	case e.Format < 1 || e.Digest != e.digest():
		return nil, packed.ErrMalformed
	case e.Format > format:
		return nil, ErrLaterFormat
	}
	return packed.FromCBOR[Checkpoint](e.Body)
}
