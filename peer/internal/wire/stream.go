// Package wire defines every message between peers. Peers of different versions
// refuse each other, so only what that takes must stay as it is: the Protocol and
// Version of a Hello, a Goodbye for OtherVersion, and a Ping.
package wire

import (
	"crypto/sha256"
	"encoding/binary"
	"net/netip"
	"time"

	"maze/internal/packed"
)

// MaxSeats bounds a roster, absent seats included.
const MaxSeats = 512

// MaxTime bounds every time in a message, so that sums of them cannot overflow.
const MaxTime = 20 * 365 * 24 * time.Hour

// A Frame is one message on a link's stream. One field is set.
type Frame struct {
	Hello    *Hello    `cbor:"1,keyasint,omitempty"`
	Welcome  *Welcome  `cbor:"2,keyasint,omitempty"`
	News     *News     `cbor:"3,keyasint,omitempty"`
	Handover *Handover `cbor:"4,keyasint,omitempty"`
	Bulk     *Bulk     `cbor:"5,keyasint,omitempty"`
	Ask      bool      `cbor:"6,keyasint,omitempty"` // for the handover that a Hello offers
	Private  [][]byte  `cbor:"7,keyasint,omitempty"` // messages for this seat alone
}

// Hello asks for a seat. It is the first frame on every link.
type Hello struct {
	Protocol string        `cbor:"1,keyasint"`
	Version  int           `cbor:"2,keyasint"`
	Sent     time.Duration `cbor:"3,keyasint"` // on the sender's own clock
	Machine  uint64        `cbor:"4,keyasint"`
	Run      uint32        `cbor:"5,keyasint"` // differs each time that the program starts
	Acked    uint32        `cbor:"6,keyasint"`
	Guest    bool          `cbor:"7,keyasint,omitempty"`
	Greeting []byte        `cbor:"8,keyasint,omitempty"`

	// Proofs, good for this link only, of the passcode and of the game's secret.
	Passcode []byte `cbor:"9,keyasint,omitempty"`
	Secret   []byte `cbor:"10,keyasint,omitempty"`

	Handover Digest `cbor:"11,keyasint,omitempty"` // what it has to hand over
	Claim    *Claim `cbor:"12,keyasint,omitempty"` // set by a host that offers to step down
	Fold     bool   `cbor:"13,keyasint,omitempty"`
	Mark     Mark   `cbor:"14,keyasint,omitzero"` // set by a client that can resume
	// Carried is set by a guest whose gateway has the game, so that it needs only states.
	Carried bool `cbor:"16,keyasint,omitempty"`
}

// A Mark names the last update that a copy of the game has had. One with no reign
// names none.
type Mark struct {
	Reign  uint64 `cbor:"1,keyasint"`
	Number uint64 `cbor:"2,keyasint"`
}

// A Digest names the frame of a Handover. Zero names none.
type Digest uint64

// DigestOf returns the first eight bytes of a frame's SHA-256, with the last bit set.
func DigestOf(frame []byte) Digest {
	sum := sha256.Sum256(frame)
	return Digest(binary.BigEndian.Uint64(sum[:]) | 1)
}

// A Handover is all that a peer knows and its new host might lack.
type Handover struct {
	Members []Member `cbor:"1,keyasint"`
	Saved   []byte   `cbor:"2,keyasint"`
}

// A Claim is what two peers compare, to see which should host.
type Claim struct {
	// Machines is how many it serves, or with Promised, how many it could. A client
	// counts as one, or as none if it could never host.
	Machines uint32 `cbor:"1,keyasint"`
	Arrival  uint32 `cbor:"2,keyasint"`
	Game     uint64 `cbor:"3,keyasint"`
	Seat     uint64 `cbor:"4,keyasint"`
	Promised bool   `cbor:"5,keyasint,omitempty"`
}

