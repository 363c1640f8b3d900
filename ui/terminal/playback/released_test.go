package playback

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"maze/session/replay"
)

// A release wrote each recording, and printed the lines beside it. Never write them again.
func TestReleasedRecordingsPrintAsTheirReleaseDid(t *testing.T) {
	paths, err := filepath.Glob("../../../session/replay/testdata/*/*" + replay.Extension)
	if len(paths) == 0 {
		t.Fatal("there are no recordings: ", err)
	}
	for _, path := range paths {
		want := valuesIn(t, gunzip(t, strings.TrimSuffix(path, replay.Extension)+".jsonl.gz"))
		recording, err := replay.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer

		err = Print(t.Context(), recording, &out)

		got := valuesIn(t, &out)
		if err != nil || !recording.Complete() || len(got) != len(want) {
			t.Fatalf("%s: got %d lines of %d (%v)", path, len(got), len(want), err)
		}
		for i := range want {
			if !includes(got[i], want[i]) {
				t.Fatalf("%s, line %d: got\n%v, want\n%v", path, i+1, got[i], want[i])
			}
		}
	}
}

func gunzip(t *testing.T, path string) io.Reader {
	t.Helper()
	packed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func valuesIn(t *testing.T, r io.Reader) (values []any) {
	t.Helper()
	for lines := json.NewDecoder(r); lines.More(); {
		var value any
		if err := lines.Decode(&value); err != nil {
			t.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

// includes reports that two JSON values are equal, but for the fields that the feed has gained.
func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			if !includes(object[key], value) {
				return false
			}
		}
		return object != nil
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, includes)
	default:
		return got == want
	}
}
