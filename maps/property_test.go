package maps_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"maze/maps"
)

var rounds = flag.Uint64("rounds", 2, "mazes to draw for each style and change")

// newPlan returns a maze of 3 to 10 rooms each way, with two marks, and often
// with gaps in its outer wall.
func newPlan(t testing.TB, random *rand.Rand) []string {
	t.Helper()
	width, height := 7+2*random.IntN(8), 7+2*random.IntN(8)
	rows := bytes.Fields([]byte(generate(t, width, height, random.Uint64()).String()))
	room := func(size int) int { return 1 + 2*random.IntN(size/2) }
	rows[1][1], rows[room(height)][room(width)] = 'S', 'S'
	switch random.IntN(3) {
	case 0:
		rows[0][room(width)], rows[height-1][room(width)] = '.', '.'
	case 1:
		rows[1][0], rows[height-2][width-1] = '.', '.'
	}
	return strings.Fields(string(bytes.Join(rows, []byte("\n"))))
}

func TestEveryStyleGivesTheSameMapHoweverItIsSaved(t *testing.T) {
	for styleName, draw := range styles {
		for changeName, change := range changes {
			if strings.HasPrefix(styleName, "tabs") && strings.HasSuffix(changeName, "frame") {
				continue // tabs cannot be lined up with a frame
			}
			t.Run(styleName+"/"+changeName, func(t *testing.T) {
				for seed := range *rounds {
					random := rand.New(rand.NewPCG(seed, uint64(len(t.Name()))))
					plan := newPlan(t, random)
					rows := change(draw(plan))

					m, _, err := maps.Read(strings.NewReader(save(rows, random)), maps.Options{})

					if want := strings.ReplaceAll(strings.Join(plan, "\n"), "S", ".") + "\n"; err != nil || m.String() != want {
						t.Fatalf("seed %d:\n%s\ngave error %v, map\n%v", seed, strings.Join(rows, "\n"), err, m)
					}
				}
			})
		}
	}
}

// Without an outer wall, a drawing with two symbols may be ambiguous. Then the
// report must name the way to the right map.
func TestMazesWithNoOuterWallAreReadRightOrWithAWarning(t *testing.T) {
	for _, name := range []string{
		"hashes and dots", "pac-man", "crosses, dashes", "crosses, noughts", "letters", "at signs", "blocks, shade",
		"black squares", "white squares", "ones", "zeros", "spaced ones", "spaced letters", "commas", "commas, marks", "tabs",
	} {
		for seed := range 10 * *rounds {
			random := rand.New(rand.NewPCG(seed, 0))
			plan := newPlan(t, random)
			plan = each(func(row string) string { return row[1 : len(row)-1] })(plan[1 : len(plan)-1])
			if strings.Contains(name, "marks") || name == "tabs" {
				// An empty row or column at the edge of a sheet is a margin.
				plan = append([]string{"#" + plan[0][1:]}, append(plan[1:], strings.Repeat(".", len(plan[0])-1)+"#")...)
			}
			want, _ := read(t, strings.ReplaceAll(strings.Join(plan, "\n"), "S", "."), maps.Options{})
			drawing := strings.Join(styles[name](plan), "\n")

			m, report := read(t, drawing, maps.Options{})
			if m.String() != want.String() && strings.Contains(strings.Join(report.Warnings, ""), "--invert") {
				m, _ = read(t, drawing, maps.Options{Invert: true})
			} else if m.String() != want.String() && strings.Contains(strings.Join(report.Warnings, ""), "put a dot in each") {
				m, _ = read(t, strings.Join(styles["hashes and dots"](plan), "\n"), maps.Options{})
			}

			if m.String() != want.String() {
				t.Errorf("%s, seed %d:\n%s\ngave %q and\n%s", name, seed, drawing, report.Warnings, m)
				break
			}
		}
	}
}

func TestRemarksBesideASheetChangeNothing(t *testing.T) {
	remarks := []string{"", "", "?", "ok", "checked", "see row 3", `"dead end, or not?"`, "\"two\nlines\""}
	for _, name := range []string{"commas", "commas, marks", "commas, ones", "commas, quotes", "commas, words"} {
		for seed := range 20 * *rounds {
			random := rand.New(rand.NewPCG(seed, 0))
			plan := newPlan(t, random)
			plan[1+random.IntN(len(plan)-2)] = strings.Repeat(".", len(plan[0]))
			rows := styles[name](plan)
			want, _ := read(t, strings.Join(rows, "\n"), maps.Options{})
			layout := pick(random, "%s,%s", "%s,,%s", "%[2]s,%[1]s", "%s,%s,%[2]s")
			for y, remark := 0, "Remarks"; y < len(rows); y, remark = y+1, pick(random, remarks...) {
				rows[y] = fmt.Sprintf(layout, rows[y], remark)
			}

			m, _ := read(t, strings.Join(rows, "\n"), maps.Options{})

			if m.String() != want.String() {
				t.Fatalf("%s, seed %d:\n%s\ngave\n%s", name, seed, strings.Join(rows, "\n"), m)
			}
		}
	}
}

func TestShowThenLoadIsTheIdentity(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 * *rounds {
		width, height, density := 1+random.IntN(14), 1+random.IntN(14), random.Float64()
		m, err := maps.Decode(packed(t, width, height, noise(random, width*height, density)))
		if err != nil {
			continue // no two floor cells touch
		}

		again, report := read(t, m.String(), maps.Options{})

		if again.String() != m.String() || len(report.Warnings) > 0 {
			t.Fatalf("shown as\n%sloaded as\n%swith warnings %q", m, again, report.Warnings)
		}
	}
}

// noise returns cells as bits, each floor by the given chance.
func noise(random *rand.Rand, cells int, floor float64) []byte {
	bits := make([]byte, (cells+7)/8)
	for i := range cells {
		if random.Float64() < floor {
			bits[i/8] |= 1 << (i % 8)
		}
	}
	return bits
}

func TestMostOfTheFloorIsNeverTakenForTheOutsideInSilence(t *testing.T) {
	_, report := read(t, "x,,,,,,,,\n,x,,x,x,x,,x,\n,x,,,,x,S,,\n,x,x,x,,x,x,x,\n,,,,,,,,\n,,,,,,,,x", maps.Options{})

	if !strings.Contains(strings.Join(report.Warnings, ""), "outside the maze") {
		t.Errorf("the warnings are %q", report.Warnings)
	}
}
