package tally

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"time"

	"maze/session/view"
)

// someTally draws from few rounds, seats and pigeons, so that two overlap.
func someTally(rng *rand.Rand) *Tally {
	t := &Tally{}
	for range rng.IntN(30) {
		id := rng.IntN(3)
		r := t.Open(Heading{ID: view.RoundID(id), Number: id, Over: rng.IntN(9) == 0, Ended: time.Duration(rng.IntN(9)) * time.Second})
		r.Award(r.Enter(view.Seat(rng.IntN(4)), 0), Pigeon(rng.IntN(3))<<32|Pigeon(rng.IntN(5)))
	}
	return t
}

func merged(parts ...*Tally) *Tally {
	t := &Tally{}
	for _, part := range parts {
		t.Merge(part)
	}
	return t
}

func forSeeds(t *testing.T, same func(a, b, c *Tally) (got, want *Tally)) {
	t.Helper()
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		if got, want := same(someTally(rng), someTally(rng), someTally(rng)); !bytes.Equal(got.Pack(), want.Pack()) {
			t.Fatalf("seed %d: got %x, want %x", seed, got.Pack(), want.Pack())
		}
	}
}

func TestMergingGivesOneResultInAnyOrderAndWithRepeats(t *testing.T) {
	forSeeds(t, func(a, b, c *Tally) (got, want *Tally) { return merged(c, merged(b, a), c, a), merged(a, b, c) })
}

func TestWhatIsMissingBringsACopyUpToDate(t *testing.T) {
	forSeeds(t, func(a, b, _ *Tally) (got, want *Tally) {
		return merged(a, a.Missing(b)), merged(a, b)
	})
}

func TestNothingIsMissingAfterAMerge(t *testing.T) {
	forSeeds(t, func(a, b, _ *Tally) (got, want *Tally) { return merged(a, b).Missing(b), &Tally{} })
}

func TestATallySurvivesPacking(t *testing.T) {
	forSeeds(t, func(a, _, _ *Tally) (got, want *Tally) {
		got, err := Unpack(a.Pack())
		if err != nil {
			t.Fatal(err)
		}
		return got, a
	})
}

func TestPruningKeepsTheNewestRoundsAndTheCurrentOne(t *testing.T) {
	all := &Tally{}
	for n := range 20 {
		all.Open(Heading{ID: view.RoundID(n), Number: n})
	}

	all.Prune(3)

	if rounds := all.Rounds(); len(rounds) != MaxRounds+1 || rounds[0].ID != 3 || rounds[1].ID != 20-MaxRounds {
		t.Errorf("%d rounds are left, from %d and %d", len(rounds), rounds[0].ID, rounds[1].ID)
	}
}
