package level

import (
	"context"
	"encoding/json"
	"slices"
	"testing"

	"maze/internal/contest/script"
	"maze/maps"
)

// A recital gives the same answers in every game, and then stands still.
type recital struct {
	moves []string
	next  int
}

func (r *recital) Begin() { r.next = 0 }

func (r *recital) Answer(_ context.Context, line []byte) (script.Reply, error) {
	r.next++
	if r.next > len(r.moves) || !json.Valid(line) {
		return script.Reply{Move: "stop"}, nil
	}
	return script.Reply{Move: r.moves[r.next-1]}, nil
}

func shortestWay(t Trial) (moves []string) {
	path := layout{t.Map, t.Start, t.Pigeon}.path()
	for i, cell := range path[1:] {
		for word, way := range script.Keys {
			if way != maps.None && path[i].Next(way) == cell {
				moves = append(moves, word)
			}
		}
	}
	return moves
}

func trialsOf(name string, seed uint64) []Trial {
	l, _ := Named(name)
	return l.Trials(seed)
}

func TestShortestWayTakesTheBestNumberOfSteps(t *testing.T) {
	for seed := range uint64(5) {
		for _, l := range All[:len(All)-1] {
			for _, trial := range l.Trials(seed) {
				trial.MostLooks = 0

				r, err := trial.Play(t.Context(), &recital{moves: shortestWay(trial)}, nil)

				if err != nil || r.Verdict != Solved || r.Steps != trial.Best {
					t.Errorf("%s, seed %d: %+v, %v", l.Name, seed, r, err)
				}
			}
		}
	}
}

func TestMemorisedPathFailsEveryLevelButTheFirst(t *testing.T) {
	for _, l := range All[1:] {
		trials := l.Trials(1)

		r, err := Mark(t.Context(), trials, &recital{moves: shortestWay(trials[0])})

		if err != nil || r.Verdict == Solved {
			t.Errorf("%s: %+v, %v", l.Name, r, err)
		}
	}
}

func TestWastedStepCountsOnlyWhereTheShortestWayIsAsked(t *testing.T) {
	for name, want := range map[string]Verdict{"corner": Solved, "wall": Solved, "shortest": TooManySteps} {
		trial := trialsOf(name, 1)[0]

		r, _ := trial.Play(t.Context(), &recital{moves: slices.Insert(shortestWay(trial), 0, "stop")}, nil)

		if r.Verdict != want || r.Steps != r.Best+1 {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestProgramThatReadsTheWholeMapLooksTooMuch(t *testing.T) {
	trial := trialsOf("astar", 1)[0]

	r, _ := trial.Play(t.Context(), &recital{moves: shortestWay(trial)}, nil)

	if r.Verdict != TooManyLooks || r.Looked != trial.Map.Floor() {
		t.Errorf("got %+v", r)
	}
}

func TestFleeingPigeonMovesAndCanBeCaught(t *testing.T) {
	for _, trial := range trialsOf("chase", 1) {
		moved := false

		_, _ = trial.Play(t.Context(), &recital{}, func(s Step) error {
			moved = moved || len(s.View.Pigeons) > 0 && s.View.Pigeons[0] != trial.Pigeon
			return nil
		})

		if !moved || trial.Best > trial.Steps/2 {
			t.Errorf("moved: %v; a chaser takes %d of %d steps", moved, trial.Best, trial.Steps)
		}
	}
}

func TestHintsSpellNamesAsTheLanguageDoes(t *testing.T) {
	l, _ := Named("corner")

	if got := l.Hints(true)[0].Error(); got != `game.canGo("right") tells you whether that way is open.` {
		t.Errorf("got %s", got)
	}
}
