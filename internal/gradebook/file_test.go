package gradebook

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"maze/session/marks"
)

// files returns the content of all that is in the gradebook's folder.
func (r *room) files() map[string]string {
	r.t.Helper()
	entries, err := os.ReadDir(filepath.Dir(r.Path()))
	must(r.t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(filepath.Dir(r.Path()), entry.Name()))
		must(r.t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

func (r *room) content() []byte { return []byte(r.files()["gradebook.sqlite"]) }

func (r *room) onlyCopy() string {
	r.t.Helper()
	files := r.files()
	for name := range files {
		if len(files) == 2 && strings.HasPrefix(name, r.copyPrefix()) {
			return filepath.Join(filepath.Dir(r.Path()), name)
		}
	}
	r.t.Fatalf("%d files, want the gradebook and a copy", len(files))
	return ""
}

func (r *room) upgrade(script string) {
	r.Book = &Book{path: r.Path(), migrations: append(slices.Clone(migrations), script)}
}

// spoilers turn a sound file into one that must be refused.
var spoilers = map[string]struct {
	spoil func([]byte) []byte
	want  error
}{
	"text":            {func([]byte) []byte { return []byte("name\nAnn Lee\n") }, ErrDamaged},
	"cut short":       {func(file []byte) []byte { return file[:len(file)/2] }, ErrDamaged},
	"a page of noise": {func(file []byte) []byte { copy(file[len(file)-4096:], "noise, noise, noise"); return file }, ErrDamaged},
	"another program": {func(file []byte) []byte { file[68]++; return file }, ErrDamaged},
	"newer":           {func(file []byte) []byte { file[63]++; return file }, ErrNewer},
}

func TestReadingMakesNoFile(t *testing.T) {
	book := emptyBook(t)

	overview, err := book.WholeOverview()

	if _, missing := os.Stat(filepath.Dir(book.Path())); err != nil || len(overview.Lessons) > 0 || missing == nil {
		t.Errorf("got %v, %v, and the folder gave %v", overview, err, missing)
	}
}

func TestADamagedOrNewerGradebookIsLeftAlone(t *testing.T) {
	for name, c := range spoilers {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			spoilt := c.spoil(r.content())
			must(t, os.WriteFile(r.Path(), spoilt, 0o600))

			_, err := At(r.Path()).SaveClass("8a", list("Di"))

			if !errors.Is(err, c.want) || !strings.Contains(err.Error(), r.Path()) {
				t.Errorf("got %v, want %v with the path", err, c.want)
			}
			if !bytes.Equal(r.content(), spoilt) || len(r.files()) != 1 {
				t.Error("the file was touched")
			}
		})
	}
}

func TestAMigrationKeepsAPrivateCopyThatTheOlderMazeOpens(t *testing.T) {
	r := newRoom(t)

	r.upgrade("UPDATE score SET points = points * 10")

	r.wantMarks("Zoe Quill [40 50], Ann Lee [10 20]")
	for _, path := range []string{r.Path(), r.onlyCopy()} {
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", path, info.Mode(), err)
		}
	}
	r.Book = At(r.onlyCopy())
	r.wantMarks(untouched)
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	r := newRoom(t)
	r.upgrade("DELETE FROM score; nonsense")

	if _, err := r.Classes(); err == nil {
		t.Error("no error")
	}

	r.Book = At(r.Path())
	r.wantMarks(untouched)
}

func TestRestoreBringsBackTheBackupAndKeepsWhatWasThere(t *testing.T) {
	r := newRoom(t)
	backup, err := r.Backup()
	must(t, errors.Join(err, r.SetStruck(r.lesson, first, true)))

	must(t, r.Restore(bytes.NewReader(backup)))

	r.wantMarks(untouched)
	r.Book = At(r.onlyCopy())
	r.wantMarks("Zoe Quill [5], Ann Lee [2]")
}

func TestAnOlderBackupRestoresOnANewMachine(t *testing.T) {
	r := newRoom(t)
	backup, err := r.Backup()
	must(t, err)
	r.Book = emptyBook(t)
	r.upgrade("CREATE TABLE later (id INTEGER)")

	must(t, r.Restore(bytes.NewReader(backup)))

	r.wantMarks(untouched)
}

func TestRestoreSetsADamagedGradebookAside(t *testing.T) {
	r := newRoom(t)
	backup := r.content()
	must(t, os.WriteFile(r.Path(), backup[:5000], 0o600))

	must(t, r.Restore(bytes.NewReader(backup)))

	r.wantMarks(untouched)
	if aside, _ := os.ReadFile(r.onlyCopy()); !bytes.Equal(aside, backup[:5000]) {
		t.Error("the damaged file was not kept")
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	r := newRoom(t)
	before, bad := r.content(), map[string][]byte{"empty": nil, "one byte": {0}}
	for name, c := range spoilers {
		bad[name] = c.spoil(r.content())
	}
	for name, file := range bad {
		err := r.Restore(bytes.NewReader(file))

		if !errors.Is(err, ErrNotBackup) && (name != "newer" || !errors.Is(err, ErrNewer)) {
			t.Errorf("%s: got %v", name, err)
		}
		if !bytes.Equal(r.content(), before) || len(r.files()) != 1 {
			t.Fatalf("%s: the gradebook was touched", name)
		}
	}
}

func TestWhatIsDeletedIsInNoFile(t *testing.T) {
	for name, remove := range map[string]func(*room) error{
		"a pupil": func(r *room) error { return r.DeletePupil(r.zoe) },
		"a class": func(r *room) error { return r.DeleteClass(r.class.ID) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			r.upgrade("CREATE TABLE later (id INTEGER)")

			must(t, remove(r))

			for file, content := range r.files() {
				for _, trace := range []string{"Quill", "zozo", "S-9041"} {
					if strings.Contains(content, trace) {
						t.Errorf("%s still has %q", file, trace)
					}
				}
			}
		})
	}
}

func TestDeletingAPupilLeavesTheOthersTheirPointsEvenIfTheGameIsRecordedAgain(t *testing.T) {
	r := newRoom(t)
	must(t, r.Move(r.lesson, marks.Move{Round: first, Seat: tablet, Pupil: r.cy}))
	must(t, r.Move(r.lesson, marks.Move{Round: first, Seat: laptop, Pupil: r.zoe}))

	must(t, r.DeletePupil(r.zoe))
	r.wantMarks("Cy [4 -1], Ann Lee [-1 2]")

	must(t, r.Record(r.lesson, twoRounds()...))
	r.wantMarks("Cy [4 -1], Ann Lee [-1 2], Lucky Lynx [1 -1]")
}
