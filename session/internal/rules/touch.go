package rules

import (
	"time"

	"maze/maps"
	"maze/session/internal/judge"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// stallLimit is how late a touch may come, and how old the plan that it was
	// made on: a stall of a second, and the resend after it. It is also the most
	// that a client can gain by feigning one.
	stallLimit = 1250 * time.Millisecond
	// newsDelay is how long after a catch a good link may still show the pigeon.
	newsDelay = judge.RewindLimit + 150*time.Millisecond
)

// A Touch is a player's word that their screen showed them meeting a pigeon. On
// a good link the judge finds that by itself. After a stall the steps come too late
// for it, or the screen had a plan that the host has since changed.
type Touch struct {
	Stage  uint16
	Pigeon uint32        // its number
	At     time.Duration // play time
}

// decideFor lets the touch count if the runner's steps meet a plan that its screen
// may have held. A rival who was given the pigeon meanwhile keeps their point.
func (t Touch) decideFor(st *step, seat state.Seat, stamp time.Duration) {
	round, track := st.game.Round(), st.game.Track(seat.ID)
	timely := st.at.Now-stamp <= stallLimit && t.At <= round.PlayTime(stamp) && t.At >= round.PlayTime(stamp-newsDelay)
	if _, holding := st.game.Hold(seat.ID); track == nil || t.Stage != round.Stage || !timely || holding || Frozen(st.game, st.at) {
		return
	}
	flown, flying := st.game.Pigeon(t.Pigeon)
	cell, touched := t.meets(track, flown)
	judgeWillSee := t.At > st.game.Judged()
	if touched && judgeWillSee {
		return
	}
	var goneAt time.Duration
	for _, f := range st.game.Flights() {
		if f.ID.Number() == t.Pigeon {
			flown.ID, goneAt = f.ID, f.Until
			if !touched && f.Until+judge.RewindLimit >= t.At-stallLimit {
				cell, touched = t.meets(track, f.Pigeon)
			}
		}
	}
	outrun := !flying && judgeWillSee && t.At-goneAt <= newsDelay
	if touched && !outrun && !st.game.Scores().Entry(seat.ID).Has(flown.ID) {
		u := umpireOf(st)
		st.mode().caught(u, catch{seat: seat.ID, pigeon: flown, cell: cell, at: t.At, shared: !flying})
		u.emitHolds()
	}
}

func (t Touch) meets(track *state.Track, p state.Pigeon) (cell maps.Point, ok bool) {
	_, cell, ok = judge.Touch(&track.Trail, &p.Plan, t.At-time.Millisecond, t.At+time.Millisecond)
	return cell, ok
}

// A catch is a touch that counts.
type catch struct {
	seat   view.Seat
	pigeon state.Pigeon
	cell   maps.Point
	at     time.Duration // play time
	shared bool          // the pigeon had gone already
}
