package replay

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"maze/session/match"
)

func TestRecordingCutAnywherePlaysUpToThere(t *testing.T) {
	want := twoRounds(t)
	data, before := record(t, want...), 0

	for size := 0; size < len(data); size += 7 {
		r, err := Decode(data[:size])
		if errors.Is(err, ErrEmpty) && before == 0 {
			continue
		}
		if err != nil || r.Complete() || r.Len() < before {
			t.Fatalf("cut at %d, after %d frames: %v", size, before, err)
		}
		before = r.Len()
		last, _ := r.At(r.Duration())
		wantFrames(t, []Frame{last}, want[before-1:before])
	}

	if before != len(want) {
		t.Errorf("with only its end mark cut, it has %d frames", before)
	}
}

func TestZerosLeftByAPowerCutEndTheRecording(t *testing.T) {
	data := record(t, twoRounds(t)...)

	for size := len(data) / 2; size < len(data)-headerSize; size += 31 {
		padded := open(t, slices.Concat(data[:size], make([]byte, 4096)))

		if cut := open(t, withoutZeros(data[:size])); padded.Len() != cut.Len() {
			t.Errorf("cut at %d: %d frames with zeros, and %d without", size, padded.Len(), cut.Len())
		}
	}
}

func TestAnyFlippedBitIsFoundOnOpening(t *testing.T) {
	data := record(t, twoRounds(t)[70:90]...)

	for i := len(signature) + 1; i < len(data); i++ {
		damaged := slices.Clone(data)
		damaged[i] ^= 1 << (i % 8)

		_, err := Decode(damaged)

		if damage, ok := errors.AsType[*DamageError](err); !ok || damage.Offset > i {
			t.Fatalf("byte %d: got %v", i, err)
		}
	}
}

func TestFilesThatCannotPlaySayWhy(t *testing.T) {
	good := string(record(t, twoRounds(t)[0]))
	for name, c := range map[string]struct {
		content string
		size    int64
		want    string
	}{
		"empty":      {"", 0, "ends before its first frame"},
		"no frames":  {string(record(t)), 0, "ends before its first frame"},
		"a maze":     {"####\n#..#\n####\n", 0, "not a recording"},
		"a film":     {"film", MaxSize + 1, "not a recording"},
		"oversized":  {good, MaxSize + 1, "at most 128 MB"},
		"newer":      {signature + "\x02", 0, "has format 2"},
		"two joined": {good + good, 0, "more follows its end"},
		"a bomb":     {string(forge(t, 1, make([]byte, maxBlock+1))), 0, "inflates past the limit"},
	} {
		path := filepath.Join(t.TempDir(), "file")
		if err := errors.Join(os.WriteFile(path, []byte(c.content), 0o600), os.Truncate(path, max(c.size, int64(len(c.content))))); err != nil {
			t.Fatal(err)
		}

		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

// forge returns a recording of any deltas, with correct checksums.
func forge(t testing.TB, frames uint8, deltas []byte) []byte {
	t.Helper()
	var body bytes.Buffer
	w, _ := flate.NewWriter(&body, flate.HuffmanOnly)
	_, _ = w.Write(deltas)
	_ = w.Close()
	maze, _ := mapOf(t, "#######\n#.....#\n#.###.#\n#.....#\n#######\n").MarshalBinary()
	data := appendBlock(append([]byte(signature), version), blockHeader{Kind: mapBlock}, maze)
	return appendBlock(data, blockHeader{Kind: framesBlock, Frames: frames}, body.Bytes())
}

func TestNonsenseUnderACorrectChecksumIsDamage(t *testing.T) {
	for name, d := range map[string]delta{
		"time runs back":       {Wait: -1},
		"runner of nobody":     {Runners: []cell{8}},
		"pigeon off the map":   {Pigeons: []cell{35}},
		"too many pigeons":     {Pigeons: make([]cell, maxRows+1)},
		"no such phase":        {Scene: &scene{Phase: 9}},
		"no such mode":         {Scene: &scene{Mode: 99}},
		"no such team":         {Players: &edit[player]{From: []*int{nil}, New: []player{{Team: 9}}}},
		"player from nowhere":  {Players: &edit[player]{From: []*int{new(0)}}},
		"marks off the map":    {Answers: []answer{{marks: marks{Runs: []int{30, 6}}}}},
		"a hop off the map":    {Answers: []answer{{marks: marks{Hops: []cell{3, -4}}}}},
		"too few colours":      {Answers: []answer{{marks: marks{Hops: []cell{3, 1}, Colours: []match.Colour{1}}}}},
		"an unknown colour":    {Answers: []answer{{marks: marks{Hops: []cell{3}, Colours: []match.Colour{99}}}}},
		"half a run of marks":  {Answers: []answer{{marks: marks{Runs: []int{3}}}}},
		"scores without round": {Tables: &tables{Lesson: lesson{Totals: []total{{Scores: []int{1}}}}}},
	} {
		encoded, _ := cbor.Marshal(d)

		_, err := Decode(forge(t, 1, encoded))

		if _, ok := errors.AsType[*DamageError](err); !ok {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// poison sets every text in a value, so that a field added to the format is tried too.
func poison(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString("a\x1b[2J\u202e\xff")
	case reflect.Pointer:
		if !v.IsNil() {
			poison(v.Elem())
		}
	case reflect.Slice:
		for i := range v.Len() {
			poison(v.Index(i))
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			poison(field)
		}
	default:
	}
}

func TestStoredTextIsSafeToPrint(t *testing.T) {
	frames := twoRounds(t)
	snap := snapshotOf(frames[75].View, frames[0].Answers, 0)
	key := new(snapshot).deltaTo(&snap)
	poison(reflect.ValueOf(&key))
	encoded, _ := cbor.Marshal(key)

	shown := fmt.Sprint(framesOf(t, open(t, forge(t, 1, encoded))))

	if !strings.Contains(shown, "a[2J") || strings.ContainsAny(shown, "\x1b\u202e") || strings.Contains(shown, "\xff") {
		t.Errorf("got %q", shown)
	}
}

func TestLaterReleasesMayAddBlocksAndFields(t *testing.T) {
	encoded, _ := cbor.Marshal(map[int]map[string]string{5: {"Title": "kept", "Weather": "rain"}, 99: {}})
	data := appendBlock(forge(t, 1, encoded), blockHeader{Kind: '?'}, []byte("new"))

	if got := framesOf(t, open(t, data)); got[0].View.Title != "kept" {
		t.Errorf("got %+v", got)
	}
}

// playsOrSaysWhy checks that whatever frames come out of data can be recorded again.
func playsOrSaysWhy(t *testing.T, data []byte) {
	r, err := Decode(data)
	if err != nil {
		return
	}
	w := NewWriter(io.Discard)
	for f, err := range r.All() {
		if err == nil {
			err = w.Add(f.View, f.Answers)
		}
		if _, damaged := errors.AsType[*DamageError](err); err != nil && !damaged {
			t.Fatal(err)
		}
	}
}

func FuzzFile(f *testing.F) {
	f.Add(record(f, twoRounds(f)[78:82]...))
	f.Fuzz(playsOrSaysWhy)
}

// FuzzFrames reaches behind the checksums and the compressor.
func FuzzFrames(f *testing.F) {
	deltas, _ := io.ReadAll(flate.NewReader(bytes.NewReader(open(f, record(f, twoRounds(f)[68:72]...)).segments[0].body)))
	f.Add(uint8(4), deltas)
	f.Fuzz(func(t *testing.T, frames uint8, deltas []byte) { playsOrSaysWhy(t, forge(t, frames, deltas)) })
}
