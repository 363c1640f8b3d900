package results

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"maze/internal/gradebook"
	"maze/session/view"
)

const heading = "round,time,map,name,team,score,rank,id,player,bot\r\n"

// finished returns a round in which ann, bob and so on had these scores.
func finished(number int, scores ...int) gradebook.Round {
	round := gradebook.Round{ID: view.RoundID(number), Number: number, Map: "classic", Ended: time.Date(2027, 1, 11, 9, number, 0, 0, time.Local)}
	for i, points := range scores {
		round.Scores = append(round.Scores, gradebook.Score{Seat: view.Seat(i + 1), Name: []string{"ann", "bob", "小明"}[i], Points: points})
	}
	return round
}

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// save adds rounds to the file at path, as a recorder's writer does.
func save(path string, rounds ...gradebook.Round) error {
	return update(path, rowsOf(lessonOf(rounds...)))
}

// correct brings a file that was given one lesson up to another.
func correct(path string, before, after gradebook.Lesson) error {
	var r Recorder
	r.Keep(before)
	r.Keep(after)
	return update(path, r.rows)
}

func lessonOf(rounds ...gradebook.Round) gradebook.Lesson {
	return gradebook.Lesson{Game: 1, Rounds: rounds}
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "scores.csv") }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := newPath(t)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// edit changes the file as a person with a spreadsheet might.
func edit(t *testing.T, path string, oldAndNew ...string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(strings.NewReplacer(oldAndNew...).Replace(content(t, path))), 0o600))
}

