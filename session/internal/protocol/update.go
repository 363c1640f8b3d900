// Package protocol defines the maze game's messages, which peer carries as bytes.
// Messages grow by added fields only. Decoders check form and size; whether a
// value makes sense in the game is for their callers.
package protocol

import "time"

// A Greeting is what a participant says of itself when it connects.
type Greeting struct {
	Name string `cbor:"1,keyasint"`
	Role uint8  `cbor:"2,keyasint"`
}

// An Update is a change to the game. With Whole set it is the entire game, so
// joining and staying up to date are one path.
type Update struct {
	Whole    bool      `cbor:"1,keyasint,omitempty"`
	Title    string    `cbor:"2,keyasint,omitempty"`
	BotSeed  []byte    `cbor:"3,keyasint,omitempty"` // from which the keys of the host's bots are made
	Settings *Settings `cbor:"4,keyasint,omitempty"`
	Round    *Round    `cbor:"5,keyasint,omitempty"`
	Map      []byte    `cbor:"6,keyasint,omitempty"` // with a new stage, unless it is the settings' own map
	Seats    []Seat    `cbor:"7,keyasint,omitempty"`
	Runners  []byte    `cbor:"8,keyasint,omitempty"` // a state, for those who have just been placed
	Tally    []byte    `cbor:"9,keyasint,omitempty"`
	Awards   []Award   `cbor:"10,keyasint,omitempty"`
	Pigeons  []Pigeon  `cbor:"11,keyasint,omitempty"`
	Tails    []byte    `cbor:"12,keyasint,omitempty"` // see AppendTail
}

// Settings are session.Settings.
type Settings struct {
	Map        string        `cbor:"1,keyasint,omitempty"`
	Custom     []byte        `cbor:"2,keyasint,omitempty"`
	KeepCustom bool          `cbor:"3,keyasint,omitempty"` // the custom map is the one already held
	Round      time.Duration `cbor:"4,keyasint,omitempty"`
	Speed      uint8         `cbor:"5,keyasint,omitempty"`
	Pigeons    int           `cbor:"6,keyasint,omitempty"`
	Bots       int           `cbor:"7,keyasint,omitempty"`
	BotLevel   uint8         `cbor:"8,keyasint,omitempty"`
	Teams      int           `cbor:"9,keyasint,omitempty"`
	MaxPlayers int           `cbor:"10,keyasint,omitempty"`
	Locked     bool          `cbor:"11,keyasint,omitempty"`
}

// A Status is where a round stands. The countdown is the start of Running.
type Status uint8

// The states of a round.
const (
	Waiting Status = iota
	Running
	Paused
	Over
)

// A Round is the round that is being played, or awaited.
type Round struct {
	ID     uint64 `cbor:"1,keyasint"`
	Number int    `cbor:"2,keyasint"`
	// Stage changes whenever runners are placed afresh. Steps and states name
	// it, so that none is read against the wrong map.
	Stage   uint16 `cbor:"3,keyasint"`
	MapName string `cbor:"4,keyasint"`
	Status  Status `cbor:"5,keyasint"`
	Speed   uint8  `cbor:"6,keyasint"`

	Length time.Duration `cbor:"7,keyasint"`
	// These are game times. Start, when the play clock reads zero, moves on by
	// the length of each pause. Stopped is when it was paused or ended.
	Start   time.Duration `cbor:"8,keyasint"`
	Stopped time.Duration `cbor:"9,keyasint"`

	// Solo is set from when a host that is cut off starts it, until that hears
	// another machine.
	Solo bool `cbor:"10,keyasint,omitempty"`
}

// A Seat is what the game knows of one participant.
type Seat struct {
	ID      uint64 `cbor:"1,keyasint"`
	Machine uint64 `cbor:"2,keyasint"`
	Name    string `cbor:"3,keyasint"`
	Role    uint8  `cbor:"4,keyasint,omitempty"`
	Founder bool   `cbor:"5,keyasint,omitempty"`
	Team    uint8  `cbor:"6,keyasint,omitempty"`
	Place   uint16 `cbor:"7,keyasint,omitempty"` // its runner's position in a state, from 1; 0 if it has none

	// Renames counts changes of name. NamedBy is the referee who made the last,
	// if one did, and RemovedBy the one who removed the seat.
	Renames   uint32 `cbor:"8,keyasint,omitempty"`
	NamedBy   uint64 `cbor:"9,keyasint,omitempty"`
	RemovedBy uint64 `cbor:"10,keyasint,omitempty"`
	Barred    bool   `cbor:"11,keyasint,omitempty"` // its machine gets no new seat
}

// An Award says where a point was just won, for the screen.
type Award struct {
	Place  uint16 `cbor:"1,keyasint"`
	Pigeon uint32 `cbor:"2,keyasint"` // its number
	Cell   int    `cbor:"3,keyasint"`
}

// A Pigeon is a new pigeon and its whole plan.
type Pigeon struct {
	ID   uint64 `cbor:"1,keyasint"`
	Plan []byte `cbor:"2,keyasint"`
}
