package client

import (
	"time"

	"maze/maps"
	"maze/session/internal/run"
	"maze/session/internal/state"
)

// maxUnacked is how long a runner goes on with no answer: about as long as a
// migration can take, and within the backlog that run.Pace allows.
const maxUnacked = 3 * time.Second

// A Prediction moves a player's own runner ahead of the host's word, and corrects
// it on the rare occasions that the host disagrees. The zero value is not on the board.
type Prediction struct {
	at      maps.Point
	placed  bool
	energy  int // as the host last had it, before the pending steps
	pending []step
	// anchor is the command that tells a new host where the runner stands. Until
	// that is acknowledged the host's word is out of date, not a correction.
	anchor uint32

	Steps, Corrections int // so far
}

type step struct {
	number    uint32
	direction maps.Direction
}

// At returns the runner's cell, or false if it is not on the board.
func (r *Prediction) At() (maps.Point, bool) { return r.at, r.placed }

// Place puts the runner in a cell, and forgets its steps so far.
func (r *Prediction) Place(own state.Runner) {
	r.at, r.energy, r.placed, r.pending, r.anchor = own.At, own.Energy, true, nil, 0
}

// Energy returns how many more steps the host will allow, in a game that is metered.
func (r *Prediction) Energy() int { return max(r.energy-len(r.pending), 0) }

// Lift takes the runner off the board.
func (r *Prediction) Lift() { r.placed = false }

// MayStep reports that the runner is not too far ahead of the host.
func (r *Prediction) MayStep(pace time.Duration) bool {
	return r.placed && time.Duration(len(r.pending))*pace < maxUnacked
}

// Step takes a step that has been sent as the command of a given number.
func (r *Prediction) Step(m *maps.Map, number uint32, d maps.Direction) {
	r.at, _ = run.Move(m, r.at, d)
	r.pending = append(r.pending, step{number, d})
	r.Steps++
}

// Anchor records the command that tells a new host where the runner stands.
func (r *Prediction) Anchor(number uint32) { r.anchor = number }

// Reconcile takes the host's word on the runner, which reflects commands up to
// acked, and replays the later steps from there.
func (r *Prediction) Reconcile(m *maps.Map, own state.Runner, acked uint32) {
	at := own.At
	r.energy = own.Energy
	for len(r.pending) > 0 && r.pending[0].number <= acked {
		r.pending = r.pending[1:]
	}
	if !r.placed || acked < r.anchor {
		return
	}
	for _, s := range r.pending {
		at, _ = run.Move(m, at, s.direction)
	}
	if at != r.at {
		r.at = at
		r.Corrections++
	}
}
