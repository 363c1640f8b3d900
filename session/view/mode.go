package view

import "maze/maps"

// A Mode is a way to play.
type Mode uint8

// The modes. They travel as numbers, so add new ones at the end.
const (
	Classic  Mode = iota // the first to touch a pigeon scores
	Together             // pigeons never tire, and all who corner one score
	Carry                // a pigeon scores at the carrier's loft, and a rival's touch takes it
	Flee                 // some players are the pigeons, and score while they stay free
)

// ModeNames holds the word for each mode in flags and JSON, by its number.
var ModeNames = [...]string{"classic", "together", "carry", "flee"}

// String returns the mode's word in flags and JSON.
func (m Mode) String() string { return ModeNames[m] }

// A Loft is where a pigeon is carried to. It is a team's, or without teams a seat's.
type Loft struct {
	At   maps.Point
	Team Team
	Seat Seat
}

// A Goal is what the whole class must catch in a round. It is zero where there is none.
type Goal struct{ Target, Caught int }
