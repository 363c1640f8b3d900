package peer

import (
	"maps"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/roster"
)

const (
	// A class of fewer than crowd seats comes in all at once.
	crowd = 32
	// doorWidth is how many of a crowd may be at their handshake at once. More would
	// only make each slower, and hold up the states of those who are in.
	doorWidth = 16
)

// A door lets a new host's class in at the rate that the host can take it. It calls
// a few seats at a time, and the next as each comes through. The rest are told to wait.
type door struct {
	width     int
	queue     []*roster.Member
	called    map[uint64]time.Duration // and when
	expected  map[uint64]bool          // those that have yet to come
	busyUntil time.Duration
}

func newDoor(class []*roster.Member) door {
	d := door{width: doorWidth, queue: class, called: map[uint64]time.Duration{}, expected: map[uint64]bool{}}
	if len(class) < crowd {
		d.width = crowd
	}
	for _, m := range class {
		d.expected[m.Seat] = true
	}
	return d
}

// call returns the seats whose turn has come. One that is known to be alive keeps its
// place for longer.
func (d *door) call(now time.Duration, alive func(seat uint64) bool) []*roster.Member {
	if len(d.queue) == 0 {
		return nil
	}
	maps.DeleteFunc(d.called, func(seat uint64, at time.Duration) bool {
		return now-at >= LagAfter || now-at >= election.Recent && !alive(seat)
	})
	next := d.queue[:min(d.width-len(d.called), len(d.queue))]
	d.queue = d.queue[len(next):]
	for _, m := range next {
		d.called[m.Seat] = now
	}
	return next
}

// pass records a seat's handshake.
func (d *door) pass(now time.Duration, seat uint64) {
	if d.expected[seat] {
		d.busyUntil = now + LagAfter
	}
	delete(d.expected, seat)
	delete(d.called, seat)
}

// holds reports that a seat has yet to be called.
func (d *door) holds(seat uint64) bool {
	return d.expected[seat] && slices.ContainsFunc(d.queue, func(m *roster.Member) bool { return m.Seat == seat })
}

// busy reports that a crowd is still coming in, so that it is too soon to judge the host.
func (d *door) busy(now time.Duration) bool {
	return len(d.queue) > 0 || len(d.expected) >= doorWidth && now < d.busyUntil
}
