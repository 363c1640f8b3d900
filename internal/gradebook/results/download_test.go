package results

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"maze/session/view"
)

func TestDownloadIsTheSameAsTheFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := view.View{Results: []view.Result{{ID: 1, Round: 1, Standings: []view.Standing{{Name: "=ann", Score: 3, Rank: 1}}}}}
		path := filepath.Join(t.TempDir(), "class.csv")
		recorder := New(path)
		recorder.Record(v)
		recorder.Close() // a failure shows in the file

		got := CSV(v)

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
