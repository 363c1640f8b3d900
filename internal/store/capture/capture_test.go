package capture

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"maze/maps"
	"maze/session/replay"
	"maze/session/view"
)

// A game has a pigeon that moves ten times a second.
type game struct {
	began time.Time
	maze  *maps.Map
}

func (g game) View() view.View {
	now := time.Since(g.began)
	return view.View{Time: now, Map: g.maze, Pigeons: []maps.Point{g.maze.Cell(int(now/(100*time.Millisecond)) % g.maze.Floor())}}
}

func start(t *testing.T, path string) *File {
	t.Helper()
	f, err := Start(path)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// recordFor records a game for a while, and returns the file's name.
func recordFor(t *testing.T, path string, length time.Duration) (name string, err error) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := start(t, path)
		f.Follow(game{time.Now(), maps.Random(4, 1)})
		time.Sleep(length)
		name, err = f.Path, f.Close()
	})
	return name, err
}

func TestRecordingHasEveryFrameUpToTheClose(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lesson.mazerec")

	_, closeErr := recordFor(t, path, 7*time.Second)

	r, err := replay.Open(path)
	if err := errors.Join(closeErr, err); err != nil {
		t.Fatal(err)
	}
	if r.Len() != 140 || !r.Complete() {
		t.Errorf("%d frames, complete: %v", r.Len(), r.Complete())
	}
}

func TestEarlierRecordingsAreKept(t *testing.T) {
	folder := t.TempDir()

	for _, want := range []string{"lesson.mazerec", "lesson-2.mazerec", "lesson-3.mazerec"} {
		if got, err := recordFor(t, filepath.Join(folder, "lesson.mazerec"), time.Second); err != nil || got != filepath.Join(folder, want) {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
}

func TestNoFileIsLeftWhereThereWasNoGame(t *testing.T) {
	f := start(t, filepath.Join(t.TempDir(), "lesson.mazerec"))

	closeErr := f.Close()

	if _, err := os.Stat(f.Path); closeErr != nil || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("closing: %v; the file: %v", closeErr, err)
	}
}

func TestFullDiskIsReportedWhileTheGameGoesOn(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil || runtime.GOOS == "windows" { // where only Wine has one
		t.Skip("this system has no /dev/full")
	}
	synctest.Test(t, func(t *testing.T) {
		f := start(t, "/dev/full")

		f.Follow(game{time.Now(), maps.Random(4, 1)})

		if during, after := <-f.Failed(), f.Close(); !errors.Is(during, syscall.ENOSPC) || !errors.Is(after, syscall.ENOSPC) {
			t.Errorf("got %v, and then %v", during, after)
		}
	})
}
