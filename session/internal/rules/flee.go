package rules

import (
	"math/rand/v2"
	"slices"
	"time"

	"maze/session/internal/state"
	"maze/session/internal/tally"
)

// Flee makes some players the pigeons. They score for staying free, and whoever
// catches one takes its place.
type Flee struct{ Classic }

const (
	// Each turn, one player in playersPerFugitive becomes a pigeon. So everyone has
	// had a turn within a minute, and two friends cannot keep one between them.
	playersPerFugitive = 5
	turnLength         = 12 * time.Second
	// pointEvery divides turnLength, so a turn begins with a point.
	pointEvery = 2 * time.Second
	// A catch earns a point too, if the pigeon had been free for worthCatching.
	worthCatching = 2 * pointEvery
)

func (Flee) flock(*state.State) int { return 0 }

func (Flee) holderPace() time.Duration { return 115 }

func (Flee) judge(u *umpire, from, to time.Duration) {
	newTurn := from == 0 || from/turnLength != to/turnLength
	if u.game.Round().Length == to {
		return // the round is over, and no turn begins
	}
	u.holds.drop(func(h state.Hold) bool { return newTurn || u.hasGone(h) })
	for _, h := range u.holds.all {
		if taken, caught := u.taker(h, from, to); caught {
			u.holds.pass(h, taken, to)
			if to-h.Since >= worthCatching {
				u.score(taken.Seat, tally.Pigeon(to/pointEvery+1))
			}
		}
	}
	dealTurns(u, to)
	if !newTurn && from/pointEvery == to/pointEvery {
		return
	}
	// A point is named by its moment, so both sides of a split give the same one.
	// None is given for the safe time after a catch, which friends could trade, or for thinking.
	for _, h := range u.holds.all {
		if (newTurn || to >= h.Since+safeFor) && !isResting(u.game, h) {
			u.score(h.Seat, tally.Pigeon(to/pointEvery+1))
		}
	}
}

// dealTurns makes pigeons of players until there are enough. They come in rotation,
// except that those with no point come first, and those who have not moved lately last.
func dealTurns(u *umpire, now time.Duration) {
	f := u.contenders()
	players := len(f.seats)
	wanted := min((players+playersPerFugitive-1)/playersPerFugitive, players-1)
	if len(u.holds.all) >= wanted {
		return
	}
	urgency := func(i int) int {
		switch c := f.contenders[i]; {
		case !c.Active(now):
			return 0
		case c.Score > 0:
			return 1
		}
		return 2
	}
	queue := rand.New(rand.NewPCG(uint64(u.game.Round().ID), 0)).Perm(players)
	next := int(now/turnLength) * wanted % players
	queue = slices.Concat(queue[next:], queue[:next])
	slices.SortStableFunc(queue, func(i, j int) int { return urgency(j) - urgency(i) })
	for _, i := range queue {
		if len(u.holds.all) < wanted && !u.holds.has(f.seats[i]) {
			u.holds.add(state.Hold{Seat: f.seats[i], Since: now})
		}
	}
}
