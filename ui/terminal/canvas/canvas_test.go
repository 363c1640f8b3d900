package canvas

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var samples = []string{"a", "ann", "Zoë", "e\u0301", "李小龙", "🦊", "👩‍👩‍👧", "🇳🇿", "⸺", " ", "x y"}

func TestRowsKeepTheirWidthWhateverOverlaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var c Canvas
	c.Reset(12, 1)
	for i := range 5000 {
		part := c.Area().Part(random.IntN(16)-2, 0, random.IntN(14), 1)

		part.Write(random.IntN(14)-2, 0, Span{Text: samples[random.IntN(len(samples))]})

		width := 0
		for x, cell := range c.Row(0) {
			if cell.Text != "" && width != x {
				t.Fatalf("write %d: column %d is out of line in %v", i, x, c.Row(0))
			}
			width += Width(cell.Text)
		}
		if width != c.Width {
			t.Fatalf("write %d: the row is %d wide: %v", i, width, c.Row(0))
		}
	}
}

func TestControlsNeverReachACell(t *testing.T) {
	var c Canvas
	c.Reset(20, 1)

	c.Area().Write(0, 0, Span{Text: "a\x1b[2J\u202eb\r\n\u009bc\xff\x7f"})

	if got := c.String(); got != "a[2Jbc\n" {
		t.Errorf("got %q", got)
	}
}

func TestFittedTextNeverOverflows(t *testing.T) {
	text := strings.Join(samples, "")
	for width := range Width(text) + 2 {
		if got := Width(Pad(text, width)); got != width {
			t.Errorf("Pad to %d is %d wide", width, got)
		}
		for _, line := range append(Wrap(text, width), Cut(text, width), Tail(text, width)) {
			if Width(line) > width {
				t.Errorf("%q is wider than %d", line, width)
			}
		}
	}
}

func TestCutAndTailKeepOppositeEnds(t *testing.T) {
	if cut, tail := Cut("李小龙abc", 6), Tail("李小龙abc", 6); cut != "李小…" || tail != "…龙abc" {
		t.Errorf("Cut = %q, Tail = %q", cut, tail)
	}
}

func TestWrapBreaksBetweenWordsWhereItCan(t *testing.T) {
	got := Wrap("to be or /a/long/path", 8)

	if want := []string{"to be or", "/a/long/", "path"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
