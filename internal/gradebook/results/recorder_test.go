package results

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

// recording runs a story about a recorder for scores.csv, in a folder of its own
// and on a simulated clock. Until answer is called, that file's disk hangs.
func recording(t *testing.T, story func(r *Recorder, answer func())) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(*testing.T) {
		hung := make(chan struct{})
		answer := func() { close(hung); synctest.Wait() }
		r := &Recorder{update: func(path string, rows []row) error {
			if path == "scores.csv" {
				<-hung
			}
			return update(path, rows)
		}}
		r.writeTo("scores.csv")

		story(r, answer)

		select {
		case <-hung:
		default:
			answer()
		}
		if !r.closed {
			r.Close()
		}
	})
}

func show(r *Recorder, rounds ...gradebook.Round) { keep(r, lessonOf(rounds...)) }

func keep(r *Recorder, lesson gradebook.Lesson) {
	r.Keep(lesson)
	synctest.Wait()
}

const twoRounds = bom + heading + "1,T,classic,ann,,3,1,ID,P,no\r\n2,T,classic,ann,,4,1,ID,P,no\r\n"

func TestEachRoundIsAddedOnce(t *testing.T) {
	recording(t, func(r *Recorder, answer func()) {
		answer()
		second := finished(2, 4)
		second.Scores[0].Team = 2

		show(r, finished(1, 3, 2))
		show(r, finished(1, 3, 2))
		show(r, finished(1, 3, 2), second)

		wantContent(t, "scores.csv", bom+heading+"1,T,classic,ann,,3,1,ID,P,no\r\n1,T,classic,bob,,2,2,ID,P,no\r\n2,T,classic,ann,Bees,4,1,ID,P,no\r\n")
	})
}

func TestWhatHappensWhileTheDiskHangsIsSavedAfterwards(t *testing.T) {
	recording(t, func(r *Recorder, answer func()) {
		show(r, finished(1, 1))
		show(r, finished(1, 3))
		show(r, finished(1, 3), finished(2, 4))

		answer()

		wantContent(t, "scores.csv", twoRounds)
	})
}

func TestHungDiskIsReported(t *testing.T) {
	recording(t, func(r *Recorder, _ func()) {
		show(r, finished(1, 3))

		time.Sleep(patience)

		if got := r.Status(); !errors.Is(got.Err, ErrHung) || got.Unsaved != 1 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestAnotherPlaceNeedNotWaitForAHungDisk(t *testing.T) {
	recording(t, func(r *Recorder, _ func()) {
		show(r, finished(1, 3))

		must(t, r.SaveTo("other.csv"))
		show(r, finished(1, 3), finished(2, 4))

		wantContent(t, "other.csv", twoRounds)
	})
}

func TestClosingOnAHungDiskSavesElsewhere(t *testing.T) {
	recording(t, func(r *Recorder, _ func()) {
		show(r, finished(1, 3))
		show(r, finished(1, 3), finished(2, 4))

		failures := r.Close()

		if len(failures) != 1 || !errors.Is(failures[0].Err, ErrHung) {
			t.Fatalf("got %v", failures)
		}
		wantContent(t, failures[0].Elsewhere, twoRounds)
	})
}

func TestClosingSavesTheLastRound(t *testing.T) {
	path := newPath(t)
	synctest.Test(t, func(t *testing.T) {
		r := New(path)
		r.Keep(lessonOf(finished(1, 3), finished(2, 4)))

		if failures := r.Close(); failures != nil {
			t.Errorf("got %v", failures)
		}

		wantContent(t, path, twoRounds)
	})
}

func TestFailedFileIsTriedAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "unplugged", "scores.csv")
	synctest.Test(t, func(t *testing.T) {
		r := New(path)
		defer r.Close()
		show(r, finished(1, 3))
		show(r, finished(1, 3), finished(2, 4))

		must(t, os.Mkdir(filepath.Dir(path), 0o700))
		time.Sleep(retryGap)
		synctest.Wait()

		wantContent(t, path, twoRounds)
	})
}

// eachFormat runs a story about a recorder for a CSV file, and then for a workbook.
func eachFormat(t *testing.T, story func(t *testing.T, r *Recorder, path string)) {
	for _, name := range []string{"scores.csv", "scores.xlsx"} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), name)
			synctest.Test(t, func(t *testing.T) {
				r := New(path)
				story(t, r, path)
				if !r.closed {
					r.Close()
				}
			})
		})
	}
}

// openInSpreadsheet returns what saves the file again as it is now.
func openInSpreadsheet(t *testing.T, path string) (saveOver func()) {
	opened := content(t, path)
	return func() { must(t, os.WriteFile(path, []byte(opened), 0o600)) }
}

// awaitLook waits until a writer has seen a change to its file, and has seen it settle.
func awaitLook() {
	time.Sleep(2 * watchGap)
	synctest.Wait()
}

