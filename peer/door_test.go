package peer

import (
	"testing"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

func dead(uint64) bool { return false }

func crowdedDoor() door {
	var class []*roster.Member
	for seat := range uint64(100) {
		class = append(class, &roster.Member{Member: wire.Member{Seat: seat}})
	}
	return newDoor(class)
}

func TestADoorCallsTheNextSeatAsEachComesThrough(t *testing.T) {
	d := crowdedDoor()
	first, meanwhile := d.call(0, dead), d.call(time.Millisecond, dead)

	d.pass(time.Millisecond, 7)
	next := d.call(time.Millisecond, dead)

	if len(first) != doorWidth || len(meanwhile) != 0 || len(next) != 1 || d.holds(doorWidth) || !d.holds(doorWidth+1) {
		t.Errorf("it called %d, %d and %d", len(first), len(meanwhile), len(next))
	}
}

func TestSeatsThatNeverComeDoNotBlockADoor(t *testing.T) {
	d := crowdedDoor()
	d.call(0, dead)

	if next := d.call(election.Recent, dead); len(next) != doorWidth {
		t.Errorf("it called %d", len(next))
	}
}

func TestSeatsThatAreAliveButSlowKeepTheirPlaceAtADoor(t *testing.T) {
	d := crowdedDoor()
	d.call(0, dead)

	if next := d.call(election.Recent, func(seat uint64) bool { return seat > 0 }); len(next) != 1 {
		t.Errorf("it called %d", len(next))
	}
}

func TestAHostAsksForPatienceOnlyWhileItTakesInACrowd(t *testing.T) {
	r := newRoom(1, 50, false)
	r.pass(2 * time.Second)
	last := r.peers[49].node
	before := last.timeout

	r.peers[0].Crash()
	r.wantHost(t, time.Second, 49, is(1))
	during := last.timeout
	r.pass(2 * time.Second)

	if before != election.Silence || during != 800*time.Millisecond || last.timeout != election.Silence {
		t.Errorf("the timeout went from %v to %v and then %v", before, during, last.timeout)
	}
}

func TestALargeClassMovesToOneNewHost(t *testing.T) {
	r := newRoom(1, 100, false)
	r.pass(time.Second)

	r.peers[0].Crash()

	r.wantHost(t, time.Second, 99, is(1))
	if len(r.reigns) != 2 {
		t.Errorf("%d took over", len(r.reigns)-1)
	}
}
