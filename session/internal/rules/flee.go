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

func (Flee) judge(st *step, from, to time.Duration) {
	newTurn := from == 0 || from/turnLength != to/turnLength
	if st.game.Round().Length == to {
		return // the round is over, and no turn begins
	}
	st.dropHolds(func(h state.Hold) bool { return newTurn || st.hasGone(h) })
	for _, h := range st.holds() {
		if taken, caught := st.taker(h, from, to); caught {
			st.passHold(h, taken, to)
			if to-h.Since >= worthCatching {
				st.score(taken.Seat, tally.Pigeon(to/pointEvery+1))
			}
		}
	}
	st.dealTurns(to)
	if !newTurn && from/pointEvery == to/pointEvery {
		return
	}
	// A point is named by its moment, so both sides of a split give the same one.
	// None is given for the safe time after a catch, which friends could trade.
	for _, h := range st.holds() {
		if newTurn || !Safe(st.game, h, to) {
			st.score(h.Seat, tally.Pigeon(to/pointEvery+1))
		}
	}
}

// dealTurns makes pigeons of players until there are enough. They come in rotation,
// except that those with no point come first, and those who have not moved lately last.
func (st *step) dealTurns(now time.Duration) {
	f := st.contenders()
	players := len(f.seats)
	wanted := min((players+playersPerFugitive-1)/playersPerFugitive, players-1)
	if len(st.holds()) >= wanted {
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
	queue := rand.New(rand.NewPCG(uint64(st.game.Round().ID), 0)).Perm(players)
	next := int(now/turnLength) * wanted % players
	queue = slices.Concat(queue[next:], queue[:next])
	slices.SortStableFunc(queue, func(i, j int) int { return urgency(j) - urgency(i) })
	for _, i := range queue {
		if len(st.holds()) < wanted && !st.isHolding(f.seats[i]) {
			st.addHold(state.Hold{Seat: f.seats[i], Since: now})
		}
	}
}
