package state

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/view"
)

// Control says who is in charge of a game, where that is not its first person.
type Control struct {
	Head view.Seat     `cbor:"1,keyasint,omitempty"`
	By   view.Seat     `cbor:"2,keyasint,omitempty"` // who made the last change
	At   time.Duration `cbor:"3,keyasint,omitempty"`
	// Key is the public half of a key made from the referee's code. Proof is the
	// signature with which By took the controls, if that is how they got them.
	Key   []byte `cbor:"4,keyasint,omitempty"`
	Proof []byte `cbor:"5,keyasint,omitempty"`
	// FromOwner is set once the owner has been the head. Every later head has it from them.
	FromOwner bool `cbor:"6,keyasint,omitempty"`
}

// Control returns who is in charge.
func (s *State) Control() Control { return s.control }

// ControlChanged passes the controls on, or sets the code.
type ControlChanged struct{ Control Control }

func (e ControlChanged) apply(s *State) { s.control = e.Control }

// An Offer is a maze that a seat would like to have played.
type Offer struct {
	Seat  view.Seat
	Title string
	Map   *maps.Map
}

// Offers returns the mazes that await the referee, oldest first.
func (s *State) Offers() []Offer { return s.offers }

// Offered replaces a seat's offer. With no map, it only takes that away.
type Offered struct{ Offer Offer }

func (e Offered) apply(s *State) {
	s.offers = slices.DeleteFunc(s.offers, func(o Offer) bool { return o.Seat == e.Offer.Seat })
	if e.Offer.Map != nil && len(s.offers) < view.MaxOffers {
		s.offers = append(s.offers, e.Offer)
	}
}

// HostChosen asks the network to make a seat the host.
type HostChosen struct{ Seat, By view.Seat }

func (HostChosen) apply(*State) {}
