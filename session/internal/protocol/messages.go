// Package protocol turns events and commands into the bytes that package peer
// carries, and back. Whatever is decoded has
// been checked, so that it is safe to apply.
package protocol

import (
	"maze/internal/questions"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// A Greeting is what a participant says of itself when it connects.
type Greeting struct {
	Name string    `cbor:"1,keyasint"`
	Role view.Role `cbor:"2,keyasint"`

	Account state.Account `cbor:"4,keyasint,omitempty"`
}

// An Update is the events of one tick. With Whole set it is the entire game, so
// joining and staying up to date are one path. A handover has this form too.
type Update struct {
	Whole    bool                 `cbor:"1,keyasint,omitempty"`
	Title    string               `cbor:"2,keyasint,omitempty"`
	BotSeed  []byte               `cbor:"3,keyasint,omitempty"`
	Settings *Settings            `cbor:"4,keyasint,omitempty"`
	Round    *state.Round         `cbor:"5,keyasint,omitempty"`
	Map      []byte               `cbor:"6,keyasint,omitempty"` // with a new stage, unless it is the settings' own map
	Seats    []state.Seat         `cbor:"7,keyasint,omitempty"`
	Runners  []byte               `cbor:"8,keyasint,omitempty"` // a state, for those who have just been placed
	Tally    []byte               `cbor:"9,keyasint,omitempty"`
	Awards   []Award              `cbor:"10,keyasint,omitempty"`
	Pigeons  []Pigeon             `cbor:"11,keyasint,omitempty"`
	Tails    []byte               `cbor:"12,keyasint,omitempty"` // for each, a pigeon's number and the changed end of its plan
	Revision *state.Revision      `cbor:"13,keyasint,omitempty"` // of Settings
	Refusals []state.OrderRefused `cbor:"14,keyasint,omitempty"`
	// Author marks the handover of a seat that has given orders. A host reads only
	// one of any that are alike, and must read this one.
	Author view.Seat `cbor:"15,keyasint,omitempty"`

	Ledger  []byte         `cbor:"17,keyasint,omitempty"`
	Control *state.Control `cbor:"18,keyasint,omitempty"`
	Offers  []Offer        `cbor:"19,keyasint,omitempty"`
	Holds   *[]state.Hold  `cbor:"20,keyasint,omitempty"` // all of them, if any has changed

	Ownership *state.Ownership  `cbor:"21,keyasint,omitempty"`
	Roll      *state.Roll       `cbor:"22,keyasint,omitempty"`
	Claim     *rules.OwnerClaim `cbor:"23,keyasint,omitempty"` // in the handover of the owner's seat

	Answers []byte               `cbor:"24,keyasint,omitempty"`
	Kept    []questions.Question `cbor:"25,keyasint,omitempty"`
}

// An Award is a state.PigeonCaught.
type Award struct {
	Place  uint16 `cbor:"1,keyasint"`
	Pigeon uint32 `cbor:"2,keyasint"`
	Cell   int    `cbor:"3,keyasint"`
}

// A Pigeon is a new pigeon and its whole plan.
type Pigeon struct {
	ID   tally.Pigeon `cbor:"1,keyasint"`
	Plan []byte       `cbor:"2,keyasint"`
}

// An Offer is a state.Offer.
type Offer struct {
	Seat  view.Seat `cbor:"1,keyasint"`
	Title string    `cbor:"2,keyasint,omitempty"`
	Map   []byte    `cbor:"3,keyasint,omitempty"`
}
