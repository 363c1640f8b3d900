package maps_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"maze/maps"
)

// scribble returns strokes of wall and floor, as the page's editor saves them at any stage.
func scribble(random *rand.Rand) string {
	width, height := 3+random.IntN(20), 3+random.IntN(20)
	cells := make([][]byte, height)
	for y := range cells {
		cells[y] = []byte("#" + strings.Repeat(".", width-2) + "#")
		if y == 0 || y == height-1 {
			cells[y] = []byte(strings.Repeat("#", width))
		}
	}
	for range random.IntN(40) {
		x, y, mark, across := random.IntN(width), random.IntN(height), "##."[random.IntN(3)], random.IntN(2)
		for n := random.IntN(24); n >= 0 && x < width && y < height; n-- {
			cells[y][x] = mark
			x, y = x+across, y+1-across
		}
	}
	var text strings.Builder
	for _, row := range cells {
		text.WriteString(string(row) + "\n")
	}
	return text.String()
}

func TestMapAndItsSealedCellsAreTheDrawing(t *testing.T) {
	random := rand.New(rand.NewPCG(27, 1))
	for range 3000 {
		drawn := scribble(random)
		if !strings.Contains(drawn, "..") {
			continue // it may have no two floor cells that touch
		}

		m, report, err := maps.Read(strings.NewReader(drawn), maps.Options{})
		if err != nil {
			t.Fatalf("%v:\n%s", err, drawn)
		}

		got := []byte(m.String())
		for _, p := range report.Sealed {
			got[p.Y*(m.Width()+1)+p.X] = '.'
		}
		if string(got) != drawn {
			t.Fatalf("got\n%swant\n%s", got, drawn)
		}
	}
}