var (
	anyTime = regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:\d\d:\d\d`)
	anyID   = regexp.MustCompile(`r[0-9a-f]{14}`)
	anyKey  = regexp.MustCompile(`p[0-9a-f]{16}`)
)

// wantContent compares the file with want, where T is any time, ID any id and P any player key.
func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got := anyKey.ReplaceAllString(anyID.ReplaceAllString(anyTime.ReplaceAllString(content(t, path), "T"), "ID"), "P"); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestHealedSplitCorrectsOnlyItsRound(t *testing.T) {
	path := newPath(t)
	must(t, save(path, finished(1, 3), finished(2, 1)))

	must(t, correct(path, lessonOf(finished(1, 3), finished(2, 1)), lessonOf(finished(1, 5, 2), finished(2, 1))))

	wantContent(t, path, bom+heading+"1,T,classic,ann,,5,1,ID,P,no\r\n2,T,classic,ann,,1,1,ID,P,no\r\n1,T,classic,bob,,2,2,ID,P,no\r\n")
}

func TestCorrectionKeepsWhatTheTeacherDid(t *testing.T) {
	path := newPath(t)
	must(t, save(path, finished(1, 3, 2)))
	edit(t, path, ",name,", ";Name;note;", ",ann,", `;Ann Lee;"well; done";`, ",bob,,2", ";bob;;;absent", ",", ";")

	must(t, correct(path, lessonOf(finished(1, 3, 2)), lessonOf(finished(1, 5, 4, 1))))

	wantContent(t, path, bom+"round;time;map;Name;note;team;score;rank;id;player;bot\r\n"+
		"1;T;classic;Ann Lee;\"well; done\";;5;1;ID;P;no\r\n1;T;classic;bob;;;absent;2;ID;P;no\r\n1;T;classic;小明;;;1;3;ID;P;no\r\n")
}

func TestWriterThatKnowsLessLowersNoScore(t *testing.T) {
	path := newPath(t)
	must(t, save(path, finished(1, 5)))

	must(t, save(path, finished(1, 3)))

	wantContent(t, path, bom+heading+"1,T,classic,ann,,5,1,ID,P,no\r\n")
}

func TestExistingFileIsAddedTo(t *testing.T) {
	const released = bom + "round,time,map,name,team,score,rank,id\r\n"
	const row = "1,T,classic,ann,,3,1,ID,P,no\r\n"
	for name, c := range map[string]struct{ old, want string }{
		"empty":         {"", bom + heading + row},
		"no last CRLF":  {bom + heading + "7,x", bom + heading + "7,x\r\n" + row},
		"no BOM":        {heading + "7,é\n", bom + heading + "7,é\n" + row},
		"code page":     {heading + "7,\xe9\r\n", heading + "7,\xe9\r\n" + row},
		"bare CR":       {heading[:len(heading)-1] + "7,x\r", bom + heading[:len(heading)-1] + "7,x\r\n" + row},
		"no header":     {"class 7b\n", bom + "class 7b\n" + heading + row},
		"no id column":  {"round,time,map,name,team,score,rank\n", bom + "round,time,map,name,team,score,rank\n1,T,classic,ann,,3,1,ID\r\n"},
		"the release's": {released + "7,x\r\n", released + "7,x\r\n1,T,classic,ann,,3,1,ID\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			path := fileWith(t, c.old)

			must(t, save(path, finished(1, 3)))

			wantContent(t, path, c.want)
		})
	}
}

func TestFileThatRowsWouldSpoilIsLeftAlone(t *testing.T) {
	for old, want := range map[string]error{
		"PK\x03\x04\x14\x00":    ErrNotText,
		"\xff\xfer\x00o\x00":    ErrNotText,
		heading + "7,\xe9\r\n":  ErrCodePage,
		heading + "7,\"ann\r\n": ErrQuote,
	} {
		path := fileWith(t, old)

		err := save(path, finished(1, 3, 2, 1))

		if !errors.Is(err, want) || content(t, path) != old {
			t.Errorf("%q gave %v and became %q", old, err, content(t, path))
		}
	}
}

func TestCheckRefusesWhatIsNoFile(t *testing.T) {
	for _, path := range []string{"", t.TempDir(), os.DevNull, filepath.Join(t.TempDir(), "no", "such")} {
		if Check(path) == nil {
			t.Errorf("%q passed", path)
		}
	}
}

func TestSuggestionAvoidsTheFailedFile(t *testing.T) {
	t.Chdir(t.TempDir())

	got := Suggest("maze-results.csv")

	if filepath.Base(got) == "maze-results.csv" || Check(got) != nil {
		t.Errorf("got %q", got)
	}
}

func TestWritersAtOnceLoseNoRow(t *testing.T) {
	const writers, rounds = 3, 8
	path := newPath(t)

	var group sync.WaitGroup
	for w := range writers {
		group.Go(func() {
			for n := range rounds * 2 { // each round is added, and then corrected
				for err := ErrBusy; errors.Is(err, ErrBusy); {
					err = correct(path, lessonOf(finished(w*rounds+n/2, 1)), lessonOf(finished(w*rounds+n/2, 1+n%2)))
				}
			}
		})
	}
	group.Wait()

	if got := content(t, path); strings.Count(got, ",ann,,2,") != writers*rounds || strings.Count(got, "\n") != writers*rounds+1 {
		t.Errorf("got\n%s", got)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("litter was left: %v", entries)
	}
}

// Whatever a file holds, a new row keeps all of it, and can be found again.
func FuzzMerge(f *testing.F) {
	for _, seed := range []string{"", bom + heading, "a,\"b\nc\"\n\n", "round;time;map;name;team;score;rank\r1;2", "\xe9\""} {
		f.Add([]byte(seed))
	}
	rows := rowsOf(lessonOf(finished(1, 3)))
	f.Fuzz(func(t *testing.T, old []byte) {
		once, err := mergeCSV(old, rows)
		if err != nil {
			return
		}
		if !strings.HasPrefix(strings.TrimPrefix(string(once), bom), strings.TrimPrefix(string(old), bom)) {
			t.Fatalf("%q became %q", old, once)
		}
		if twice, err := mergeCSV(once, rows); string(twice) != string(once) {
			t.Fatalf("%q became %q, %v", once, twice, err)
		}
	})
}
