package results

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"testing/synctest"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

// after returns a lesson in whose rounds ann, alone, had these scores.
func after(scores ...int) gradebook.Lesson {
	lesson := lessonOf()
	for i, score := range scores {
		lesson.Rounds = append(lesson.Rounds, finished(i+1, score))
	}
	return lesson
}

const zoe, jan, ann marks.Pupil = 7, 8, 9

// inClass seats pupils at the first seats. The list is in neither the order of their names nor of their points.
func inClass(lesson gradebook.Lesson, seated ...marks.Pupil) gradebook.Lesson {
	lesson.Class = gradebook.Class{ID: 1, Pupils: []gradebook.Pupil{{ID: zoe, Name: "Zoë Ng"}, {ID: jan, Name: "Jan 2"}, {ID: ann, Name: "Ann Lee"}}}
	for i, pupil := range seated {
		lesson.Register.Sittings = append(lesson.Register.Sittings, marks.Sitting{Seat: view.Seat(i + 1), Pupil: pupil})
	}
	return lesson
}

// totalling runs a story about a recorder for marks.csv, in a folder of its own and on a simulated clock.
func totalling(t *testing.T, story func(see func(gradebook.Lesson))) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(*testing.T) {
		r := New("")
		r.KeepTotals("marks.csv")
		defer r.Close()
		story(func(lesson gradebook.Lesson) { r.Keep(lesson); synctest.Wait() })
	})
}

const (
	afterOne = bom + "name,team,total,rank,round 1\r\nann,,3,1,3\r\n"
	afterTwo = bom + "name,team,total,rank,round 1,round 2\r\nann,,7,1,3,4\r\n"
)

// wantKept checks the content of the copies that have been made of marks.csv.
func wantKept(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	kept, _ := filepath.Glob("marks-*.csv")
	for _, path := range kept {
		got = append(got, content(t, path))
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("kept %q, want %q", got, want)
	}
}

func TestTotalsFollowTheClassListWithTheAbsent(t *testing.T) {
	first, second := finished(1, 2), finished(2, 5, 6, 9)
	second.Scores[0].Team, second.Scores[1].Team, second.Scores[2].Bot = 1, 2, true

	got := string(Totals(inClass(lessonOf(first, second), ann, zoe)).CSV())

	want := bom + "name,team,total,rank,round 1,round 2,bot\r\n" +
		"Zoë Ng,Bees,6,2,,6,no\r\n'Jan 2,,,,,,\r\nAnn Lee,Ants,7,1,2,5,no\r\n小明,,9,1,,9,yes\r\n"
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTotalsAreReplacedAfterEachRound(t *testing.T) {
	totalling(t, func(see func(gradebook.Lesson)) {
		see(after(3))

		see(after(3, 4))

		wantContent(t, "marks.csv", afterTwo)
		wantKept(t)
	})
}

func TestStruckRoundLeavesTheTotals(t *testing.T) {
	totalling(t, func(see func(gradebook.Lesson)) {
		lesson := after(3, 4)
		see(lesson)
		lesson.Register.Struck = []view.RoundID{2}

		see(lesson)

		wantContent(t, "marks.csv", afterOne)
		wantKept(t)
	})
}

func TestEarlierLessonsTotalsAreKept(t *testing.T) {
	totalling(t, func(see func(gradebook.Lesson)) {
		must(t, os.WriteFile("marks.csv", []byte(afterTwo), 0o600))

		see(after(3))

		wantContent(t, "marks.csv", afterOne)
		wantKept(t, afterTwo)
	})
}

func TestTotalsOfTheGameBeforeOnTheSameScreenAreKept(t *testing.T) {
	totalling(t, func(see func(gradebook.Lesson)) {
		see(after(3, 4))
		next := after(3)
		next.Game = 99

		see(next)

		wantKept(t, afterTwo)
	})
}

func TestTotalsThatASpreadsheetSavedOverArePutBack(t *testing.T) {
	totalling(t, func(see func(gradebook.Lesson)) {
		see(after(3, 4))

		must(t, os.WriteFile("marks.csv", []byte(afterOne+"well done\r\n"), 0o600))
		awaitLook()

		wantContent(t, "marks.csv", afterTwo)
		wantKept(t, afterOne+"well done\r\n")
	})
}

func TestNoteOnTheLatestTotalsIsLeftAlone(t *testing.T) {
	totalling(t, func(see func(gradebook.Lesson)) {
		see(after(3))

		must(t, os.WriteFile("marks.csv", []byte(afterOne+"well done\r\n"), 0o600))
		awaitLook()

		wantContent(t, "marks.csv", afterOne+"well done\r\n")
	})
}

func TestTotalsReplaceNoOtherFile(t *testing.T) {
	class, both := fileWith(t, "name\nAnn Lee\n"), newPath(t)

	if err := CheckTotals(class, ""); !errors.Is(err, ErrNotTotals) {
		t.Errorf("a class list gave %v", err)
	}
	if err := CheckTotals(both, both); !errors.Is(err, ErrSameFile) {
		t.Errorf("the results file gave %v", err)
	}
}

func TestWorkbookOfTotalsIsReplacedWithoutACopy(t *testing.T) {
	path := filepath.Join(t.TempDir(), "marks.xlsx")
	first, second := Totals(inClass(after(3), ann)), Totals(inClass(after(3, 4), ann))
	must(t, saveTotals(path, first, nil))

	must(t, saveTotals(path, second, first))

	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !hasEveryRound(path, second) {
		t.Errorf("the folder holds %v", files)
	}
}
