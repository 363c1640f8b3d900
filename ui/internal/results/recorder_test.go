package results

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"maze/session"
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
			_, _ = r.Close()
		}
	})
}

func show(r *Recorder, results ...session.Result) {
	r.Record(viewOf(results...))
	synctest.Wait()
}

const twoRounds = bom + heading + "1,T,classic,ann,,3,1,ID\r\n2,T,classic,ann,,4,1,ID\r\n"

func TestEachRoundIsAddedOnce(t *testing.T) {
	recording(t, func(r *Recorder, answer func()) {
		answer()
		second := finished(2, 4)
		second.Standings[0].Team = 2

		show(r, finished(1, 3, 2))
		show(r, finished(1, 3, 2))
		show(r, finished(1, 3, 2), second)
		show(r, second)

		wantContent(t, "scores.csv", bom+heading+"1,T,classic,ann,,3,1,ID\r\n1,T,classic,bob,,2,2,ID\r\n2,T,classic,ann,Bees,4,1,ID\r\n")
	})
}

func TestTimeIsWhenTheRoundEnded(t *testing.T) {
	recording(t, func(r *Recorder, answer func()) {
		r.Record(session.View{Time: time.Hour, Results: []session.Result{finished(1, 3)}})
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

		elsewhere, err := r.Close()

		if !errors.Is(err, ErrHung) {
			t.Errorf("error = %v", err)
		}
		wantContent(t, elsewhere, twoRounds)
	})
}

func TestClosingSavesTheLastRound(t *testing.T) {
	path := newPath(t)
	synctest.Test(t, func(t *testing.T) {
		r := New(path)
		r.Record(viewOf(finished(1, 3), finished(2, 4)))

		_, err := r.Close()

		must(t, err)
		wantContent(t, path, twoRounds)
	})
}

func TestFailedFileIsTriedAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "unplugged", "scores.csv")
	synctest.Test(t, func(t *testing.T) {
		r := New(path)
		defer r.Close() //nolint:errcheck // the file is checked before
		show(r, finished(1, 3))
		show(r, finished(2, 4))

		must(t, os.Mkdir(filepath.Dir(path), 0o700))
		time.Sleep(retryGap)
		synctest.Wait()

		wantContent(t, path, twoRounds)
	})
}

func endingAt(end time.Duration, result session.Result) session.Result {
	result.Ended = end
	return result
}

func TestRoundWhoseEndMovesKeepsItsRows(t *testing.T) {
	early, late := endingAt(time.Second, finished(1, 3, 2)), endingAt(time.Minute, finished(1, 3, 3))
	for name, views := range map[string][][]session.Result{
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

				wantContent(t, "scores.csv", bom+heading+"1,T,classic,ann,,3,1,ID\r\n1,T,classic,bob,,3,2,ID\r\n")
			})
		})
	}
}
