package peer

import (
	"testing"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

func crowdedDoor() door {
	var class []*roster.Member
	for seat := range uint64(100) {
		class = append(class, &roster.Member{Member: wire.Member{Seat: seat}})
	}
	return newDoor(class)
}

func TestADoorCallsTheNextSeatAsEachComesThrough(t *testing.T) {
	d := crowdedDoor()
	first, meanwhile := d.call(0), d.call(time.Millisecond)

	d.pass(time.Millisecond, 7)
	next := d.call(time.Millisecond)

	if len(first) != doorWidth || len(meanwhile) != 0 || len(next) != 1 || d.holds(doorWidth) || !d.holds(doorWidth+1) {
		t.Errorf("it called %d, %d and %d", len(first), len(meanwhile), len(next))
	}
}

func TestSeatsThatNeverComeDoNotBlockADoor(t *testing.T) {
	d := crowdedDoor()
	d.call(0)

	if next := d.call(election.Recent); len(next) != doorWidth {
		t.Errorf("it called %d", len(next))
	}
}

func TestALargeClassMovesToOneNewHost(t *testing.T) {
	r := newRoom(1, 100, false)

	r.peers[0].Crash()

	r.wantHost(t, time.Second, 99, is(1))
	if len(r.reigns) != 2 {
		t.Errorf("%d took over", len(r.reigns)-1)
	}
}
