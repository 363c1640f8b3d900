package arena

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"maze/maps"
	"maze/session/internal/bot"
)

const ms = time.Millisecond

// round returns three minutes with one pigeon on a seeded 29x21 maze.
func round(t *testing.T, seed uint64, minds ...Mind) Round {
	t.Helper()
	m, err := maps.Generate(29, 21, seed)
	if err != nil {
		t.Fatal(err)
	}
	return roundOn(m, seed, minds...)
}

func roundOn(m *maps.Map, seed uint64, minds ...Mind) Round {
	r := Round{Map: m, Seed: seed, Length: 3 * time.Minute, Pace: 100 * ms, Pigeons: 1}
	rng := rand.New(rand.NewPCG(seed, 1))
	for _, mind := range minds {
		r.Players = append(r.Players, Player{Mind: mind, Start: m.Cell(rng.IntN(m.Floor()))})
	}
	return r
}

func play(t *testing.T, r Round) Result {
	t.Helper()
	result, err := r.Play()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// class returns n bots of mixed levels.
func class(n int) []Mind {
	minds := make([]Mind, n)
	for i := range minds {
		minds[i] = bot.New(bot.Easy+bot.Level(i%3), uint64(i))
	}
	return minds
}

func drawn(t *testing.T, drawing string) *maps.Map {
	t.Helper()
	m, _, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestSameSeedPlaysTheSameRound(t *testing.T) {
	first, second := play(t, round(t, 1, class(3)...)), play(t, round(t, 1, class(3)...))

	if len(first.Catches) == 0 || !reflect.DeepEqual(first, second) {
		t.Errorf("first %v, then %v", first, second)
	}
}

func TestCrowdPlaysOnTinyMapsAtEveryPace(t *testing.T) {
	for _, drawing := range []string{"####\n#..#\n####", "####\n#..#\n#..#\n####", "#####\n#...#\n#.#.#\n#...#\n#####"} {
		for _, pace := range []time.Duration{75 * ms, 100 * ms, 140 * ms} {
			r := roundOn(drawn(t, drawing), 1, class(12)...)
			r.Pace, r.Pigeons, r.Length = pace, 8, 3*time.Second

			if result := play(t, r); len(result.Catches) == 0 {
				t.Errorf("nobody scored at pace %v on\n%s", pace, drawing)
			}
		}
	}
}

func TestBotsCatchPigeonsInALargeHall(t *testing.T) {
	wall := strings.Repeat("#", 512) + "\n"
	r := roundOn(drawn(t, wall+strings.Repeat("#"+strings.Repeat(".", 510)+"#\n", 510)+wall), 1, class(30)...)
	r.Pigeons, r.Length = 4, 30*time.Second

	if result := play(t, r); len(result.Catches) == 0 {
		t.Error("nobody scored")
	}
}
