package results

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"maze/session"
)

func TestDownloadIsTheSameAsTheFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		view := session.View{Results: []session.Result{{ID: 1, Round: 1, Standings: []session.Standing{{Name: "=ann", Score: 3, Rank: 1}}}}}
		path := filepath.Join(t.TempDir(), "class.csv")
		recorder := New(path)
		recorder.Record(view)
		recorder.Close() // a failure shows in the file

		got := CSV(view)

		if want, err := os.ReadFile(path); !bytes.Equal(got, want) || !bytes.Contains(got, []byte("'=ann")) {
			t.Errorf("got %q, want %q (%v)", got, want, err)
		}
	})
}

func TestDownloadHasTheRoundsThatHaveLeftTheView(t *testing.T) {
	recorder := New("")
	recorder.Record(viewOf(finished(1, 3)))

	path := fileWith(t, string(recorder.CSV(viewOf(finished(2, 4)))))

	wantContent(t, path, twoRounds)
}
