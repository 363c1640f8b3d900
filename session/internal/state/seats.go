package state

import (
	"cmp"
	"time"

	"maze/session/view"
)

const (
	// MaxPlaces bounds the runners on the board. It is above the limit on players,
	// because two full sides of a split may merge.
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
	Owner   bool      `cbor:"15,keyasint,omitempty"` // it has proved the owner's key
	Team    view.Team `cbor:"6,keyasint,omitempty"`
	Place   uint16    `cbor:"7,keyasint,omitempty"` // its runner's, from 1; 0 if it has none

	// Renames counts changes of name. NamedBy is the referee who made the last,
	// if one did, and RemovedBy the one who removed the seat.
	Renames   uint32    `cbor:"8,keyasint,omitempty"`
	NamedBy   view.Seat `cbor:"9,keyasint,omitempty"`
	RemovedBy view.Seat `cbor:"10,keyasint,omitempty"`
	Barred    bool      `cbor:"11,keyasint,omitempty"` // its account on its machine gets no new seat

	Profile Profile `cbor:"12,keyasint,omitzero"`
	Ruling  Ruling  `cbor:"13,keyasint,omitzero"`
	Report  Report  `cbor:"14,keyasint,omitzero"`
}

// An Account names one user of a machine.
type Account uint32

// A Profile is who sits in a seat.
type Profile struct {
	Account Account `cbor:"2,keyasint,omitempty"`
	Wish    string  `cbor:"3,keyasint,omitempty"` // the name asked for, while that is Suspect
	Suspect bool    `cbor:"4,keyasint,omitempty"` // Wish may be rude
	Given   bool    `cbor:"5,keyasint,omitempty"` // its name is its pupil's or made up, whatever it has typed
	Asking  bool    `cbor:"6,keyasint,omitempty"` // for a share of the controls
}

// A Ruling is what referees have decided about a seat, with who made the latest
// decision and when. A removal and its undoing count as decisions.
type Ruling struct {
	By      view.Seat     `cbor:"1,keyasint,omitempty"`
	At      time.Duration `cbor:"2,keyasint,omitempty"`
	Deputy  bool          `cbor:"3,keyasint,omitempty"`
	Helped  bool          `cbor:"4,keyasint,omitempty"`
	Allowed string        `cbor:"5,keyasint,omitempty"` // a suspect name that may be shown
	Team    view.Team     `cbor:"6,keyasint,omitempty"`
	Retired bool          `cbor:"7,keyasint,omitempty"` // its pupil has moved to another seat
}

// A Report is what a seat says of its own program.
type Report struct {
	Page     uint16 `cbor:"1,keyasint,omitempty"` // the TCP port on which it serves browsers
	Attended bool   `cbor:"2,keyasint,omitempty"` // it is a server, and a person is at it
	Crashed  bool   `cbor:"3,keyasint,omitempty"` // it is a bot whose program has died
	SawEnd   bool   `cbor:"4,keyasint,omitempty"` // it has all of a lesson that is over
}

// OwnName returns the seat's name as it would be if none were suspect.
func (s Seat) OwnName() string { return cmp.Or(s.Profile.Wish, s.Name) }

// IsPerson reports that the seat is active, and not a program's.
func (s Seat) IsPerson() bool {
	return s.Active() && (s.Role == view.Playing || s.Role == view.Watching)
}

// A Machine names one computer, by its own account.
type Machine uint64

// Active reports that the seat exists, and is neither removed nor retired.
func (s Seat) Active() bool { return s.ID != 0 && s.RemovedBy == 0 && !s.Ruling.Retired }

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

// Helped reports that the referee is giving a seat a hand.
func (s *State) Helped(id view.Seat) bool {
	i, known := s.seats.index[id]
	return known && s.seats.all[i].Ruling.Helped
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
// forgotten, unless they have points or answers, or were removed.
func (s *State) forgetIdleSeats() {
	if len(s.seats.all) < manySeats {
		return
	}
	listed := make(map[view.Seat]bool, len(s.roster))
	for _, m := range s.roster {
		listed[m.Seat] = true
	}
	var kept seats
	totals := s.Lesson().Totals()
	for _, seat := range s.seats.all {
		if listed[seat.ID] || seat.Place != 0 || !seat.Active() || seat.Owner || totals[seat.ID] > 0 || s.Answers().Sheet(seat.ID).Next() > 0 {
			kept.put(seat)
		}
	}
	s.seats = kept
}
