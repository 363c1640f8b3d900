package peer

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func openIdentity(t *testing.T, folder string) (*Identity, []string) {
	t.Helper()
	id, skipped, err := OpenIdentity(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = id.Close() })
	return id, skipped
}

// firstSeat opens and closes the folder's first identity, and returns its file.
func firstSeat(t *testing.T, folder string) (Seat, string) {
	t.Helper()
	id, _ := openIdentity(t, folder)
	files, _ := filepath.Glob(filepath.Join(folder, "*", "0.json"))
	if err := id.Close(); err != nil || len(files) != 1 {
		t.Fatal(files, err)
	}
	return id.Seat(), files[0]
}

func TestARestartFindsItsSeat(t *testing.T) {
	folder := t.TempDir()
	before, _ := firstSeat(t, folder)

	if again, _ := openIdentity(t, folder); again.Seat() != before {
		t.Error("the seat changed")
	}
}

func TestTwoProgramsAtOnceGetTwoSeats(t *testing.T) {
	folder := t.TempDir()
	first, _ := openIdentity(t, folder)

	if second, _ := openIdentity(t, folder); second.Seat() == first.Seat() {
		t.Error("they share a seat")
	}
}

func TestAKeyIsForItsOwnerAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no mode bits")
	}
	_, file := firstSeat(t, t.TempDir())

	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info.Mode(), err)
	}
}

func TestADamagedKeyIsReportedAndLeftAlone(t *testing.T) {
	folder := t.TempDir()
	_, file := firstSeat(t, folder)
	if err := os.WriteFile(file, []byte("{oops"), 0o600); err != nil {
		t.Fatal(err)
	}

	_, skipped := openIdentity(t, folder)

	if kept, _ := os.ReadFile(file); len(skipped) != 1 || skipped[0] != file || string(kept) != "{oops" {
		t.Errorf("skipped %v, and the file holds %q", skipped, kept)
	}
}

// The seat that a stored key gives may never change: it holds a player's score.
func TestAVersionOneKeyKeepsItsSeat(t *testing.T) {
	folder := t.TempDir()
	_, file := firstSeat(t, folder)
	stored := `{"version":1,"secret":"MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="}`
	if err := os.WriteFile(file, []byte(stored), 0o600); err != nil {
		t.Fatal(err)
	}

	if id, _ := openIdentity(t, folder); id.Seat() != 0x40e4e93c0b342fd3 {
		t.Errorf("got seat %#x", id.Seat())
	}
}
