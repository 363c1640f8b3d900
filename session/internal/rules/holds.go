package rules

import (
	"slices"
	"time"

	"maze/session/internal/judge"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// safeFor is how long a new hold cannot be taken, so that two runners can part.
	safeFor = 1500 * time.Millisecond
	// slowAfter is when a new holder slows down. Every screen knows of the hold by
	// then, so a slow link does not lengthen the head start.
	slowAfter = 600 * time.Millisecond
)

// PaceOf returns the time that a seat's runner takes for a step, at a game time.
func PaceOf(s *state.State, seat view.Seat, at time.Duration) time.Duration {
	round := s.Round()
	if hold, holding := s.Hold(seat); holding && round.PlayTime(at) >= hold.Since+slowAfter {
		return round.Pace() * modes[round.Mode].holderPace() / 100
	}
	return round.Pace()
}

// Safe reports that a hold cannot be taken at a play time. Nobody is robbed of the
// pigeon that would be their first point.
func Safe(s *state.State, hold state.Hold, at time.Duration) bool {
	return at < hold.Since+safeFor || hold.Pigeon != 0 && s.Scores().Entry(hold.Seat).Score() == 0
}

// Rivals reports that two seats may take holds from each other.
func Rivals(a, b state.Seat) bool { return a.ID != b.ID && (a.Team == 0 || a.Team != b.Team) }

// holds returns the holds as this step has left them so far.
func (st *step) holds() []state.Hold {
	if st.newHolds != nil {
		return *st.newHolds
	}
	return st.game.Holds()
}

func (st *step) isHolding(seat view.Seat) bool {
	return slices.ContainsFunc(st.holds(), func(h state.Hold) bool { return h.Seat == seat })
}

func (st *step) addHold(h state.Hold) { st.newHolds = new(append(slices.Clip(st.holds()), h)) }

func (st *step) dropHolds(drop func(state.Hold) bool) {
	if slices.ContainsFunc(st.holds(), drop) {
		st.newHolds = new(slices.DeleteFunc(slices.Clone(st.holds()), drop))
	}
}

func (st *step) emitHolds() {
	if st.newHolds != nil {
		st.emit(state.HoldsChanged{Holds: *st.newHolds})
	}
}

// hasGone reports that a holder is out of touch, and so cannot keep a hold.
func (st *step) hasGone(h state.Hold) bool {
	return st.game.Track(h.Seat) == nil || !st.game.Member(h.Seat).HeardWithin(ghostAfter, st.at.Now)
}

// reopened returns from when to look for meetings. Steps that came late are judged
// late, for both sides, so nobody slips past a rival by lagging.
func (st *step) reopened(from time.Duration) time.Duration {
	return from - min(st.game.Lateness(), stallLimit)
}

// taker returns the hold that the first rival to touch its holder in (from, to] gets.
// Both are where their steps' stamps put them, so hosting is no advantage.
func (st *step) taker(h state.Hold, from, to time.Duration) (taken state.Hold, ok bool) {
	if Safe(st.game, h, to) {
		return taken, false
	}
	f, holder, trail := st.contenders(), st.game.Seat(h.Seat), &st.game.Track(h.Seat).Trail
	from, best := max(st.reopened(from), h.Since+safeFor), 0
	for i, rival := range f.contenders {
		at, met := judge.Meet(rival.Trail, trail, from, to)
		if !met || !Rivals(holder, st.game.Seat(f.seats[i])) || st.isHolding(f.seats[i]) {
			continue
		}
		if !ok || at < taken.Since || at == taken.Since && rival.Score < f.contenders[best].Score {
			taken, best, ok = state.Hold{Seat: f.seats[i], Pigeon: h.Pigeon, Since: at}, i, true
		}
	}
	return taken, ok
}

// passHold gives one runner's hold to another, from now on.
func (st *step) passHold(old, taken state.Hold, now time.Duration) {
	taken.Since = now
	st.dropHolds(func(h state.Hold) bool { return h == old })
	st.addHold(taken)
}
