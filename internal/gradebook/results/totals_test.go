package results

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"testing/synctest"

	"maze/internal/gradebook/spreadsheet"
	"maze/session/view"
)

// podiumAfter returns the view after rounds in which ann, alone, had these scores.
func podiumAfter(scores ...int) view.View {
	v := view.View{Phase: view.Podium}
	ann := view.Total{Standing: view.Standing{Name: "ann", Rank: 1}, Scores: scores}
	for i, score := range scores {
		v.Results, v.Lesson.Rounds = append(v.Results, finished(i+1, score)), append(v.Lesson.Rounds, i+1)
		ann.Score += score
	}
	v.Lesson.Totals = []view.Total{ann}
	return v
}

// totalling runs a story about a recorder for marks.csv, in a folder of its own and on a simulated clock.
func totalling(t *testing.T, story func(see func(view.View))) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(*testing.T) {
		r := New("")
		r.KeepTotals("marks.csv")
		defer r.Close()
		story(func(v view.View) { r.Record(v); synctest.Wait() })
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
	v := view.View{
		Lesson: view.Lesson{Rounds: []int{1, 2}, Totals: []view.Total{
			{Standing: view.Standing{Name: "robo", Score: 9, Rank: 1, Bot: true}, Scores: []int{4, 5}},
			{Standing: view.Standing{Name: "Zoë Ng", Team: 2, Score: 6, Rank: 2}, Scores: []int{view.Absent, 6}},
			{Standing: view.Standing{Name: "Ann Lee", Team: 1, Score: 2, Rank: 3}, Scores: []int{2, 0}},
		}},
	}

	got := string(totalsOf(v.Lesson, []string{"Ann Lee", "Jan 2", "Zoë Ng"}).CSV())

	want := bom + "name,team,total,rank,round 1,round 2,bot\r\n" +
		"Ann Lee,Ants,2,3,2,0,no\r\n'Jan 2,,,,,,\r\nZoë Ng,Bees,6,2,,6,no\r\nrobo,,9,1,4,5,yes\r\n"
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTotalsAreReplacedAfterEachRound(t *testing.T) {
	totalling(t, func(see func(view.View)) {
		see(podiumAfter(3))

		see(podiumAfter(3, 4))

		wantContent(t, "marks.csv", afterTwo)
		wantKept(t)
	})
}

func TestRoundUnderWayIsNotInTheTotals(t *testing.T) {
	totalling(t, func(see func(view.View)) {
		see(podiumAfter(3))
		playing := podiumAfter(3, 4)
		playing.Phase, playing.Results = view.Play, playing.Results[:1]

		see(playing)

		wantContent(t, "marks.csv", afterOne)
	})
}

func TestEarlierLessonsTotalsAreKept(t *testing.T) {
	totalling(t, func(see func(view.View)) {
		must(t, os.WriteFile("marks.csv", []byte(afterTwo), 0o600))

		see(podiumAfter(3))

		wantContent(t, "marks.csv", afterOne)
		wantKept(t, afterTwo)
	})
}

func TestTotalsOfTheGameBeforeOnTheSameScreenAreKept(t *testing.T) {
	totalling(t, func(see func(view.View)) {
		see(podiumAfter(3, 4))
		next := podiumAfter(3)
		next.Results[0].ID = 99

		see(next)

		wantKept(t, afterTwo)
	})
}

func TestTotalsThatASpreadsheetSavedOverArePutBack(t *testing.T) {
	totalling(t, func(see func(view.View)) {
		see(podiumAfter(3, 4))

		must(t, os.WriteFile("marks.csv", []byte(afterOne+"well done\r\n"), 0o600))
		awaitLook()

		wantContent(t, "marks.csv", afterTwo)
		wantKept(t, afterOne+"well done\r\n")
	})
}

func TestNoteOnTheLatestTotalsIsLeftAlone(t *testing.T) {
	totalling(t, func(see func(view.View)) {
		see(podiumAfter(3))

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
	class := []string{"absent"}
	first := totalsOf(podiumAfter(3).Lesson, class)
	must(t, saveTotals(path, first, nil))

	must(t, saveTotals(path, totalsOf(podiumAfter(3, 4).Lesson, class), first))

	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !hasLatestRound(path, podiumAfter(3, 4).Lesson) {
		t.Errorf("the folder holds %v", files)
	}
}

func TestDownloadedWorkbookHasTotalsAndRounds(t *testing.T) {
	data, err := XLSX(podiumAfter(3, 4))
	must(t, err)

	pages, err := spreadsheet.Read(data)

	must(t, err)
	if len(pages) != 2 || !reflect.DeepEqual(pages[0].Rows[1], []string{"ann", "", "7", "1", "3", "4"}) || pages[1].Rows[2][scoreColumn] != "4" {
		t.Errorf("got %v", pages)
	}
}
