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
		var counters []Counter
		for range 28 {
			counters = append(counters, Counter{Seat: view.Seat(1 + rng.IntN(30)), Source: Source(1 + rng.IntN(2)), Points: rng.IntN(20)})
		}
		all = append(all, NewSummary(Heading{ID: view.RoundID(1000 + number), Number: number, Map: "park", Mode: view.Carry}, counters))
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

// caught returns a round in which seat 7 has caught some pigeons.
func caught(pigeons ...Pigeon) Summary {
	t := &Tally{}
	t.Note(Heading{ID: 1, Number: 1}, 7, 0, pigeons...)
	return t.Round(1).Summary()
}

// The first pigeons of three reigns.
const first, second, third Pigeon = 100<<32 | 1, 200<<32 | 1, 300<<32 | 1

func TestLedgersMergeAlikeInAnyOrderAndHoweverOften(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		rounds := append(lessonOf(12, rng), lessonOf(12, rng)...) // two copies of each, which differ
		var shuffled []Summary
		for _, i := range append(rng.Perm(len(rounds)), rng.Perm(len(rounds)/2)...) {
			shuffled = append(shuffled, rounds[i])
		}

		if !bytes.Equal(ledgerOf(rounds...).Pack(), ledgerOf(shuffled...).Pack()) {
			t.Errorf("seed %d gives two ledgers", seed)
		}
	}
}

func TestTwoCopiesOfARoundGiveEachPointOnce(t *testing.T) {
	whole := NewSummary(Heading{ID: 1, Number: 1}, []Counter{{Seat: 7, Source: AnySource, Points: 2}})
	for name, c := range map[string]struct {
		ours, theirs Summary
		want         int
	}{
		"theirs is older":       {caught(first, first+1, first+2), caught(first), 3},
		"theirs is newer":       {caught(first), caught(first, first+1, first+2), 3},
		"each side has a reign": {caught(first, second, second+1), caught(first, third, third+1, third+2), 6},
		"turns as the pigeon":   {caught(1, 2, 7), caught(1, 2, 13, 14), 5},
		"ours has no parts":     {whole, caught(first, first+1, second), 3},
		"and is the greater":    {whole, caught(first), 2},
	} {
		if got := ledgerOf(c.ours, c.theirs).Totals()[7]; got != c.want {
			t.Errorf("%s: got %d points, want %d", name, got, c.want)
		}
	}
}

func TestOnePointMoreIsMissingAndOneLessIsNot(t *testing.T) {
	fewer, more := ledgerOf(caught(first)), ledgerOf(caught(first, first+1))

	gained, lost := fewer.Missing(more, 2), more.Missing(fewer, 2)

	if gained.Totals()[7] != 2 || len(lost.Summaries()) != 0 {
		t.Errorf("the lower lacks %v, and the higher %v", gained.Summaries(), lost.Summaries())
	}
}

func TestTotalsLoseNoPointHoweverLongTheLesson(t *testing.T) {
	rounds := lessonOf(1000, rand.New(rand.NewPCG(1, 0)))

	l, err := UnpackLedger(ledgerOf(rounds...).Pack())

	if err != nil || len(l.Summaries()) == len(rounds) || !maps.Equal(l.Totals(), sum(rounds)) {
		t.Errorf("got %v (%v), want %v from fewer summaries", l.Totals(), err, sum(rounds))
	}
}

func TestALedgerSurvivesPacking(t *testing.T) {
	rounds := lessonOf(3, rand.New(rand.NewPCG(1, 0)))

	l, err := UnpackLedger(ledgerOf(rounds...).Pack())

	if err != nil || len(l.Summaries()) != 3 || !l.Summaries()[2].equal(rounds[2]) {
		t.Errorf("got %v (%v), want %v", l, err, rounds)
	}
}
