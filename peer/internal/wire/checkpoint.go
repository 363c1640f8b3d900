package wire

import (
	"errors"
	"time"

	"maze/internal/packed"
)

// CheckpointFormat is the layout that this package writes and reads. It changes only
// if an added field will not do.
const CheckpointFormat = 1

// ErrLaterFormat is the error for a checkpoint of a format after CheckpointFormat.
var ErrLaterFormat = errors.New("a later format")

// A Checkpoint is a whole game, as it is stored between two runs of a program.
type Checkpoint struct {
	Protocol string        `cbor:"1,keyasint"`
	Version  int           `cbor:"2,keyasint"`
	Game     GameInfo      `cbor:"3,keyasint"`
	Reign    uint64        `cbor:"4,keyasint"`
	Now      time.Duration `cbor:"5,keyasint"`
	Members  []Member      `cbor:"6,keyasint"`
	Saved    []byte        `cbor:"7,keyasint"`
	Passcode []byte        `cbor:"8,keyasint,omitempty"`
}

// An envelope stays the same in every format, so that a later one can be told from damage.
type envelope struct {
	Format int    `cbor:"1,keyasint"`
	Body   []byte `cbor:"2,keyasint"`
	Digest Digest `cbor:"3,keyasint"`
}

// Encode returns the checkpoint's bytes.
func (c *Checkpoint) Encode() []byte {
	body := packed.CBOR(c)
	return packed.CBOR(&envelope{Format: CheckpointFormat, Body: body, Digest: DigestOf(body)})
}

// DecodeCheckpoint parses a checkpoint and checks its ranges.
func DecodeCheckpoint(data []byte) (*Checkpoint, error) {
	e, err := packed.FromCBOR[envelope](data)
	switch {
	case err != nil:
		return nil, err
	case e.Format < 1 || e.Digest != DigestOf(e.Body):
		return nil, packed.ErrMalformed
	case e.Format > CheckpointFormat:
		return nil, ErrLaterFormat
	}
	c, err := packed.FromCBOR[Checkpoint](e.Body)
	if err == nil && (c.Game.ID == 0 || len(c.Game.Secret) == 0 || !validTime(c.Now) || !validMembers(c.Members)) {
		return nil, packed.ErrMalformed
	}
	return c, err
}
