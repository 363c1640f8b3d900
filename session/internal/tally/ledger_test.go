package tally

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"testing"

	"maze/session/view"
)

// lessonOf returns so many rounds of a class of 30, in which some are away.
func lessonOf(rounds int, rng *rand.Rand) (all []Summary) {
	for number := 1; number <= rounds; number++ {
		s := Summary{view.RoundID(1000 + number), number, map[view.Seat]int{}}
		for range 28 {
			s.Scores[view.Seat(1+rng.IntN(30))] = rng.IntN(20)
		}
		all = append(all, s)
	}
	return all
}

func ledgerOf(summaries ...Summary) *Ledger {
	l := &Ledger{}
	for _, s := range summaries {
		l.Merge(&Ledger{[]Summary{s}})
	}
	return l
}

func TestLedgersMergeAlikeInAnyOrderAndHoweverOften(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		rounds := lessonOf(12, rng)
		var shuffled []Summary
		for _, i := range append(rng.Perm(len(rounds)), rng.Perm(len(rounds)/2)...) {
			shuffled = append(shuffled, rounds[i])
		}

		if !bytes.Equal(ledgerOf(rounds...).Pack(), ledgerOf(shuffled...).Pack()) {
			t.Errorf("seed %d gives two ledgers", seed)
		}
	}
}

func TestTotalsLoseNoPointHoweverLongTheLesson(t *testing.T) {
	rounds := lessonOf(1000, rand.New(rand.NewPCG(1, 0)))

	l, err := UnpackLedger(ledgerOf(rounds...).Pack())

	if err != nil || len(l.Summaries()) == len(rounds) || !maps.Equal(l.Totals(), sum(rounds)) {
		t.Errorf("got %v (%v), want %v from fewer summaries", l.Totals(), err, sum(rounds))
	}
}
