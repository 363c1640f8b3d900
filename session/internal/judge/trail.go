package judge

import (
	"time"

	"maze/maps"
	"maze/session/internal/pigeon"
)

const (
	// memory is how much of the past a trail keeps: the 3 s of steps that a
	// client resends to a new host, and the time to find that host.
	memory = 4 * time.Second
	// maxVisits bounds a trail whatever its stamps. Memory at the fastest pace is 54.
	maxVisits = 128
)

// A Trail is where one runner has lately been. The zero value has been nowhere,
// and touches nothing.
type Trail struct {
	visits []pigeon.Move // in strict order of time
}

// Add records a step into cell. A stamp that is not after the last, as from a
// corrected clock, counts as just after it.
func (t *Trail) Add(stamp time.Duration, cell maps.Point) {
	if n := len(t.visits); n > 0 {
		stamp = max(stamp, t.visits[n-1].At+1)
	}
	if len(t.visits) == cap(t.visits) || len(t.visits) == maxVisits {
		old := max(t.index(stamp-memory), len(t.visits)-maxVisits+1)
		t.visits = append(t.visits[:0], t.visits[old:]...)
	}
	t.visits = append(t.visits, pigeon.Move{At: stamp, Cell: cell})
}

// Reset forgets the past, and puts the runner in cell from stamp on.
func (t *Trail) Reset(stamp time.Duration, cell maps.Point) {
	t.visits = append(t.visits[:0], pigeon.Move{At: stamp, Cell: cell})
}

// At returns the runner's cell at time at, or the oldest known if that is later.
func (t *Trail) At(at time.Duration) maps.Point {
	if len(t.visits) == 0 {
		return maps.Point{}
	}
	return t.visits[t.index(at)].Cell
}

// movedSince reports that the runner has taken a step at or after a time. Being
// placed is no step.
func (t *Trail) movedSince(at time.Duration) bool {
	return len(t.visits) > 1 && t.visits[len(t.visits)-1].At >= at
}

// index returns the last visit begun by at, or the first if there is none.
func (t *Trail) index(at time.Duration) int {
	// Most questions are about the last step or two.
	for i := len(t.visits) - 1; i > 0; i-- {
		if t.visits[i].At <= at {
			return i
		}
	}
	return 0
}
