package rules

import (
	"cmp"
	"time"

	"maze/session/internal/judge"
	"maze/session/internal/state"
)

// firstPointAfter is the part of a round in which everyone is on their own.
const firstPointAfter = 1.0 / 4

// needsFirstPoint reports that a runner has played for a while without scoring. Until
// they do, pigeons appear near them and do not fear them. That is worth one point at
// most, so nobody gains by waiting for it.
func needsFirstPoint(round state.Round, runner judge.Contender, now time.Duration) bool {
	return runner.Score <= 0 && runner.Active(now) && float64(now) >= firstPointAfter*float64(cmp.Or(round.Length, endlessRound))
}
