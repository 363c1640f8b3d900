package draw

import (
	"math/rand/v2"
	"net/netip"
	"strings"
	"testing"

	"rsc.io/qr"

	"maze/session/view"
	"maze/ui/terminal/canvas"
)

// longestPage is the address that takes the most room.
const longestPage = "http://192.168.100.100:65535/"

// paper returns the half rows of c that are drawn as a QR code, with # for dark.
func paper(c *canvas.Canvas) (rows []string) {
	for y := range c.Height {
		var upper, lower string
		for _, cell := range c.Row(y) {
			if cell.Style == canvas.Paper.Filled() {
				halves := map[string]string{" ": "  ", "▀": "# ", "▄": " #", "█": "##"}[cell.Text]
				upper, lower = upper+halves[:1], lower+halves[1:]
			}
		}
		if upper != "" {
			rows = append(rows, upper, lower)
		}
	}
	return rows
}

// wantCode finds the code's size and margin as a scanner does, by its first finder pattern.
func wantCode(t *testing.T, c *canvas.Canvas, link string) {
	t.Helper()
	want, _ := qr.Encode(link, qr.L)
	rows := paper(c)
	margin := strings.Index(strings.Join(rows, ""), "#") / max(1, len(rows[0]))
	size := (len(rows[0]) - 2*margin) / want.Size
	if margin < narrowMargin*size || len(rows) < len(rows[0]) {
		t.Fatalf("the code has lost its margin:\n%s", c)
	}
	for i := range want.Size * want.Size {
		x, y := i%want.Size, i/want.Size
		if dark := rows[margin+y*size][margin+x*size] == '#'; dark != want.Black(x, y) {
			t.Fatalf("module %d,%d is wrong:\n%s", x, y, c)
		}
	}
}

func waitingProjector(t *testing.T, players int) *Game {
	g := crowd(t, players, 29, 21)
	g.View.Self, g.View.Phase, g.Page = 999, view.Waiting, longestPage
	g.View.Address = netip.MustParseAddrPort("192.168.100.100:65535")
	return g
}

func TestProjectorHasRoomForAnyCodeAtEightyColumns(t *testing.T) {
	c := frame(waitingProjector(t, 30), 80, 24, new(Camera))

	if len(paper(c)) == 0 {
		t.Fatalf("no code in:\n%s", c)
	}
	wantCode(t, c, longestPage)
}

func TestCodeIsWholeOrAbsent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shown := 0
	for range 300 {
		g := waitingProjector(t, 1+random.IntN(30))
		g.View.Phase = view.Phase(random.IntN(int(view.Podium) + 1))
		g.View.Self = []view.Seat{1, 999}[random.IntN(2)]
		c := &canvas.Canvas{ASCII: random.IntN(4) == 0}
		c.Reset(minWidth+random.IntN(170), minHeight+random.IntN(50))

		if g.Draw(c.Area(), new(Camera)); random.IntN(4) == 0 {
			g.invitation().Draw(c.Area())
		}

		if len(paper(c)) > 0 {
			shown++
			wantCode(t, c, longestPage)
		}
	}
	if shown < 50 {
		t.Errorf("only %d screens had a code", shown)
	}
}

func TestNoCodeIsDrawnWhereDarkMayBeLight(t *testing.T) {
	c := &canvas.Canvas{Monochrome: true}
	c.Reset(120, 40)

	waitingProjector(t, 3).Draw(c.Area(), new(Camera))

	if len(paper(c)) > 0 || !strings.Contains(c.String(), longestPage) {
		t.Errorf("want the address alone in:\n%s", c)
	}
}

func TestCodeCarriesThePasscode(t *testing.T) {
	g := waitingProjector(t, 30)
	g.Passcode = "a b&c"

	c := frame(g, 80, 24, new(Camera))

	if len(paper(c)) == 0 {
		t.Fatalf("no code in:\n%s", c)
	}
	wantCode(t, c, longestPage+"#passcode=a%20b%26c")
}
