package rules

import (
	"time"

	"maze/maps"
	"maze/session/internal/run"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// stepSlack lets a step stand that was taken before its runner could have
	// heard of a pause or the end of the round. It catches nothing.
	stepSlack = 400 * time.Millisecond
	// maxCatchUp bounds the steps that a host takes on trust, having missed them.
	// After more than shortCatchUp, a runner catches nothing for pounceGuard.
	maxCatchUp   = 64
	shortCatchUp = 4
	pounceGuard  = 500 * time.Millisecond
)

// A Command is what a player sends the host: a Move, a Touch or an Order.
type Command interface {
	decideFor(st *step, from state.Seat, stamp time.Duration)
}

// Sent is a command as it reaches the host, with the game time that it was given at.
type Sent struct {
	From    view.Seat
	Stamp   time.Duration
	Command Command
}

func (in Sent) decide(st *step) {
	if from := st.game.Seat(in.From); from.Active() {
		in.Command.decideFor(st, from, in.Stamp)
	}
}

// A Move is one step of a runner, or with no direction, word that it is standing.
type Move struct {
	Stage uint16
	// From lets a host that has missed some steps, as a new one has, pick up
	// where the runner really is.
	From      maps.Point
	Direction maps.Direction
	Heading   maps.Direction // where it will go next, for others to draw
}

// decideFor checks the move against the walls, the pace and the energy.
func (m Move) decideFor(st *step, seat state.Seat, stamp time.Duration) {
	round, track := st.game.Round(), st.game.Track(seat.ID)
	if track == nil || m.Stage != round.Stage {
		return
	}
	if m.Direction != maps.None && st.game.Metered() && st.game.Runner(seat.ID).Energy == 0 {
		return
	}
	pace := track.Pace
	if m.Direction != maps.None && (!round.AllowsStep(stamp, stepSlack) || !pace.Allow(max(st.at.Now, stamp), stamp, PaceOf(st.game, seat.ID, stamp))) {
		return
	}
	from := st.game.Runner(seat.ID).At
	if m.From != from && couldHaveWalked(st, track, from, m.From, stamp) {
		if from.Distance(m.From) > shortCatchUp {
			st.emit(state.RunnerJumped{Seat: seat.ID, Cell: m.From, Lands: round.PlayTime(stamp) + pounceGuard})
		}
		from = m.From
	}
	to, _ := run.Move(st.game.Map(), from, m.Direction)
	st.emit(state.RunnerStepped{Seat: seat.ID, To: to, Heading: m.Heading, At: stamp, Pace: pace})
}

// couldHaveWalked reports whether a runner could have got from the cell that the
// host knows to the one that it claims, by steps that went to another host.
func couldHaveWalked(st *step, track *state.Track, known, claimed maps.Point, stamp time.Duration) bool {
	reach := min(int((stamp-track.LastStep)/st.game.Round().Pace()), maxCatchUp)
	if !track.Unsure || known.Distance(claimed) > reach {
		return false
	}
	st.search.Spread(st.game.Map(), reach, known)
	_, reached := st.search.Steps(claimed)
	return reached
}
