package pagewire

import "maze/session/view"

// A Role is what a page is for. One secret has a separate seat in each.
type Role string

// The roles.
const (
	Play  Role = "play"
	Watch Role = "watch"
	Edit  Role = "edit"
)

// A Hello is the first message of a page, and asks for its seat.
type Hello struct {
	Version  int    `json:"version"`
	Role     Role   `json:"role"`
	Secret   string `json:"secret"`         // from which the seat's key is made
	Turn     string `json:"turn,omitempty"` // another gives the same device a fresh seat
	Name     string `json:"name"`
	Language string `json:"language,omitempty"` // for Notices and the Menu
	Passcode string `json:"passcode,omitempty"`
	// Run is drawn anew at each load of the page, which numbers its commands
	// from 1 in each. Acked is the newest of them that it knows to be carried out.
	Run   uint32 `json:"run"`
	Acked uint32 `json:"acked,omitempty"`
}

// GivingUp is the close code of a page that leaves its seat at once, for a new turn.
const GivingUp = 4001

// An Input is any later message of a page.
type Input struct {
	Seen      uint32    `json:"seen"`                // the number of the newest Frame
	Sent      Millis    `json:"sent"`                // on the page's own clock
	RoundTrip Millis    `json:"roundTrip,omitempty"` // as the page measures it, now and then
	Commands  []Command `json:"commands,omitempty"`
}

// A Command holds one of a step, a touch, an order and a fetch.
type Command struct {
	Number uint32 `json:"n"`
	Step   *Step  `json:"step,omitempty"`
	Touch  *Touch `json:"touch,omitempty"`
	Order  *Order `json:"order,omitempty"`
	Fetch  Fetch  `json:"fetch,omitempty"`
}

// A Step is one move of the page's runner, or with no direction, word that it is standing.
type Step struct {
	At        Millis    `json:"at"` // game time
	Stage     uint16    `json:"stage"`
	From      Cell      `json:"from"`
	Direction Direction `json:"direction"`
	Heading   Direction `json:"heading"` // where it will go next
}

// A Touch reports that the page showed its runner meeting a pigeon.
type Touch struct {
	At     Millis `json:"at"` // play time
	Stage  uint16 `json:"stage"`
	Pigeon uint32 `json:"pigeon"`
}

// An Order is a view.Order, whose verbs say which fields they read.
type Order struct {
	Verb  view.Verb `json:"verb"`
	Seat  Seat      `json:"seat,omitempty"`
	Name  string    `json:"name,omitempty"`
	Code  string    `json:"code,omitempty"`
	On    bool      `json:"on,omitempty"`
	Team  view.Team `json:"team,omitempty"`
	Map   *Map      `json:"map,omitempty"`
	Pupil uint32    `json:"pupil,omitempty"`

	Asking view.Asking `json:"asking,omitempty"`
	Choice int         `json:"choice,omitempty"`

	// To configure, a page sends only what changes.
	Values map[string]string `json:"values,omitempty"` // as in Settings, or for QuestionsRow
	Mazes  *Mazes            `json:"mazes,omitempty"`
}
