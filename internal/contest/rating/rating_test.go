package rating

import (
	"math"
	"math/rand/v2"
	"testing"
)

// race returns a match of four, in the order that the model itself would give.
func race(strengths []float64, rng *rand.Rand) []Place {
	players := rng.Perm(len(strengths))[:4]
	times := make([]float64, len(players))
	for i, player := range players {
		times[i] = rng.ExpFloat64() / math.Exp((strengths[player]-Mean)/scale)
	}
	places := make([]Place, len(players))
	for i, player := range players {
		places[i] = Place{Player: player, Rank: 1}
		for _, other := range times {
			if other < times[i] {
				places[i].Rank++
			}
		}
	}
	return places
}

func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	strengths := []float64{1200, 1350, 1450, 1500, 1500, 1550, 1650, 1800}
	held, all := 0, 0
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		matches := make([][]Place, 40)
		for i := range matches {
			matches[i] = race(strengths, rng)
		}

		for player, r := range Fit(len(strengths), matches) {
			if all++; float64(r.Low) <= strengths[player] && strengths[player] <= float64(r.High) {
				held++
			}
		}
	}

	if share := 100 * float64(held) / float64(all); share < 92 || share > 98 {
		t.Errorf("%.1f%% of intervals hold the true rating", share)
	}
}

func TestPlayersWhoAlwaysTieAreEqual(t *testing.T) {
	match := []Place{{0, 1}, {1, 2}, {2, 2}}

	r := Fit(3, [][]Place{match, match, match})

	if r[1] != r[2] || r[0].Value <= r[1].Value {
		t.Errorf("got %v", r)
	}
}

func TestATieCountsAsHalfOfEachOrder(t *testing.T) {
	tie := []Place{{0, 1}, {1, 1}, {2, 3}}
	oneOrder, theOther := []Place{{0, 1}, {1, 2}, {2, 3}}, []Place{{1, 1}, {0, 2}, {2, 3}}

	got := Fit(3, [][]Place{tie, tie})

	for player, want := range Fit(3, [][]Place{oneOrder, theOther}) {
		if got[player].Value != want.Value {
			t.Errorf("player %d is rated %d, want %d", player, got[player].Value, want.Value)
		}
	}
}

func TestDrawsBringAWinnerCloser(t *testing.T) {
	win, draw := []Place{{0, 1}, {1, 2}}, []Place{{0, 1}, {1, 1}}

	alone, withDraws := Fit(2, [][]Place{win}), Fit(2, [][]Place{win, draw, draw, draw})

	if lead := withDraws[0].Value; lead <= Mean || lead >= alone[0].Value {
		t.Errorf("one win gives %v, and with three draws %v", alone, withDraws)
	}
}
