package screen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"maze/session"
	"maze/ui/internal/keys"
)

func wantRound(t *testing.T, path string) {
	t.Helper()
	if data, err := os.ReadFile(path); !strings.Contains(string(data), "bob") {
		t.Errorf("%s holds %q (%v)", path, data, err)
	}
}

func TestOneKeySavesTheResults(t *testing.T) {
	t.Chdir(t.TempDir())
	atDesk(t, showingThen(class("small", 3, session.Podium), func(d *desk) {
		d.press('f')

		wantRound(t, "maze-results.csv")
	}))
}

// unwritable returns a podium story whose results file cannot be written.
func unwritable(story func(*desk)) func(*desk) {
	return func(d *desk) {
		d.t.Chdir(d.t.TempDir())
		d.file = filepath.Join("missing", "class.csv")
		d.play(class("small", 3, session.Podium))
		d.wait(heartbeat)
		story(d)
	}
}

func TestAnotherPlaceIsOfferedForResults(t *testing.T) {
	atDesk(t, unwritable(func(d *desk) {
		d.wantText("could not be saved")

		d.press('f', keys.Enter)

		wantRound(d.t, "maze-results.csv")
		d.wantNoText("could not be saved")
	}))
}

func TestLeavingWithUnsavedResultsAsksFirst(t *testing.T) {
	atDesk(t, unwritable(func(d *desk) {
		d.press('x')

		d.wantText("The results are not saved.")
	}))
}

func TestPictureMovesWhileTheResultsFileIsBusy(t *testing.T) {
	t.Chdir(t.TempDir())
	other := flock.New(".class.csv.lock")
	if err := other.Lock(); err != nil {
		t.Fatal(err)
	}
	atDesk(t, func(d *desk) {
		defer other.Unlock() //nolint:errcheck // the folder goes next
		d.file = "class.csv"
		d.play(class("small", 3, session.Podium))

		d.happen(func() { d.view.Notice = "bob is now the host" })

		d.wantText("bob is now the host")
	})
}

func TestPictureMovesWhileANameIsBeingRemembered(t *testing.T) {
	atDesk(t, showingThen(class("small", 2, session.Play), func(d *desk) {
		d.with(func() { d.hold = make(chan struct{}) })
		d.press('r', keys.Enter)

		d.happen(func() { d.view.Notice = "bob is now the host" })

		d.wantText("bob is now the host")
	}))
}

func TestHungDiskIsGivenOnlySoManyErrands(t *testing.T) {
	atDesk(t, showingThen(class("small", 2, session.Play), func(d *desk) {
		d.with(func() { d.hold = make(chan struct{}) })

		for range maxErrands + 1 {
			d.press('r', keys.Enter)
		}

		d.wantText("The disk does not answer.")
	}))
}

func TestPathIsReadAsATerminalPastesIt(t *testing.T) {
	if filepath.Separator != '/' {
		t.Skip("a backslash parts folders here")
	}
	for _, line := range []string{`/my maze (1).txt`, `'/my maze (1).txt' `, `"/my maze (1).txt"`, `/my\ maze\ \(1\).txt `} {
		if got := typedPath(line); got != "/my maze (1).txt" {
			t.Errorf("%s was read as %s", line, got)
		}
	}
}
