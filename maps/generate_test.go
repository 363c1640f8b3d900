package maps_test

import (
	"testing"

	"maze/maps"
)

func generate(t testing.TB, width, height int, seed uint64) *maps.Map {
	t.Helper()
	m, err := maps.Generate(width, height, seed)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// shape counts a map's dead ends, and its independent loops.
func shape(m *maps.Map) (deadEnds, loops int) {
	links := 0
	for i := range m.Floor() {
		exits := 0
		for _, way := range maps.Directions() {
			if m.Open(m.Cell(i).Next(way)) {
				exits++
			}
		}
		links += exits
		if exits == 1 {
			deadEnds++
		}
	}
	return deadEnds, links/2 - m.Floor() + 1
}

func TestGeneratedMazesHaveTheirSizeLoopsAndNoDeadEnds(t *testing.T) {
	for width := 5; width < 32; width++ {
		for height := 5; height < 24; height++ {
			m := generate(t, width, height, uint64(width*height))

			deadEnds, loops := shape(m)
			if m.Width() != width || m.Height() != height || deadEnds > 0 || loops < max(1, m.Floor()/40) {
				t.Fatalf("%dx%d has %d dead ends and %d loops:\n%s", width, height, deadEnds, loops, m)
			}
		}
	}
}

func TestASeedAlwaysGivesTheSameMaze(t *testing.T) {
	wantMap(t, generate(t, 12, 7, 42), ""+
		"############\n"+
		"#......#...#\n"+
		"#.#.##.#.#.#\n"+
		"#...##.#...#\n"+
		"#.####.#.#.#\n"+
		"#..........#\n"+
		"############\n")
}

func TestSeedsGiveDifferentMazes(t *testing.T) {
	if maps.Random(4, 1).String() == maps.Random(4, 2).String() {
		t.Error("seeds 1 and 2 give one maze")
	}
}

func TestGenerateRefusesSizesOutOfRange(t *testing.T) {
	for _, size := range [][2]int{{4, 9}, {9, 4}, {0, 0}, {-7, 9}, {1025, 9}, {9, 1 << 30}} {
		if _, err := maps.Generate(size[0], size[1], 1); err == nil {
			t.Errorf("made a maze of %v", size)
		}
	}
}
