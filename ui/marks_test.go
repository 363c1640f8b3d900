package ui

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/internal/gradebook"
	"maze/internal/gradebook/classlist"
)

var lessonBegan = time.Date(2027, 1, 11, 9, 2, 0, 0, time.Local)

// keepLesson gives a new account the class 7b, in whose one lesson Zoe was absent, Ann Lee
// missed round 2, and a seat with no pupil and a bot scored too.
func keepLesson(t *testing.T) {
	for _, home := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(home, t.TempDir())
	}
	book := gradebook.Default()
	class, err := book.SaveClass("7b", []classlist.Pupil{{Name: "Zoe"}, {Name: "Ann Lee"}})
	if err != nil {
		t.Fatal(err)
	}
	lesson, err := book.Begin(1, class.ID, "", lessonBegan)
	err = errors.Join(err, book.Seat(lesson.ID, 1, class.Pupils[1].ID), book.End(lesson.ID, lessonBegan), book.Record(lesson.ID,
		gradebook.Round{ID: 1, Number: 1, Scores: []gradebook.Score{{Seat: 1, Points: 4}, {Seat: 3, Name: "robo", Bot: true}}},
		gradebook.Round{ID: 2, Number: 2, Scores: []gradebook.Score{{Seat: 2, Name: "Shy Owl", Points: 2}}}))
	if err != nil {
		t.Fatal(err)
	}
}

func wantPrinted(t *testing.T, status int, want string, args ...string) {
	t.Helper()
	var out bytes.Buffer
	if got := Run(t.Context(), args, &out, &out); got != status || !strings.Contains(out.String(), want) {
		t.Errorf("maze %v gave %d and\n%s\nwant %d and\n%s", args, got, &out, status, want)
	}
}

func TestMarksAsJSON(t *testing.T) {
	keepLesson(t)

	wantPrinted(t, success, `{"lessons":[{"id":1,"class":"7b","began":"`+lessonBegan.Format(time.RFC3339)+`","ended":true,"pupils":[`+
		`{"name":"Zoe","points":[null,null],"total":0,"asked":0,"right":0},{"name":"Ann Lee","points":[4,null],"total":4,"asked":0,"right":0}],`+
		`"unassigned":[{"name":"Shy Owl","points":[null,2],"total":2,"asked":0,"right":0}]}]}`, "marks", "7B", "--json")
}

func TestMarksAsATable(t *testing.T) {
	keepLesson(t)

	wantPrinted(t, success, "Ann Lee             4  -  4\nShy Owl (no pupil)  -  2  2\n", "marks")
}

func TestMarksWarnOfPointsThatTheSheetLacks(t *testing.T) {
	keepLesson(t)

	wantPrinted(t, success, "2027-01-11 09:02 7b has points that no pupil has", "marks", "7b", "--out", filepath.Join(t.TempDir(), "7b.xlsx"))
}

func TestMarksNeverReplaceTheClassList(t *testing.T) {
	keepLesson(t)
	path := filepath.Join(t.TempDir(), "7b.csv")
	if err := os.WriteFile(path, []byte("Zoe\nAnn Lee\n"), 0o600); err != nil {
		t.Fatal(err)
	}

	wantPrinted(t, failure, "is already there", "marks", "7b", "--out", path)
}

func TestARemovedClassTakesItsMarksWithIt(t *testing.T) {
	keepLesson(t)
	wantPrinted(t, success, "7b  2 pupils  1 lesson\n", "class", "list")

	wantPrinted(t, success, "", "class", "remove", "7B")

	wantPrinted(t, success, `{"lessons":[]}`, "marks", "--json")
	wantPrinted(t, failure, `there is no class "7b"`, "class", "remove", "7b")
}
