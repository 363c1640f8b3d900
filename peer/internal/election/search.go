package election

import (
	"math"
	"time"
)

const (
	firstCircle = 4 // seats that are here
	lonelyExtra = 2 // seats asked in turn, beside the first circle
	never       = time.Duration(math.MaxInt64)
)

// A Search is one peer's attempt to find a host or become one. It knows the other
// seats only by their index in the line of succession.
//
// It never starts again for having been held up. It adds up evidence instead: time
// in which every earlier seat was being asked, and none worth waiting for answered.
// A pause or a stall adds next to none, and takes none away.
type Search struct {
	seats  int // how many others could host
	absent int // how many of those lie within the first circle, and are not here

	nextAsk   time.Duration
	lastAsk   time.Duration
	width     int
	turn      int
	heldUntil time.Duration

	coveredAt time.Duration // since when every earlier seat has been asked, or never
	asked     time.Duration // evidence by this peer's clock
	witnessed time.Duration // and by questions that another machine has answered
	witnessAt time.Duration // when the last of those left
}

// NewSearch starts a search along a line of others, given whether each was last known to be here.
func NewSearch(now time.Duration, here []bool, c Conditions) *Search {
	s := &Search{seats: len(here), nextAsk: now + time.Duration(c.Place)*time.Millisecond, coveredAt: never, witnessAt: now}
	for i, isHere := range here {
		if !isHere && i < firstCircle+s.absent {
			s.absent++
		}
	}
	return s
}

// Ask returns the indexes of the seats to ask now, and whether it is time to ask at
// all. The lost host, and whoever has been worth waiting for, are to be asked too.
//
// The circle doubles until someone worth waiting for answers, so that a class does
// not all ask each other. The first in line hears no such answer, and so asks
// everyone, which opens its firewall to them.
func (s *Search) Ask(now time.Duration, c Conditions) (seats []int, due bool) {
	if now < s.nextAsk {
		return nil, false
	}
	if s.coveredAt != never {
		s.asked += min(now-s.lastAsk, c.Stretch(c.askEvery()))
	}
	s.lastAsk, s.nextAsk = now, now+c.askEvery()
	switch {
	case s.Held(now, c):
		s.nextAsk = max(s.nextAsk, now+(s.heldUntil-now)/2) // whoever is waited for is busy enough
		return nil, true
	case s.Unopposed(c) && s.seats > firstCircle && now > c.Stretch(s.witnessAt+2*Silence):
		return s.askLonely(c), true
	}
	s.width = min(max(2*s.width, firstCircle+s.absent), s.seats)
	if s.width >= c.Place {
		s.coveredAt = min(s.coveredAt, now)
	}
	return firstFew(s.width), true
}

// askLonely asks a few seats, slowly, while nobody answers: see perKnock.
func (s *Search) askLonely(c Conditions) []int {
	s.nextAsk += c.askEvery()
	s.width, s.coveredAt, s.witnessed = 0, never, 0
	seats := firstFew(firstCircle)
	for range min(lonelyExtra, s.seats-firstCircle) {
		seats = append(seats, firstCircle+s.turn%(s.seats-firstCircle))
		s.turn++
	}
	return seats
}

func firstFew(n int) []int {
	indexes := make([]int, n, n+lonelyExtra)
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}

// Due returns when Ask next has something to say.
func (s *Search) Due() time.Duration { return s.nextAsk }

// Witness records that another machine has answered a question sent at a given time.
// So this peer was in touch then, and has read all that had come by then.
func (s *Search) Witness(asked time.Duration, c Conditions) {
	if asked <= s.witnessAt {
		return
	}
	if s.witnessAt >= s.coveredAt {
		s.witnessed += min(asked-s.witnessAt, c.Stretch(c.askEvery()))
	}
	s.witnessAt = asked
}

// Hold records word of someone worth waiting for, which voids the evidence so far.
func (s *Search) Hold(until time.Duration) {
	s.heldUntil = max(s.heldUntil, until)
	s.width, s.coveredAt, s.asked, s.witnessed = 0, never, 0, 0
}

// Held reports that someone is still being waited for.
func (s *Search) Held(now time.Duration, c Conditions) bool {
	return s.heldUntil != 0 && now < c.Stretch(s.heldUntil)
}

// Release ends a hold, whose reason has turned out to be out of date.
func (s *Search) Release() { s.heldUntil, s.nextAsk = 0, 0 }

// Unopposed reports that nobody worth waiting for has answered. That is enough
// only for a peer which has no other machine to hear.
func (s *Search) Unopposed(c Conditions) bool { return s.asked >= c.Stretch(askFor) }

// Proven reports that the same holds while other machines have answered, and has
// held for some time more.
func (s *Search) Proven(c Conditions, more time.Duration) bool {
	return s.witnessed >= c.Stretch(askFor+more)
}

// Heard reports that every earlier seat has had its chances, by the clock alone.
func (s *Search) Heard(now time.Duration) bool { return now-askFor >= s.coveredAt }
