package gradebook

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/gradebook/spreadsheet"
	"maze/session/marks"
)

func (r *room) overview() Overview {
	_, overview, err := r.Overview(r.class.ID)
	must(r.t, err)
	return overview
}

func TestTheSheetHasEveryPupilInTheListsOrder(t *testing.T) {
	r := newRoom(t)
	must(t, r.Move(r.lesson, marks.Move{Round: first, Seat: tablet}))
	players, err := r.Begin(1, NoClass, "", monday.AddDate(0, 0, 7))
	must(t, errors.Join(err, r.Record(players.ID, Round{ID: 1, Number: 1, Scores: []Score{
		{Seat: 1, Points: 3, Name: "Lucky Lynx", OwnName: "=Di"}, {Seat: 2, Points: 1, Name: "=Di"}, {Seat: 3, Points: 8, Name: "bot", Bot: true},
	}})))

	overview, err := r.WholeOverview()

	di, day := spreadsheet.Text("=Di").Field(), func(l Lesson) string { return spreadsheet.Time(l.Began).Field() }
	want := strings.Join([]string{
		"name,id,class," + day(r.kept()) + "," + day(players) + ",total",
		"Zoe Quill,S-9041,7b,5,,5", "Ann Lee,S-17,7b,3,,3", "Cy,,7b,,,", di + ",,,,3,3", di + ",,,,1,1", "",
	}, "\r\n")
	plain := strings.NewReplacer(spreadsheet.Text("7b").Field(), "7b")
	if got := plain.Replace(string(overview.Table().Lines(','))); err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestSaveReplacesAnEarlierSheetAndKeepsACopy(t *testing.T) {
	r := newRoom(t)
	for _, name := range []string{"marks.csv", "marks.xlsx"} {
		path := filepath.Join(t.TempDir(), name)
		must(t, r.SetStruck(r.lesson, first, false))
		_, err := r.overview().Save(path)
		must(t, errors.Join(err, r.SetStruck(r.lesson, first, true)))
		before, _ := os.ReadFile(path)

		earlier, err := r.overview().Save(path)

		must(t, err)
		data, _ := os.ReadFile(path)
		if pages, err := spreadsheet.Read(data); err != nil || pages[0].Rows[1][3] != "5" {
			t.Errorf("%s holds %v, %v", name, pages, err)
		}
		if kept, err := os.ReadFile(earlier); err != nil || string(kept) != string(before) {
			t.Errorf("the copy of %s holds %q, %v", name, kept, err)
		}
	}
}

func TestSaveLeavesAnyOtherFileAlone(t *testing.T) {
	overview := newRoom(t).overview()
	for name, content := range map[string]string{
		"a class list":    "name,id,class\nZoe Quill,S-9041,7b\n",
		"another class":   "name,id,class,2027-01-11 09:02:00,total\nDi,,8a,4,4\n",
		"an added column": "name,id,class,homework,total\nZoe Quill,,7b,4,4\n",
		"an added note":   "name,id,class,total\nZoe Quill,,7b,4,was ill\n",
		"a picture":       "\x89PNG\x00\x00",
	} {
		path := filepath.Join(t.TempDir(), "7b.csv")
		must(t, os.WriteFile(path, []byte(content), 0o600))

		_, err := overview.Save(path)

		if after, _ := os.ReadFile(path); !errors.Is(err, ErrOtherFile) || string(after) != content {
			t.Errorf("%s: got %v, and %q", name, err, after)
		}
	}
}

func TestASheetsNameFitsEverySystem(t *testing.T) {
	for class, want := range map[string]string{"7b": "7b 2027-01-11", `../Y7: "é"`: "-Y7- -é- 2027-01-11", "": "maze 2027-01-11"} {
		if got := SheetName(class, monday); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
