package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"maze/maps"
	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// twoSteps returns a recording in which ann moves and bob stands still.
func twoSteps(t *testing.T) []byte {
	t.Helper()
	var file bytes.Buffer
	w, m := replay.NewWriter(&file), mustRead(t, corridor)
	for step := range 2 {
		v := view.View{Map: m, Players: []view.Player{{Seat: 1, Name: "ann", At: m.Cell(step)}, {Seat: 2, Name: "bob", At: m.Cell(5)}}}
		must(t, w.Add(v, []match.Answer{{Seat: 1, Word: "right", Marks: []maps.Point{m.Cell(2)}}, {Seat: 2, Printed: "private"}}))
	}
	must(t, w.Close())
	return file.Bytes()
}

func gunzip(t *testing.T, packed []byte) string {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	plain, err := io.ReadAll(r)
	if err != nil || !json.Valid(plain) {
		t.Fatalf("got %s (%v)", plain, err)
	}
	return string(plain)
}

func TestPlaybackSendsOnlyWhatIsNew(t *testing.T) {
	got := gunzip(t, unpackRecording(bytes.NewReader(twoSteps(t)), nil))

	if !strings.HasSuffix(got, `},{"now":0,"runners":[70,90]}]}`) {
		t.Errorf("got %s", got)
	}
}

func TestPlaybackIsWhatItsTypeSays(t *testing.T) {
	recording, err := replay.Open("../../session/replay/testdata/4c73f99/lesson.mazerec")
	must(t, err)
	var packed bytes.Buffer
	must(t, WritePlayback(&packed, recording, ""))
	strict := json.NewDecoder(strings.NewReader(gunzip(t, packed.Bytes())))
	strict.DisallowUnknownFields()
	var got pagewire.Playback

	must(t, strict.Decode(&got))

	hasAwards := func(m pagewire.Moment) bool { return m.Lesson != nil && len(m.Lesson.Awards) == 2 }
	if !got.Complete || len(got.Frames) != recording.Len() || !slices.ContainsFunc(got.Frames, hasAwards) {
		t.Errorf("got %d frames of %d, or no awards", len(got.Frames), recording.Len())
	}
}

func TestPlaybackForOnePlayerHasNoOthersOutput(t *testing.T) {
	recording, err := replay.Decode(twoSteps(t))
	must(t, err)
	var packed bytes.Buffer

	must(t, WritePlayback(&packed, recording, "ann"))

	if got := gunzip(t, packed.Bytes()); !strings.Contains(got, `"word":"right","marks":[15]`) || strings.Contains(got, "private") {
		t.Errorf("got %s", got)
	}
}

func TestPlaybackStopsAtItsLimit(t *testing.T) {
	recording, err := replay.Decode(twoSteps(t))
	must(t, err)
	p := playback{tooLong: func(size int) bool { return size > 100 }}

	if err := p.write(io.Discard, recording); !errors.Is(err, errLongPlayback) {
		t.Errorf("got %v", err)
	}
}
