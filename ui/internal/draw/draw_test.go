package draw

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"maze/maps"
	"maze/session"
	"maze/ui/internal/canvas"
)

// crowd returns a round of n players on a maze of that size, seen by the last of them.
func crowd(t testing.TB, n, width, height int) *Game {
	m, err := maps.Generate(width, height, 1)
	if err != nil {
		t.Fatal(err)
	}
	v := session.View{Self: session.Seat(n), Phase: session.Play, Map: m, Clock: time.Minute}
	for i := range n {
		v.Players = append(v.Players, session.Player{
			Seat: session.Seat(i + 1), Name: fmt.Sprint("pupil", i+1), At: m.Cell(i * 37 % m.Floor()), Score: n - i, Rank: i + 1,
		})
	}
	v.Pigeons = []maps.Point{m.Cell(m.Floor() - 1)}
	return &Game{View: v}
}

func frame(g *Game, width, height int, camera *Camera) *canvas.Canvas {
	var c canvas.Canvas
	c.Reset(width, height)
	g.Draw(c.Area(), camera)
	return &c
}

func TestPlayerIsAlwaysInSight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		g := crowd(t, 1+random.IntN(40), 5+random.IntN(120), 5+random.IntN(80))
		g.View.Phase = session.Phase(random.IntN(int(session.Podium)))
		g.self().At = g.View.Map.Cell(random.IntN(g.View.Map.Floor()))

		c := frame(g, minWidth+random.IntN(120), minHeight+random.IntN(40), new(Camera))

		if strings.Count(c.String(), "@") != 1 {
			t.Fatalf("want one @ in:\n%s", c)
		}
	}
}

func TestProjectorShowsTheWholeOfAnyMap(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {29, 21}, {59, 21}, {75, 41}, {5, 301}, {301, 5}, {512, 512}} {
		g := crowd(t, 1, size[0], size[1]) // the runner and the pigeon are in opposite corners
		g.View.Self = 99

		text := frame(g, 80, 24, new(Camera)).String()

		if !strings.Contains(text, "&") || !strings.Contains(text, "*") {
			t.Errorf("%v is cut off:\n%s", size, text)
		}
	}
}

func TestScoreboardIncludesTheLastOfAFullGame(t *testing.T) {
	text := frame(crowd(t, session.MaxPlayers, 57, 21), 80, 24, new(Camera)).String()

	if !strings.Contains(text, "256 › pupil256") {
		t.Errorf("no line for the player in:\n%s", text)
	}
}

func TestRedIsOnlyForWhatIsStale(t *testing.T) {
	red := func(g *Game) (text string) {
		for _, cell := range frame(g, 80, 24, new(Camera)).Cells {
			if cell.Style.Hue == canvas.Stale {
				text += cell.Text
			}
		}
		return text
	}
	g := crowd(t, 30, 57, 21)
	if got := red(g); got != "" {
		t.Errorf("%q is red in a healthy game", got)
	}

	g.View.Lag = true

	if got := red(g); strings.Count(got, "&") != 29 || !strings.Contains(got, "*") || strings.Contains(got, "@") {
		t.Errorf("%q is red on a silent link", got)
	}
}

func TestCameraMovesInJumps(t *testing.T) {
	const view, total = 58, 500
	first, jumps := 0, 0
	for at := range total {
		next := follow(first, at, view, total)
		if at < next || at >= next+view {
			t.Fatalf("cell %d is outside the view from %d", at, next)
		}
		if next != first {
			jumps++
		}
		first = next
	}
	if jumps > total/(view/4) {
		t.Errorf("%d jumps in %d steps", jumps, total)
	}
}

func TestPointerShowsTheWayToAPigeonOutOfSight(t *testing.T) {
	for arrow, at := range map[string]maps.Point{"←": {X: 1, Y: 99}, "→": {X: 199, Y: 99}, "↑": {X: 99, Y: 1}, "↓": {X: 99, Y: 199}} {
		g := crowd(t, 1, 201, 201)
		g.self().At, g.View.Pigeons[0] = maps.Point{X: 99, Y: 99}, at

		if text := frame(g, 80, 24, new(Camera)).String(); !strings.Contains(text, arrow) {
			t.Errorf("no %s in:\n%s", arrow, text)
		}
	}
}

func TestClock(t *testing.T) {
	for want, v := range map[string]session.View{
		"3:00":    {Clock: 3*time.Minute - time.Millisecond},
		"0:00":    {Clock: -time.Second},
		"0:59":    {Clock: time.Minute - time.Millisecond, Endless: true},
		"1:01:05": {Clock: time.Hour + 65*time.Second},
	} {
		if got := clock(&v); got != want {
			t.Errorf("%v reads %s, want %s", v.Clock, got, want)
		}
	}
}

func TestOrdinal(t *testing.T) {
	for n, want := range map[int]string{1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 22: "22nd", 112: "112th"} {
		if got := ordinal(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct{ players, width, height int }{{3, 29, 21}, {30, 57, 21}, {250, 512, 512}} {
		b.Run(fmt.Sprint(c.players, " players"), func(b *testing.B) {
			g := crowd(b, c.players, c.width, c.height)
			var frame canvas.Canvas
			var camera Camera
			b.ReportAllocs()
			for b.Loop() {
				frame.Reset(80, 24)
				g.Draw(frame.Area(), &camera)
			}
		})
	}
}
