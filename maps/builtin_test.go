package maps_test

import (
	"math"
	"os"
	"testing"

	"maze/maps"
)

func named(t *testing.T, name string) *maps.Map {
	t.Helper()
	m, ok := maps.Named(name)
	if !ok {
		t.Fatalf("no map is named %q", name)
	}
	return m
}

func TestBuiltinsAreGoodToChaseIn(t *testing.T) {
	for _, b := range maps.Builtins() {
		m := named(t, b.Name)

		if deadEnds, loops := shape(m); deadEnds > 0 || loops < m.Floor()/20 || m.Floor() < 20*b.MaxPlayers {
			t.Errorf("%s has %d dead ends, %d loops and %d floor cells", b.Name, deadEnds, loops, m.Floor())
		}
	}
}

func TestEveryDrawingIsListedAndPlayedWhole(t *testing.T) {
	files, err := os.ReadDir("builtin")
	if err != nil || len(files) != len(maps.Builtins()) {
		t.Fatalf("%d drawings for %d maps (%v)", len(files), len(maps.Builtins()), err)
	}
	for _, b := range maps.Builtins() {
		drawing, err := os.ReadFile("builtin/" + b.Name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		if _, report := read(t, string(drawing), maps.Options{}); len(report.Warnings) > 0 {
			t.Errorf("%s: %q", b.Name, report.Warnings)
		}
	}
}

func TestNamedKnowsOnlyTheBuiltins(t *testing.T) {
	for _, name := range []string{"", "random", "classic.txt", "../builtin/classic"} {
		if _, ok := maps.Named(name); ok {
			t.Errorf("found %q", name)
		}
	}
}

func TestDefaultMapsFitATerminalUpToAClass(t *testing.T) {
	for players, width := range map[int]int{0: 29, 1: 29, 8: 29, 9: 57, 30: 57} {
		for seed := range uint64(12) {
			chosen, name := maps.ForPlayers(players, seed)
			wantMap(t, chosen, named(t, name).String())
			for _, m := range []*maps.Map{chosen, maps.Random(players, seed)} {
				if m.Width() != width || m.Height() != 21 {
					t.Errorf("%d players got %dx%d", players, m.Width(), m.Height())
				}
			}
		}
	}
}

func TestDefaultMapsVaryWithTheSeed(t *testing.T) {
	names := map[string]bool{}
	for seed := range uint64(30) {
		_, name := maps.ForPlayers(4, seed)
		names[name] = true
	}

	if len(names) != 4 {
		t.Errorf("four players got only %v", names)
	}
}

func TestLargeGamesGetTwentyCellsAPlayer(t *testing.T) {
	for _, players := range []int{31, 50, 100, 250, 2000} {
		m, name := maps.ForPlayers(players, 1)

		if each := m.Floor() / players; name != "random" || each < 20 || each > 24 {
			t.Errorf("%d players got %s, with %d cells each", players, name, each)
		}
	}
}

func TestRandomStopsGrowingAtTheLimit(t *testing.T) {
	if m := maps.Random(math.MaxInt, 1); m.Width() != maps.MaxSide-1 || m.Height() != maps.MaxSide-1 {
		t.Errorf("got %dx%d", m.Width(), m.Height())
	}
}
