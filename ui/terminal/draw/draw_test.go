package draw

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/maps"
	"maze/session/view"
	"maze/ui/terminal/canvas"
)

// crowd returns a round of n players on a maze of that size, seen by the last of them.
func crowd(t testing.TB, n, width, height int) *Game {
	m, err := maps.Generate(width, height, 1)
	if err != nil {
		t.Fatal(err)
	}
	v := view.View{Self: view.Seat(n), Phase: view.Play, Map: m, Clock: time.Minute}
	for i := range n {
		v.Players = append(v.Players, view.Player{
			Seat: view.Seat(i + 1), Name: fmt.Sprint("pupil", i+1), At: m.Cell(i * 37 % m.Floor()), Score: n - i, Rank: i + 1,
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
		g.View.Phase = view.Phase(random.IntN(int(view.Podium)))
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
		g.View.Self, g.View.Players[0].Name = 99, "q"

		text := frame(g, 80, 24, new(Camera)).String()

		if !strings.Contains(strings.Replace(text, "q q", "", 1), "q") || !strings.Contains(text, "*") {
			t.Errorf("%v is cut off:\n%s", size, text)
		}
	}
}

func TestScoreboardIncludesTheLastOfAFullGame(t *testing.T) {
	text := frame(crowd(t, view.MaxPlayers, 57, 21), 80, 24, new(Camera)).String()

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
	for want, v := range map[string]view.View{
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

// inTeams deals g's players into so many teams.
func inTeams(g *Game, teams int) *Game {
	for team := range view.Team(teams) {
		g.View.Teams = append(g.View.Teams, view.TeamScore{Team: team + 1})
		for i := int(team); i < len(g.View.Players); i += teams {
			g.View.Players[i].Team = team + 1
		}
	}
	return g
}

func TestProjectorAt120x30ListsAClassOf32(t *testing.T) {
	for _, teams := range []int{0, 2, view.MaxTeams} {
		for _, size := range [][2]int{{29, 21}, {57, 21}, {75, 27}, {201, 201}} {
			for phase := range view.Podium + 1 {
				g := inTeams(crowd(t, 32, size[0], size[1]), teams)
				v := &g.View
				v.Self, v.Phase, v.Goal = 99, phase, view.Goal{Target: 9}
				v.Address, g.Page = netip.MustParseAddrPort("10.0.4.7:6293"), "http://10.0.4.7:6293/"
				for _, p := range v.Players {
					v.Standings = append(v.Standings, view.Standing{Seat: p.Seat, Name: p.Name, Team: p.Team, Score: p.Score, Rank: p.Rank})
				}

				text := frame(g, 120, 30, new(Camera)).String()

				if rows := regexp.MustCompile(`[[:alpha:]] pupil\d+\b`).FindAllString(text, -1); len(slices.Compact(slices.Sorted(slices.Values(rows)))) < 32 {
					t.Fatalf("some are missing from:\n%s", text)
				}
			}
		}
	}
}

func TestRivalInTheMazeHasTheLettersOfTheirRow(t *testing.T) {
	for _, teams := range []int{0, 3} {
		g := inTeams(crowd(t, 15, 57, 21), teams)

		c := frame(g, 80, 24, new(Camera))

		for _, p := range g.View.Players[:14] {
			row := regexp.MustCompile(`(\S+) ` + p.Name + ` `).FindStringSubmatch(c.String())
			if drawn := string([]rune(strings.Split(c.String(), "\n")[1+p.At.Y])[p.At.X:]); row == nil || !strings.HasPrefix(drawn, row[1]) {
				t.Fatalf("%s, at %v, has the row %q in:\n%s", p.Name, p.At, row, c)
			}
		}
	}
}

func TestMarksDifferAndStayAsOthersComeAndGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var v view.View
	var before marks
	for range len(markLetters) {
		s := view.SeatInfo{Seat: view.Seat(random.Uint64()), Name: []string{"Jan", "jo", "李", ""}[random.IntN(4)]}
		v.Seats, v.Players = append(v.Seats, s), append(v.Players[random.IntN(1+len(v.Players)/4):], view.Player{Seat: s.Seat, Name: s.Name})

		now := newMarks(&v)

		for seat, mark := range before {
			if now[seat] != mark || now[s.Seat] == mark || now[s.Seat] == "" {
				t.Fatalf("the marks went from %v to %v", before, now)
			}
		}
		before = now
	}
}

func TestBotIsMarkedOnTheScoreboardAndThePodium(t *testing.T) {
	g := crowd(t, 3, 29, 21)
	g.View.Phase, g.View.Standings = view.Podium, []view.Standing{{Seat: 1, Name: "Emma", Score: 3, Rank: 1, Bot: true}}

	text := frame(g, 80, 24, new(Camera)).String()

	if marked := regexp.MustCompile(`Emma +\(?bot`).FindAllString(text, -1); len(marked) != 3 || strings.Count(text, "Emma") != 3 {
		t.Errorf("want the verdict, the step and the row marked in:\n%s", text)
	}
}

func TestCarrierIsPointedToTheirLoft(t *testing.T) {
	g := crowd(t, 1, 201, 201)
	g.self().At, g.self().Carrying = maps.Point{X: 99, Y: 99}, true
	g.View.Lofts = []view.Loft{{At: maps.Point{X: 1, Y: 99}, Seat: g.View.Self}, {At: maps.Point{X: 99, Y: 71}, Seat: 7}}

	if text := frame(g, 80, 24, new(Camera)).String(); !strings.Contains(text, "←") {
		t.Errorf("no pointer in:\n%s", text)
	}
}
