package tournament

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEveryoneHasTheirGamesAndNeverMeetsThemself(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		players, games := 2+rng.IntN(40), 1+rng.IntN(25)
		played := make([]int, players)

		for _, f := range schedule(players, games, sizeFor(players, 0), seed) {
			if distinct := slices.Compact(slices.Sorted(slices.Values(f.players))); len(distinct) < max(2, len(f.players)) {
				t.Fatalf("seed %d has the match %v", seed, f.players)
			}
			for _, player := range f.players {
				played[player]++
			}
		}

		if slices.Min(played) != games || slices.Max(played) != games {
			t.Errorf("seed %d: want %d games each, got %v", seed, games, played)
		}
	}
}

func TestEveryoneHasEachStartOfEachMazeOnce(t *testing.T) {
	type turn struct{ set, start, player int }
	const players, games = 7, 20
	had := map[turn]bool{}

	for _, f := range schedule(players, games, tableSize, 1) {
		for start, player := range f.players {
			had[turn{f.set, start, player}] = true
		}
	}

	if len(had) != players*games {
		t.Errorf("there were %d different turns, want %d", len(had), players*games)
	}
}