// wantScores compares the file's rows with want, as "round name score".
func wantScores(t *testing.T, path string, want ...string) {
	t.Helper()
	s, err := parse(path, []byte(content(t, path)))
	must(t, err)
	var got []string
	for _, l := range s.lines[1:] {
		got = append(got, l.cell(roundColumn)+" "+l.cell(nameColumn)+" "+l.cell(scoreColumn))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRoundThatASpreadsheetSavedOverIsPutBack(t *testing.T) {
	for name, c := range map[string]struct {
		then func(*Recorder)
		want []string
	}{
		"by itself":       {func(*Recorder) { awaitLook() }, []string{"1 ann 3", "2 ann 4"}},
		"on closing":      {func(r *Recorder) { r.Close() }, []string{"1 ann 3", "2 ann 4"}},
		"with a next one": {func(r *Recorder) { show(r, finished(1, 3), finished(2, 4), finished(3, 5)) }, []string{"1 ann 3", "2 ann 4", "3 ann 5"}},
	} {
		t.Run(name, func(t *testing.T) {
			eachFormat(t, func(t *testing.T, r *Recorder, path string) {
				show(r, finished(1, 3))
				saveOver := openInSpreadsheet(t, path)
				show(r, finished(1, 3), finished(2, 4))

				saveOver()
				c.then(r)

				wantScores(t, path, c.want...)
			})
		})
	}
}

func TestWhatTheTeacherDeletedStaysDeleted(t *testing.T) {
	for name, c := range map[string]struct {
		deleted string
		want    []string
	}{
		"a practice round": {`(?m)^1,.*\n`, []string{"2 ann 4", "2 bob 1"}},
		"a pupil":          {`.*bob.*\n`, []string{"1 ann 3", "2 ann 4"}},
		"the last columns": {`,(id|r[0-9a-f]{14}),.*`, []string{"1 ann 3", "1 bob 2", "2 ann 4", "2 bob 1"}},
	} {
		t.Run(name, func(t *testing.T) {
			recording(t, func(r *Recorder, answer func()) {
				answer()
				show(r, finished(1, 3, 2), finished(2, 4, 1))

				must(t, os.WriteFile("scores.csv", []byte(regexp.MustCompile(c.deleted).ReplaceAllString(content(t, "scores.csv"), "")), 0o600))
				awaitLook()

				wantScores(t, "scores.csv", c.want...)
			})
		})
	}
}

func TestHealedSplitCorrectsEitherFormat(t *testing.T) {
	eachFormat(t, func(t *testing.T, r *Recorder, path string) {
		show(r, finished(1, 3), finished(2, 1))

		show(r, finished(1, 5, 2), finished(2, 1))

		wantScores(t, path, "1 ann 5", "2 ann 1", "1 bob 2")
	})
}

func TestTeachersCorrectionsInTheGradebookReachTheFile(t *testing.T) {
	for name, c := range map[string]struct {
		correct func(*marks.Register)
		want    []string
	}{
		"a struck round": {func(r *marks.Register) { r.Struck = []view.RoundID{1} }, []string{"1 Zoë Ng -", "1 Ann Lee -", "2 Zoë Ng 1", "2 Ann Lee 4"}},
		"a swap": {
			func(r *marks.Register) { r.Sittings = []marks.Sitting{{Seat: 1, Pupil: zoe}, {Seat: 2, Pupil: ann}} },
			[]string{"1 Ann Lee 2", "1 Zoë Ng 3", "2 Ann Lee 1", "2 Zoë Ng 4"},
		},
		"moved points": {
			func(r *marks.Register) { r.Moves = []marks.Move{{Round: 2, Seat: 2, Pupil: ann}} },
			[]string{"1 Zoë Ng 2", "1 Ann Lee 3", "2 Zoë Ng -", "2 Ann Lee 5"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachFormat(t, func(t *testing.T, r *Recorder, path string) {
				lesson := inClass(lessonOf(finished(1, 3, 2), finished(2, 4, 1)), ann, zoe)
				keep(r, lesson)

				c.correct(&lesson.Register)
				keep(r, lesson)

				wantScores(t, path, c.want...)
			})
		})
	}
}

func TestTeachersEditsStayWhenTheGameIsResumed(t *testing.T) {
	path, rounds := newPath(t), []gradebook.Round{finished(1, 9), finished(2, 5, 2), finished(3, 4)}
	must(t, save(path, rounds...))
	edit(t, path, ",ann,,5,", ",Ann Lee,,1,")
	must(t, os.WriteFile(path, []byte(regexp.MustCompile(`(?m)^1,.*\n|.*bob.*\n`).ReplaceAllString(content(t, path), "")), 0o600))
	resumed := New(path)

	resumed.Keep(lessonOf(rounds...))
	resumed.Keep(lessonOf(append(rounds, finished(4, 6))...))
	resumed.Close()

	wantScores(t, path, "2 Ann Lee 1", "3 ann 4", "4 ann 6")
}
