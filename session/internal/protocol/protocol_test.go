package protocol

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"maze/maps"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

func TestAStateSurvivesPackingOnAnyMap(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m, err := maps.Generate(5+rng.IntN(200), 5+rng.IntN(200), seed)
		if err != nil {
			t.Fatal(err)
		}
		runners := make([]state.Runner, 1+rng.IntN(state.MaxPlaces))
		for i := range runners {
			if i == len(runners)-1 || rng.IntN(4) > 0 {
				runners[i] = state.Runner{Placed: true, At: m.Cell(rng.IntN(m.Floor())), Heading: maps.Direction(rng.IntN(headings))}
			}
		}

		if got, ok := UnpackState(nil, 7, m, PackState(7, m, runners)); !ok || !slices.Equal(got, runners) {
			t.Errorf("seed %d: the runners changed", seed)
		}
	}
}

func TestPointsAreSentThoughTheirRoundLeavesTheTallyWithThem(t *testing.T) {
	var host state.State
	handedOver := state.Scored{Tally: &tally.Tally{}}
	handedOver.Tally.Note(tally.Heading{ID: 1, Number: 1}, 7, 0, 1)
	for n := range tally.MaxRounds {
		handedOver.Tally.Open(tally.Heading{ID: view.RoundID(2 + n), Number: 2 + n})
	}
	host.Apply(handedOver)

	sent, err := tally.UnpackLedger(NewCodec(&host).Encode([]state.Event{handedOver}).Ledger)

	if err != nil || sent.Totals()[7] != 1 {
		t.Errorf("got %v and %v, want one point for seat 7", sent, err)
	}
}

func TestAnOrderNeverCarriesItsCode(t *testing.T) {
	sent := new(Codec).EncodeOrder(view.Order{Verb: view.SetCode, Code: "damson jam", Proof: []byte("key")}, view.Settings{})

	got, _ := new(Codec).DecodeCommand(sent)

	if strings.Contains(string(sent), "damson") || string(got.(rules.Order).Proof) != "key" {
		t.Errorf("sent %q, which reads as %v", sent, got)
	}
}
