package rules

import (
	"math/rand/v2"
	"strings"
	"testing"

	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/state"
	"maze/session/internal/tally"
)

func TestALatecomerLandsOnNoPigeon(t *testing.T) {
	corridor, _, err := maps.Read(strings.NewReader("######\n#....#\n######"), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(20) {
		rng, planner := rand.New(rand.NewPCG(seed, 0)), pigeon.NewPlanner(corridor, 0)
		var game state.State
		game.Apply(state.StageSet{Round: state.Round{Status: state.Running}, Map: corridor})
		taken := map[maps.Point]bool{}
		for id := range tally.Pigeon(3) {
			plan := planner.Hatch(0, nil, nil, rng)
			game.Apply(state.PigeonHatched{Pigeon: state.Pigeon{ID: id + 1, Plan: plan}})
			taken[plan.At(0)] = true
		}

		cell := boardOf(&step{Rules: New(rng, nil), game: &game}).freeCell()

		if taken[cell] {
			t.Errorf("seed %d: %v has a pigeon", seed, cell)
		}
	}
}
