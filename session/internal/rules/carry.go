package rules

import (
	"math/rand/v2"
	"time"

	"maze/session/internal/judge"
	"maze/session/internal/state"
	"maze/session/view"
)

// Carry scores a pigeon only at its carrier's loft. The carrier is slower, and a
// rival's touch takes the bird.
type Carry struct{ Classic }

// LoftOf returns where a seat must carry a pigeon to. It follows from the round's
// id, so every peer knows it, on both sides of a split.
func LoftOf(s *state.State, seat state.Seat) view.Loft {
	loft := view.Loft{Team: seat.Team}
	if seat.Team == 0 {
		loft.Seat = seat.ID
	}
	draw := rand.NewPCG(uint64(s.Round().ID), uint64(loft.Seat)+uint64(loft.Team)).Uint64()
	loft.At = s.Map().Cell(int(draw % uint64(s.Map().Floor())))
	return loft
}

func (m Carry) flock(s *state.State) int { return m.Classic.flock(s) - len(s.Holds()) }

func (Carry) holderPace() time.Duration { return 125 }

func (Carry) caught(u *umpire, c catch) {
	if !c.shared {
		u.holds.add(state.Hold{Seat: c.seat, Pigeon: c.pigeon.ID, Since: c.at})
	}
}

func (Carry) judge(u *umpire, from, to time.Duration) {
	u.holds.drop(func(h state.Hold) bool { return u.hasGone(h) || u.game.Scores().Caught(h.Pigeon) })
	for _, h := range u.holds.all {
		loft := LoftOf(u.game, u.game.Seat(h.Seat)).At
		homeAt, home := judge.Reach(&u.game.Track(h.Seat).Trail, loft, max(u.reopened(from), h.Since), to)
		if taken, robbed := u.taker(h, from, to); robbed && (!home || taken.Since < homeAt) {
			u.holds.pass(h, taken, to)
		} else if home {
			u.award(h.Seat, h.Pigeon, loft)
			u.holds.drop(func(other state.Hold) bool { return other == h })
		}
	}
}
