package election

import (
	"slices"
	"testing"
	"time"
)

const ms = time.Millisecond

// line returns a line of seats, of which the first so many are not here.
func line(seats, absent int) []bool {
	return append(make([]bool, absent), slices.Repeat([]bool{true}, seats-absent)...)
}

// provenAt returns when a seeker may take over, if a later seat answers each question at
// once. It is paused, or deaf, at some times; and at others an earlier seat answers too.
func provenAt(c Conditions, paused, deaf, opposed func(time.Duration) bool) (now time.Duration) {
	for s := NewSearch(0, line(c.Seats, 0), c); now < time.Minute; now += ms {
		if paused(now) {
			continue
		}
		if _, asked := s.Ask(now, c); asked && !deaf(now) {
			s.Witness(now, c)
			if opposed(now) {
				s.Hold(now + c.ForEarlierSeat())
			}
		}
		if s.Proven(c, 0) {
			break
		}
	}
	return now
}

func TestWhenASeekerMayTakeOver(t *testing.T) {
	no := func(time.Duration) bool { return false }
	during := func(from, to time.Duration) func(time.Duration) bool {
		return func(now time.Duration) bool { return now >= from && now < to }
	}
	starved := func(now time.Duration) bool { return now%(300*ms) >= 10*ms }
	second := Conditions{Seats: 30, Place: 1}
	for name, c := range map[string]struct{ got, want time.Duration }{
		"after three chances":                    {provenAt(second, no, no, no), 151 * ms},
		"later, from far down the line":          {provenAt(Conditions{Seats: 30, Place: 20}, no, no, no), 320 * ms},
		"later, where answers are slow":          {provenAt(Conditions{Seats: 30, Place: 1, Slack: 200 * ms}, no, no, no), 351 * ms},
		"a pause is one chance, however long":    {provenAt(second, during(10*ms, 800*ms), no, no), 900 * ms},
		"so is a stall":                          {provenAt(second, no, during(10*ms, 800*ms), no), 901 * ms},
		"pause after pause does not put it off":  {provenAt(second, starved, no, no), 900 * ms},
		"only once an earlier seat has gone":     {provenAt(second, no, no, during(0, time.Second)), 1251 * ms},
		"never, while nobody witnesses the rest": {provenAt(second, no, during(0, time.Hour), no), time.Minute},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestASeekerThatHearsNobodyAsksFewSeatsButEachInTurn(t *testing.T) {
	c := Conditions{Seats: 30, Place: 10}
	s, asked, questions := NewSearch(0, line(c.Seats, 0), c), map[int]bool{}, 0

	for now := time.Duration(0); now < 4*time.Second; now += ms {
		if seats, _ := s.Ask(now, c); now >= 2*time.Second {
			for _, seat := range seats {
				asked[seat] = true
				questions++
			}
		}
	}

	if len(asked) != c.Seats || questions > int(2*time.Second/perKnock) {
		t.Errorf("it asked %d seats %d questions in 2 s", len(asked), questions)
	}
}

func TestTheFirstCircleReachesPastSeatsThatHaveGone(t *testing.T) {
	c := Conditions{Seats: 30, Place: 9}
	s := NewSearch(0, line(c.Seats, 9), c)

	seats, _ := s.Ask(s.Due(), c)

	if len(seats) != 9+firstCircle {
		t.Errorf("it asked %v", seats)
	}
}
