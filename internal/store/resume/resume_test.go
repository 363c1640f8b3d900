package resume

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"
)

var lesson = Game{Title: "Room <12>", Watching: true, Passcode: "owl", WebPort: 6293, Results: "/class.csv", Checkpoint: []byte{0, 1, 255}}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// running stores game, as saved so long ago, and keeps its slot.
func running(t *testing.T, store Store, game Game, age time.Duration) *Slot {
	t.Helper()
	slot, err := store.Claim()
	must(t, err)
	t.Cleanup(slot.Close)
	must(t, slot.Save(game))
	must(t, os.Chtimes(slot.path, time.Time{}, time.Now().Add(-age)))
	return slot
}

func last(store Store) (Stored, error) {
	stored, slot, err := store.Last()
	slot.Close()
	return stored, err
}

func TestSavedGameComesBackWhole(t *testing.T) {
	store := Store(t.TempDir())
	running(t, store, lesson, 0).Close()

	got, err := last(store)

	if err != nil || !reflect.DeepEqual(got.Game, lesson) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestVersionOneStillOpens(t *testing.T) {
	const stored = `{"version":1,"crc32":419864833,` +
		`"game":{"title":"Room \u003c12\u003e","watching":true,"interface":"","passcode":"owl","web_port":6293,"results":"/class.csv","left":false,"checkpoint":"AAH/"}}`

	got, err := decode([]byte(stored))

	if err != nil || !reflect.DeepEqual(got, lesson) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestOnlyTheAccountCanReadAStoredGame(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("that rests on the folder's permissions here")
	}
	slot := running(t, Store(t.TempDir()), lesson, 0)

	info, err := os.Stat(slot.path)

	if err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestNothingStoredIsErrNone(t *testing.T) {
	for _, store := range []Store{"", Store(t.TempDir()), Store(t.TempDir() + "/missing")} {
		if _, err := last(store); !errors.Is(err, ErrNone) {
			t.Errorf("%q: got %v", store, err)
		}
	}
}

func TestRunningGameIsNotResumed(t *testing.T) {
	store := Store(t.TempDir())
	running(t, store, lesson, 0)

	if _, err := last(store); !errors.Is(err, ErrRunning) {
		t.Errorf("got %v", err)
	}
}

func TestLastIsTheNewestThatIsNotRunning(t *testing.T) {
	store := Store(t.TempDir())
	old := running(t, store, Game{Title: "old"}, time.Hour)
	crashed := running(t, store, Game{Title: "crashed"}, time.Minute)
	older := running(t, store, Game{Title: "older"}, 2*time.Hour)
	running(t, store, Game{Title: "running"}, 0)
	for _, slot := range []*Slot{old, crashed, older} {
		slot.Close()
	}

	if got, err := last(store); got.Title != "crashed" {
		t.Errorf("got %q, %v", got.Title, err)
	}
}

func TestUnreadableFileIsExplainedAndLeftAlone(t *testing.T) {
	for content, want := range map[string]error{
		"": ErrDamaged, `{"version":1,"crc32":1,"game":{}}`: ErrDamaged, `{"version":2,"game":7,"crc32":"new"}`: ErrNewer,
	} {
		store := Store(t.TempDir())
		must(t, os.WriteFile(store.path(0), []byte(content), 0o600))

		_, err := last(store)
		running(t, store, lesson, 0)

		if kept, _ := os.ReadFile(store.path(0)); !errors.Is(err, want) || string(kept) != content {
			t.Errorf("%q gave %v, and is now %q", content, err, kept)
		}
	}
}

func TestDamageNeverPassesForAnotherGame(t *testing.T) {
	whole, err := os.ReadFile(running(t, Store(t.TempDir()), lesson, 0).path)
	must(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		data := bytes.Clone(whole)
		if i := random.IntN(len(data)); random.IntN(4) == 0 {
			data = data[:i]
		} else {
			data[i] ^= 1 << random.IntN(8)
		}

		if got, err := decode(data); err == nil && !reflect.DeepEqual(got, lesson) {
			t.Fatalf("%s was read as %+v", data, got)
		}
	}
}

func titles(store Store) (all []string) {
	for _, game := range store.Games() {
		all = append(all, game.Title)
	}
	return all
}

func TestRecentCrashIsResumedBeforeANewerGame(t *testing.T) {
	for age, want := range map[time.Duration]string{time.Hour: "crashed", recent + time.Hour: "left"} {
		store := Store(t.TempDir())
		running(t, store, Game{Title: "crashed"}, age).Close()
		running(t, store, Game{Title: "left", Left: true}, 0).Close()

		if got, err := last(store); got.Title != want || len(store.Games()) != 2 {
			t.Errorf("%v after the crash: got %q of %q, %v", age, got.Title, titles(store), err)
		}
	}
}

func TestFullStoreGivesUpItsOldestGameButNoRecentCrash(t *testing.T) {
	store := Store(t.TempDir())
	running(t, store, Game{Title: "crashed"}, 3*time.Hour).Close()
	running(t, store, Game{Title: "oldest left", Left: true}, 2*time.Hour).Close()
	for range maxSlots - 2 {
		running(t, store, Game{Left: true}, time.Hour).Close()
	}

	running(t, store, Game{Title: "new"}, 0)

	if got := titles(store); len(got) != maxSlots || got[0] != "new" || !slices.Contains(got, "crashed") || slices.Contains(got, "oldest left") {
		t.Errorf("got %q", got)
	}
}

func TestSecondPageIsToldTheFirstsAddress(t *testing.T) {
	store := Store(t.TempDir())
	_, first, err := store.ClaimPage("first")
	must(t, err)
	defer first.Close()

	got, second, err := store.ClaimPage("second")

	if got != "first" || second != nil || err != nil {
		t.Errorf("got %q, %v, %v", got, second, err)
	}
}
