package view

import "maze/maps"

// A Mode is a way to play.
type Mode uint8

// The modes, in the order of Modes.
const (
	Classic  Mode = iota // the first to touch a pigeon scores
	Together             // pigeons never tire, and all who corner one score
	Carry                // a pigeon scores at the carrier's loft, and a rival's touch takes it
	Flee                 // some players are the pigeons, and score while they stay free
)

// Modes has the words for each Mode: About is its rule in one line, and Tip a second line for the help.
var Modes = [...]Word{
	Classic:  {"classic", "[mode] classic", "Catch the most pigeons before time is up.", "They flee, but they tire. Cut them off!"},
	Together: {"together", "[mode] together", "Corner pigeons together to reach the class's goal.", "They never tire. All who close a way out score."},
	Carry:    {"carry", "[mode] carry", "Take pigeons to your loft. Rivals can steal them.", "Your loft is ⌂. With a pigeon you are slower."},
	Flee:     {"flee", "[mode] flee", "Catch a pigeon to become it. Score by staying free.", "The pigeons are players. Everyone gets a turn."},
}

// String returns the mode's word in flags and JSON.
func (m Mode) String() string { return Modes[m].Name }

// A Loft is where a pigeon is carried to. It is a team's, or without teams a seat's.
type Loft struct {
	At   maps.Point
	Team Team
	Seat Seat
}

// A Goal is what the whole class must catch in a round. It is zero where there is none.
type Goal struct{ Target, Caught int }
