package screen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"maze/session/view"
	"maze/ui/terminal/keys"
)

func wantRound(t *testing.T, path string) {
	t.Helper()
	if data, err := os.ReadFile(path); !strings.Contains(string(data), "bob") {
		t.Errorf("%s holds %q (%v)", path, data, err)
	}
}

func TestOneKeySavesTheResults(t *testing.T) {
	t.Chdir(t.TempDir())
	withScreen(t, showingThen(class("small", 3, view.Podium), func(h *harness) {
		h.press('f')

		wantRound(t, "maze-results.csv")
	}))
}

func TestPodiumDoesNotSaySavedBeforeItsRoundIs(t *testing.T) {
	t.Chdir(t.TempDir())
	withScreen(t, func(h *harness) {
		h.file = "class.csv"
		h.play(class("small", 3, view.Play))

		h.happen(func() { h.view = class("small", 3, view.Podium) })

		h.wantNoText("Saved to")
	})
}

// unwritable returns a podium story whose results file cannot be written.
func unwritable(story func(*harness)) func(*harness) {
	return func(h *harness) {
		h.t.Chdir(h.t.TempDir())
		h.file = filepath.Join("missing", "class.csv")
		h.play(class("small", 3, view.Podium))
		h.wait(heartbeat)
		story(h)
	}
}

func TestAnotherPlaceIsOfferedForResults(t *testing.T) {
	withScreen(t, unwritable(func(h *harness) {
		h.wantText("could not be saved")

		h.press('f', keys.Enter)

		wantRound(h.t, "maze-results.csv")
		h.wantNoText("could not be saved")
	}))
}

func TestLeavingWithUnsavedResultsAsksFirst(t *testing.T) {
	withScreen(t, unwritable(func(h *harness) {
		h.press('x')

		h.wantText("The results are not saved.")
	}))
}

func TestPictureMovesWhileTheResultsFileIsBusy(t *testing.T) {
	t.Chdir(t.TempDir())
	other := flock.New(".class.csv.lock")
	if err := other.Lock(); err != nil {
		t.Fatal(err)
	}
	withScreen(t, func(h *harness) {
		defer other.Unlock() //nolint:errcheck // the folder goes next
		h.file = "class.csv"
		h.play(class("small", 3, view.Podium))

		h.happen(func() { h.view.News = view.Notice{Kind: view.NewHost, Name: "bob"} })

		h.wantText("bob is now the host")
	})
}

func TestPictureMovesWhileANameIsBeingRemembered(t *testing.T) {
	withScreen(t, showingThen(class("small", 2, view.Play), func(h *harness) {
		h.with(func() { h.hold = make(chan struct{}) })
		h.press('r', keys.Enter)

		h.happen(func() { h.view.News = view.Notice{Kind: view.NewHost, Name: "bob"} })

		h.wantText("bob is now the host")
	}))
}

func TestHungDiskIsGivenOnlySoManyJobs(t *testing.T) {
	withScreen(t, showingThen(class("small", 2, view.Play), func(h *harness) {
		h.with(func() { h.hold = make(chan struct{}) })

		for range maxJobs + 1 {
			h.press('r', keys.Enter)
		}

		h.wantText("The disk does not answer.")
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
