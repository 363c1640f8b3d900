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
	return at < exposedFrom(hold) || hold.Pigeon != 0 && s.Scores().Entry(hold.Seat).Score() == 0
}

// Rivals reports that two seats may take holds from each other.
func Rivals(a, b state.Seat) bool { return a.ID != b.ID && (a.Team == 0 || a.Team != b.Team) }

// holds are the holds as one step has left them so far.
type holds struct {
	all     []state.Hold
	changed bool
}

func (hs *holds) has(seat view.Seat) bool {
	return slices.ContainsFunc(hs.all, func(h state.Hold) bool { return h.Seat == seat })
}

func (hs *holds) add(h state.Hold) { hs.all, hs.changed = append(slices.Clip(hs.all), h), true }

func (hs *holds) drop(unwanted func(state.Hold) bool) {
	if slices.ContainsFunc(hs.all, unwanted) {
		hs.all, hs.changed = slices.DeleteFunc(slices.Clone(hs.all), unwanted), true
	}
}

// pass gives one runner's hold to another, from now on.
func (hs *holds) pass(old, taken state.Hold, now time.Duration) {
	taken.Since = now
	hs.drop(func(h state.Hold) bool { return h == old })
	hs.add(taken)
}

// hasGone reports that a holder is out of touch, and so cannot keep a hold.
func (u *umpire) hasGone(h state.Hold) bool {
	return u.game.Track(h.Seat) == nil || !u.game.Member(h.Seat).HeardWithin(ghostAfter, u.at.Now)
}

// reopened returns from when to look for meetings. Steps that came late are judged
// late, for both sides, so nobody slips past a rival by lagging.
func (u *umpire) reopened(from time.Duration) time.Duration {
	return from - min(u.game.Lateness(), stallLimit)
}

// taker returns the hold that the first rival to touch its holder in (from, to] gets.
// Both are where their steps' stamps put them, so hosting is no advantage.
func (u *umpire) taker(h state.Hold, from, to time.Duration) (taken state.Hold, ok bool) {
	if Safe(u.game, h, to) {
		return taken, false
	}
	f, holder, trail := u.contenders(), u.game.Seat(h.Seat), &u.game.Track(h.Seat).Trail
	from, best := max(u.reopened(from), exposedFrom(h)), 0
	for i, rival := range f.contenders {
		at, met := judge.Meet(rival.Trail, trail, from, to)
		if !met || !Rivals(holder, u.game.Seat(f.seats[i])) || u.holds.has(f.seats[i]) {
			continue
		}
		if !ok || at < taken.Since || at == taken.Since && rival.Score < f.contenders[best].Score {
			taken, best, ok = state.Hold{Seat: f.seats[i], Pigeon: h.Pigeon, Since: at}, i, true
		}
	}
	return taken, ok
}
