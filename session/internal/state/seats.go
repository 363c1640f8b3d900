package state

import (
	"slices"

	"maze/session/internal/tally"
	"maze/session/view"
)

const (
	// MaxPlaces bounds the runners on the board. It is above the limit on players,
	// because two full sides of a split may have to merge.
	MaxPlaces = 512
	// MaxSeats bounds the records. Past manySeats, idle ones are forgotten.
	MaxSeats  = 1536
	manySeats = 640
)

// A Seat is the game's record of one participant, as it is held and sent. The
// zero value is nobody.
type Seat struct {
	ID      view.Seat `cbor:"1,keyasint"`
	Machine Machine   `cbor:"2,keyasint"`
	Name    string    `cbor:"3,keyasint"`
	Role    view.Role `cbor:"4,keyasint,omitempty"`
	Founder bool      `cbor:"5,keyasint,omitempty"`
	Team    view.Team `cbor:"6,keyasint,omitempty"`
	Place   uint16    `cbor:"7,keyasint,omitempty"` // its runner's, from 1; 0 if it has none

	// Renames counts changes of name. NamedBy is the referee who made the last,
	// if one did, and RemovedBy the one who removed the seat.
	Renames   uint32    `cbor:"8,keyasint,omitempty"`
	NamedBy   view.Seat `cbor:"9,keyasint,omitempty"`
	RemovedBy view.Seat `cbor:"10,keyasint,omitempty"`
	Barred    bool      `cbor:"11,keyasint,omitempty"` // its machine gets no new seat
}

// A Machine names one computer, by its own account.
type Machine uint64

// Active reports that the seat exists, and has not been removed.
func (s Seat) Active() bool { return s.ID != 0 && s.RemovedBy == 0 }

// Runs reports that the seat is one to have a runner.
func (s Seat) Runs() bool { return s.Active() && (s.Role == view.Playing || s.Role == view.Botting) }

// seats is every record, in an order that does not depend on chance.
type seats struct {
	all   []Seat
	index map[view.Seat]int
}

func (t *seats) put(record Seat) {
	if i, known := t.index[record.ID]; known {
		t.all[i] = record
	} else if len(t.all) < MaxSeats && record.ID != 0 {
		if t.index == nil {
			t.index = map[view.Seat]int{}
		}
		t.index[record.ID], t.all = len(t.all), append(t.all, record)
	}
}

// Seats returns every record, oldest first.
func (s *State) Seats() []Seat { return s.seats.all }

// Seat returns one record, or the zero Seat.
func (s *State) Seat(id view.Seat) Seat {
	if i, known := s.seats.index[id]; known {
		return s.seats.all[i]
	}
	return Seat{}
}

// Players counts the seats that have a place on the board.
func (s *State) Players() (count int) {
	for i := range s.seats.all {
		if s.seats.all[i].Place != 0 {
			count++
		}
	}
	return count
}

// forgetIdleSeats drops, once there are many, the seats that the roster has
// forgotten, unless they have points or were removed.
func (s *State) forgetIdleSeats() {
	if len(s.seats.all) < manySeats {
		return
	}
	listed := make(map[view.Seat]bool, len(s.roster))
	for _, m := range s.roster {
		listed[m.Seat] = true
	}
	var kept seats
	for _, seat := range s.seats.all {
		scored := func(r *tally.Round) bool { return r.Entry(seat.ID).Score() > 0 }
		if listed[seat.ID] || seat.Place != 0 || !seat.Active() || slices.ContainsFunc(s.tally.Rounds(), scored) {
			kept.put(seat)
		}
	}
	s.seats = kept
}
