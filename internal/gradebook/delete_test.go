package gradebook

import (
	"errors"
	"path/filepath"
	"testing"

	"maze/internal/store/resume"
)

// savedGames stores the room's game, which is running, an unrelated one, and a release's that names Ann.
func savedGames(t *testing.T, book *Book) (resume.Store, *resume.Slot) {
	store := resume.Store(filepath.Join(filepath.Dir(book.Path()), gamesFolder))
	var slot *resume.Slot
	for _, saved := range []resume.Game{{Title: "other", ID: game + 1}, {Checkpoint: []byte("\x07Ann Lee")}, {ID: game}} {
		slot.Close()
		var err error
		slot, err = store.Claim()
		must(t, err)
		must(t, slot.Save(saved))
	}
	t.Cleanup(slot.Close)
	return store, slot
}

func TestDeletionWaitsForTheLessonAndReachesItsSavedGames(t *testing.T) {
	for _, what := range []string{"pupil", "class"} {
		t.Run(what, func(t *testing.T) {
			r := newRoom(t)
			store, running := savedGames(t, r.Book)
			remove := func() error { return r.DeletePupil(r.ann) }
			if class := r.kept().Class.ID; what == "class" {
				remove = func() error { return r.DeleteClass(class) }
			}
			if err := remove(); !errors.Is(err, resume.ErrInUse) || r.kept().Class.Pupil(r.ann).Name == "" || len(store.Games()) != 3 {
				t.Errorf("deleting a %s in mid-lesson gave %v, and left %v", what, err, store.Games())
			}
			running.Close()

			must(t, remove())

			if left := store.Games(); len(left) != 1 || left[0].Title != "other" {
				t.Errorf("deleting a %s left %v", what, left)
			}
		})
	}
}