// GameInfo is what makes a game the same game, whoever hosts it.
type GameInfo struct {
	ID     uint64 `cbor:"1,keyasint"`
	Secret []byte `cbor:"2,keyasint"` // known to seats alone
	Fold   bool   `cbor:"3,keyasint,omitempty"`
}

// Welcome grants a seat, and leaves its holder with all that it takes to become host.
type Welcome struct {
	Game     GameInfo      `cbor:"1,keyasint"`
	Reign    uint64        `cbor:"2,keyasint"`
	Now      time.Duration `cbor:"3,keyasint"`
	Held     time.Duration `cbor:"4,keyasint"` // how long the Hello waited
	Sequence uint32        `cbor:"5,keyasint"` // of the first State that is not older than Saved
	Members  []Member      `cbor:"6,keyasint"`
	Saved    []byte        `cbor:"7,keyasint,omitempty"`
	Passcode []byte        `cbor:"8,keyasint,omitempty"` // the host's proof
	Mark     Mark          `cbor:"9,keyasint,omitzero"`

	// With Resume, the updates since the Hello's mark take the place of Saved.
	Resume bool     `cbor:"10,keyasint,omitempty"`
	Missed [][]byte `cbor:"11,keyasint,omitempty"`

	Timeout time.Duration `cbor:"12,keyasint"` // as in a Header
}

// News is what has changed since the Welcome or the last News.
type News struct {
	Sequence  uint32   `cbor:"1,keyasint"`
	Forgotten []uint64 `cbor:"2,keyasint,omitempty"`
	Members   []Member `cbor:"3,keyasint,omitempty"`
	Updates   [][]byte `cbor:"4,keyasint,omitempty"`
	Merged    []Digest `cbor:"5,keyasint,omitempty"` // late handovers that the game now reflects
	Network   *Network `cbor:"6,keyasint,omitempty"`
}

// Empty reports that there is nothing to tell.
func (n *News) Empty() bool {
	return len(n.Members)+len(n.Forgotten)+len(n.Updates)+len(n.Merged) == 0 && n.Network == nil
}

// Bulk is a command too large for a datagram.
type Bulk struct {
	Number uint32        `cbor:"1,keyasint"`
	At     time.Duration `cbor:"2,keyasint"`
	Data   []byte        `cbor:"3,keyasint"`
}

// A Member is one line of the roster.
type Member struct {
	_        struct{} `cbor:",toarray"` // in a migration, each seat writes and reads every line
	Seat     uint64
	Machine  uint64
	Address  netip.AddrPort
	Arrival  uint32
	Slot     uint16 // its index in State.Applied
	Run      uint32
	Applied  uint32 // commands of that run that the game reflects
	Presence uint8
	Since    time.Duration
	Guest    bool
}

// Encode returns the frame's bytes.
func (f Frame) Encode() []byte { return packed.CBOR(&f) }

// DecodeFrame parses a frame and checks its ranges.
func DecodeFrame(data []byte) (*Frame, error) {
	f, err := packed.FromCBOR[Frame](data)
	if err == nil && !f.valid() {
		return nil, packed.ErrMalformed
	}
	return f, err
}

func (f *Frame) valid() bool {
	return (f.Hello == nil || ValidTime(f.Hello.Sent)) &&
		(f.Welcome == nil || ValidTime(f.Welcome.Now) && ValidTime(f.Welcome.Held) && ValidMembers(f.Welcome.Members)) &&
		(f.News == nil || ValidMembers(f.News.Members)) &&
		(f.Bulk == nil || ValidTime(f.Bulk.At)) &&
		(f.Handover == nil || ValidMembers(f.Handover.Members))
}

// ValidMembers reports that a roster is within bounds.
func ValidMembers(members []Member) bool {
	for _, m := range members {
		if m.Slot >= MaxSeats || !ValidTime(m.Since) {
			return false
		}
	}
	return len(members) <= MaxSeats
}

// ValidTime reports that a time is within bounds.
func ValidTime(t time.Duration) bool { return t >= 0 && t <= MaxTime }
