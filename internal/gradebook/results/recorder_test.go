package results

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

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

func show(r *Recorder, results ...view.Result) {
	r.Record(viewOf(results...))
	synctest.Wait()
}

const twoRounds = bom + heading + "1,T,classic,ann,,3,1,ID,P,no\r\n2,T,classic,ann,,4,1,ID,P,no\r\n"

func TestEachRoundIsAddedOnce(t *testing.T) {
	recording(t, func(r *Recorder, answer func()) {
		answer()
		second := finished(2, 4)
		second.Standings[0].Team = 2

		show(r, finished(1, 3, 2))
		show(r, finished(1, 3, 2))
		show(r, finished(1, 3, 2), second)
		show(r, second)

		wantContent(t, "scores.csv", bom+heading+"1,T,classic,ann,,3,1,ID,P,no\r\n1,T,classic,bob,,2,2,ID,P,no\r\n2,T,classic,ann,Bees,4,1,ID,P,no\r\n")
	})
}

func TestTimeIsWhenTheRoundEnded(t *testing.T) {
	recording(t, func(r *Recorder, answer func()) {
		r.Record(view.View{Time: time.Hour, Results: []view.Result{finished(1, 3)}})
		answer()

		if got, want := content(t, "scores.csv"), time.Now().Add(-time.Hour).Format(time.DateTime); !strings.Contains(got, want) {
			t.Errorf("%q lacks %s", got, want)
		}
	})
}

func TestWhatHappensWhileTheDiskHangsIsSavedAfterwards(t *testing.T) {
	recording(t, func(r *Recorder, answer func()) {
		show(r, finished(1, 1))
		show(r, finished(1, 3))
		show(r, finished(2, 4))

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
		show(r, finished(2, 4))

		wantContent(t, "other.csv", twoRounds)
	})
}

func TestClosingOnAHungDiskSavesElsewhere(t *testing.T) {
	recording(t, func(r *Recorder, _ func()) {
		show(r, finished(1, 3))
		show(r, finished(2, 4))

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
		r.Record(viewOf(finished(1, 3), finished(2, 4)))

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
		show(r, finished(2, 4))

		must(t, os.Mkdir(filepath.Dir(path), 0o700))
		time.Sleep(retryGap)
		synctest.Wait()

		wantContent(t, path, twoRounds)
	})
}

func endingAt(end time.Duration, result view.Result) view.Result {
	result.Ended = end
	return result
}

func TestRoundWhoseEndMovesKeepsItsRows(t *testing.T) {
	early, late := endingAt(time.Second, finished(1, 3, 2)), endingAt(time.Minute, finished(1, 3, 3))
	for name, views := range map[string][][]view.Result{
		"while in view":           {{early}, {late}},
		"while it is played on":   {{early}, {}, {late}},
		"and then moves back":     {{early}, {late}, {endingAt(time.Second, late)}},
		"with the same standings": {{late}, {endingAt(time.Second, late)}},
	} {
		t.Run(name, func(t *testing.T) {
			recording(t, func(r *Recorder, answer func()) {
				answer()

				for _, results := range views {
					show(r, results...)
				}
				must(t, save("scores.csv", views[len(views)-1]...)) // as a later run does

				wantContent(t, "scores.csv", bom+heading+"1,T,classic,ann,,3,1,ID,P,no\r\n1,T,classic,bob,,3,2,ID,P,no\r\n")
			})
		})
	}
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
		"with a next one": {func(r *Recorder) { show(r, finished(3, 5)) }, []string{"1 ann 3", "2 ann 4", "3 ann 5"}},
	} {
		t.Run(name, func(t *testing.T) {
			eachFormat(t, func(t *testing.T, r *Recorder, path string) {
				show(r, finished(1, 3))
				saveOver := openInSpreadsheet(t, path)
				show(r, finished(2, 4))
				show(r) // it has left the view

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
