package view

import (
	"time"

	"maze/maps"
)

// Limits on what the referee is given.
const (
	MinCode       = 6 // characters in the referee's code
	MaxOffers     = 40
	MaxOfferCells = 128 * 128
)

// A Desk is what only the referee should see. No projector shows it unasked.
type Desk struct {
	Seats    []SeatInfo  // by order of arrival; the absent and the removed too
	Requests []Spectator // those who ask to share the controls
	Offers   []Offer     // oldest first
	HasCode  bool        // the referee has set a code that takes the controls back
}

// A SeatInfo is what the referee knows of one participant.
type SeatInfo struct {
	Seat Seat
	Name string
	Wish string // the name that they asked for, while that is Suspect
	Role Role
	Team Team

	Suspect bool // Wish awaits the referee's AllowName
	Away    bool
	Removed bool
	Retired bool // its pupil has moved to another seat
	Left    bool // said goodbye, or was put out
	// Since is when it was last heard, on the game's shared clock, while it is Away.
	Since  time.Duration
	Helped bool // counts as three points lower wherever the rules favour a low score, and gets twice the energy
	Deputy bool // shares the controls
}

// An Offer is a maze that a player would like to have played.
type Offer struct {
	Seat  Seat
	Name  string
	Title string
	Map   *maps.Map
}
