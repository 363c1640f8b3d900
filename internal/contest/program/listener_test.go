package program

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"unicode"

	"go.uber.org/goleak"

	"maze/maps"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// hear returns the turns that are left waiting after output, and the warnings.
func hear(output io.Reader) (turns []maps.Direction, warnings []string) {
	l := newListener(func(warning error) { warnings = append(warnings, warning.Error()) }, func() {})
	l.listen(output)
	for len(l.turns) > 0 {
		turns = append(turns, <-l.turns)
	}
	return turns, warnings
}

func TestCommandsAreReadAsPupilsWriteThem(t *testing.T) {
	for output, want := range map[string][]maps.Direction{
		"up\nstop\n":              {maps.Up, maps.None},
		"\ufeffLEFT\r\n\r\n down": {maps.Left, maps.Down},
		"pass\nmark 1 2\nup\n":    {maps.Up},
		"up\ndown\nleft\nright\n": {maps.Left, maps.Right},
	} {
		if got, warnings := hear(strings.NewReader(output)); !slices.Equal(got, want) || warnings != nil {
			t.Errorf("%q gave %v and %q", output, got, warnings)
		}
	}
}

func TestNonsenseIsShownOnceAndPlayGoesOn(t *testing.T) {
	turns, warnings := hear(strings.NewReader("north\x1b[2J\nnorth\x1b[2J\nup\n"))

	if len(turns) != 1 || len(warnings) != 1 || !strings.Contains(warnings[0], `"north\x1b[2J"`) {
		t.Errorf("got %v and %q", turns, warnings)
	}
}

func TestTailOfALongLineIsNoCommand(t *testing.T) {
	turns, warnings := hear(strings.NewReader(strings.Repeat("x", 4096) + "up\n"))

	if len(turns) != 0 || len(warnings) != 1 {
		t.Errorf("got %v and %q", turns, warnings)
	}
}

func TestFloodIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, warnings := hear(strings.NewReader(strings.Repeat("up\n", 10*floodLines)))

		if len(warnings) != 1 || !strings.Contains(warnings[0], `floods its output with lines such as "up"`) {
			t.Errorf("got %q", warnings)
		}
	})
}

func FuzzBotLines(f *testing.F) {
	for _, seed := range []string{"up\n", "UP\r\nstop", "\x1b]0;x\a\n\u202e\n", "a\nb\nc\nd\ne\nf\ng\n", "\xff\xfeu\x00p\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, output string) {
		turns, warnings := hear(strings.NewReader(output))

		if trickled, _ := hear(iotest.OneByteReader(strings.NewReader(output))); !slices.Equal(turns, trickled) {
			t.Fatalf("%v at once, but %v byte by byte", turns, trickled)
		}
		if len(warnings) > maxComplaints+1 {
			t.Fatalf("%d warnings", len(warnings))
		}
		for _, warning := range warnings {
			if len(warning) > 4*maxLine+200 || strings.ContainsFunc(warning, func(r rune) bool { return !unicode.IsPrint(r) }) {
				t.Fatalf("unfit for a terminal: %q", warning)
			}
		}
	})
}
