package rules

import (
	"time"

	"maze/session/internal/state"
)

const (
	// thinksAfter is how long a holder with energy stands, unprotected, before that counts as
	// thinking. So stopping is no way to dodge a rival.
	thinksAfter = time.Second
	// shelterFor is how long a holder may think in safety.
	shelterFor = 18 * time.Second
)

// shelterThinkers makes a hold safe while its holder has stopped to think, and for safeFor after
// they run again. To be sheltered once more they must first be open to a rival's touch, or
// use up their energy.
func (u *umpire) shelterThinkers(now time.Duration) {
	round := u.game.Round()
	for _, old := range u.holds.all {
		track := u.game.Track(old.Seat)
		if track == nil {
			continue
		}
		h, stepped := old, round.PlayTime(track.LastStep)
		spent := u.game.Runner(h.Seat).Energy == 0
		switch {
		case h.Thinking() && (stepped > h.Stopped || !u.game.Metered()):
			h.Stopped, h.Sheltered = 0, min(h.Sheltered, now+safeFor)
		case !h.Thinking() && u.game.Metered() && (spent || now-max(stepped, exposedFrom(h)) >= thinksAfter):
			h.Stopped, h.Sheltered = max(stepped, now), now+shelterFor
		}
		if h != old {
			u.holds.drop(func(other state.Hold) bool { return other == old })
			u.holds.add(h)
		}
	}
}

// exposedFrom returns the play time from which a hold can be taken.
func exposedFrom(h state.Hold) time.Duration { return max(h.Since+safeFor, h.Sheltered) }

// isResting reports that a holder is thinking, or has no energy to do anything else.
func isResting(s *state.State, h state.Hold) bool {
	return h.Thinking() || s.Metered() && s.Runner(h.Seat).Energy == 0
}
