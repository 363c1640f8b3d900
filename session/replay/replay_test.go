package replay

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/maps"
	"maze/session/match"
	"maze/session/view"
)

func mapOf(t testing.TB, drawing string) *maps.Map {
	t.Helper()
	m, _, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// twoRounds returns 16 s in which everything that is recorded changes: two rounds on two
// maps, with a podium between. The stored sample holds it, so it must stay as it is.
func twoRounds(t testing.TB) []Frame {
	t.Helper()
	mazes := []*maps.Map{mapOf(t, "#######\n#.....#\n#.###.#\n#.....#\n#######\n"), mapOf(t, "#########\n#.......#\n#########\n")}
	settings := view.DefaultSettings()
	settings.Round, settings.Rounds, settings.Teams, settings.Speed = 7*time.Second, 2, 2, view.Fast
	var frames []Frame
	for n := range 160 {
		round, step, elapsed := n/80, n%80, time.Duration(n)*100*time.Millisecond
		m := mazes[round]
		at := func(i int) maps.Point { return m.Cell(i % m.Floor()) }
		f := Frame{Number: n, Elapsed: elapsed, View: view.View{
			Time: time.Hour + elapsed, Title: "Sala 12 żółta", Host: "ann", Referee: "teacher", Settings: settings,
			Round: round + 1, Phase: view.Play, Mode: view.Carry + view.Mode(round), Clock: time.Duration(max(70-step, 0)) * 100 * time.Millisecond,
			Map: m, MapName: fmt.Sprint("map ", round), Lag: step == 30, Goal: view.Goal{Target: 9, Caught: step / 10},
			Players: []view.Player{
				{Seat: 1 << 63, Name: "ann", At: at(n), Score: 3, Rank: 1, Team: 1, Total: 3 + round, Pace: 75 * time.Millisecond, Carrying: step > 20},
				{Seat: 2, Name: "bob", At: at(n / 3), Score: step / 10, Rank: 2, Team: 2, Bot: true, Stale: step == 5, Fleeing: round == 1, Safe: step < 4},
			},
			Teams:   []view.TeamScore{{Team: 1, Score: 3}, {Team: 2, Score: step / 10}},
			Pigeons: []maps.Point{at(n / 2), at(5)}[:1+n/7%2],
			Lofts:   []view.Loft{{At: at(0), Team: 1}, {At: at(3), Seat: 2}},
		}}
		v := &f.View
		if step >= 40 {
			slices.Reverse(v.Players)
		}
		if age := step % 10; age < 6 {
			v.Flashes = []view.Flash{{At: at(step / 10), By: 2, Age: time.Duration(age) * 100 * time.Millisecond}}
		}
		if step < 70 {
			f.Answers = []match.Answer{{Seat: 2, Word: "left", Printed: fmt.Sprint("step  ", n, "\n  #."), Marks: []maps.Point{at(0), at(1), at(4)}}}
		} else {
			v.Phase, v.Standings = view.Podium, []view.Standing{{Seat: 2, Name: "bob", Team: 2, Score: 7, Rank: 1, Bot: true}}
			v.Results = []view.Result{{ID: 5, Round: v.Round, Ended: time.Hour, Map: v.MapName, Standings: v.Standings}}
			v.Lesson = view.Lesson{
				Rounds: []int{1, 2}, Totals: []view.Total{{Standing: v.Standings[0], Climb: -1, Scores: []int{view.Absent, 7}}},
				Teams: v.Teams, Final: round == 1, Awards: []view.Award{{Kind: view.BestRound, Seat: 2, Name: "bob", Value: 7}},
			}
		}
		frames = append(frames, f)
	}
	return frames
}

func record(t testing.TB, frames ...Frame) []byte {
	t.Helper()
	var file bytes.Buffer
	w := NewWriter(&file)
	for _, f := range frames {
		if err := w.Add(f.View, f.Answers); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func recordMatch(t testing.TB, players int, seed uint64, round time.Duration) []byte {
	t.Helper()
	var file bytes.Buffer
	w := NewWriter(&file)
	config := match.Config{Settings: view.DefaultSettings(), Seed: seed, Watch: func(s match.Step) error { return w.Add(s.View, s.Answers) }}
	config.Settings.Round = round
	for i := range players {
		config.Players = append(config.Players, match.Player{Name: fmt.Sprint("pupil ", i), Level: view.Normal})
	}
	if _, err := match.Play(t.Context(), config); errors.Join(err, w.Close()) != nil {
		t.Fatal("cannot record the match: ", err)
	}
	return file.Bytes()
}

func open(t testing.TB, data []byte) *Recording {
	t.Helper()
	r, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func framesOf(t testing.TB, r *Recording) (frames []Frame) {
	t.Helper()
	for f, err := range r.All() {
		if err != nil {
			t.Fatal(err)
		}
		frames = append(frames, f)
	}
	return frames
}

func wantFrames(t *testing.T, got, want []Frame) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d frames, want %d", len(got), len(want))
	}
	for i := range got {
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Fatalf("got\n%+v, want\n%+v", got[i], want[i])
		}
	}
}

func TestRecordingPlaysWhatWasRecorded(t *testing.T) {
	want := twoRounds(t)

	wantFrames(t, framesOf(t, open(t, record(t, want...))), want)
}

// Never write this file again: it stands for those that users have kept.
func TestSampleOfFormatOneStillOpens(t *testing.T) {
	r, err := Open("testdata/format1" + Extension)
	if err != nil {
		t.Fatal(err)
	}

	wantFrames(t, framesOf(t, r), twoRounds(t))
}

func TestSeekingInAnyOrderFindsTheFrameOnShow(t *testing.T) {
	want := twoRounds(t)
	r, random := open(t, record(t, want...)), rand.New(rand.NewPCG(1, 2))

	for range 200 {
		elapsed := time.Duration(random.IntN(18_000)-1000) * time.Millisecond
		number := random.IntN(180) - 10
		byTime, err1 := r.At(elapsed)
		byNumber, err2 := r.Frame(number)

		if err := errors.Join(err1, err2); err != nil {
			t.Fatal(err)
		}
		nearest := func(n int) Frame { return want[min(max(n, 0), len(want)-1)] }
		wantFrames(t, []Frame{byTime, byNumber}, []Frame{nearest(int(elapsed / (100 * time.Millisecond))), nearest(number)})
	}
}

func TestSameMatchGivesSameBytes(t *testing.T) {
	first, again, other := recordMatch(t, 4, 7, 12*time.Second), recordMatch(t, 4, 7, 12*time.Second), recordMatch(t, 4, 8, 12*time.Second)

	if !bytes.Equal(first, again) || bytes.Equal(first, other) {
		t.Error("the seed alone does not decide the bytes")
	}
}

func TestMinuteOfThirtyPlayersFitsFiftyKilobytes(t *testing.T) {
	size := len(recordMatch(t, 30, 1, time.Minute))

	if t.Log(size, "bytes"); size > 50_000 {
		t.Error("it does not")
	}
}

func TestJumpsOfTheGamesClockDoNotStretchTheRecording(t *testing.T) {
	frames := twoRounds(t)[:3]
	frames[1].View.Time += time.Hour
	frames[2].View.Time = 0
	frames[1].Elapsed, frames[2].Elapsed = 2*time.Second, 2*time.Second

	wantFrames(t, framesOf(t, open(t, record(t, frames...))), frames)
}

func TestManyFramesInOneMomentAreAllKept(t *testing.T) {
	if r := open(t, record(t, slices.Repeat(twoRounds(t)[:1], 600)...)); len(framesOf(t, r)) != 600 {
		t.Errorf("got %d frames", r.Len())
	}
}

func TestMarksKeepTheirOrderAndColoursOnceEachAndOnlyOnTheMap(t *testing.T) {
	f := twoRounds(t)[0]
	f.Answers[0].Marks = []maps.Point{{X: 6, Y: 4}, {X: 7, Y: 0}, {X: -1, Y: 1}, {}, {X: 6, Y: 4}, {X: 1}}
	f.Answers[0].Colours = []match.Colour{1, 2, 2, 0, 4, 5}

	got := framesOf(t, open(t, record(t, f)))[0].Answers[0]

	if !slices.Equal(got.Marks, []maps.Point{{X: 6, Y: 4}, {}, {X: 1}}) || !slices.Equal(got.Colours, []match.Colour{4, 0, 5}) {
		t.Errorf("got %v in the colours %v", got.Marks, got.Colours)
	}
}

func TestRealNamesAreNotRecorded(t *testing.T) {
	f := twoRounds(t)[75]
	f.View.Seats = []view.SeatInfo{{Wish: "Secret"}}

	if !bytes.Equal(record(t, f), record(t, twoRounds(t)[75])) {
		t.Error("the names change what is stored")
	}
}

func TestBadViewIsRefusedAndTheRecordingGoesOn(t *testing.T) {
	var file bytes.Buffer
	w, bad, good := NewWriter(&file), twoRounds(t)[0].View, twoRounds(t)[0]
	bad.Players[0].At.X = 99

	if err := w.Add(bad, nil); !errors.Is(err, ErrBadView) {
		t.Errorf("got %v", err)
	}

	if err := errors.Join(w.Add(good.View, good.Answers), w.Close()); err != nil {
		t.Fatal(err)
	}
	wantFrames(t, framesOf(t, open(t, file.Bytes())), []Frame{good})
}

func TestWriterThatIsNeverClosedLosesUnderFiveSeconds(t *testing.T) {
	var file bytes.Buffer
	w, frames := NewWriter(&file), twoRounds(t)[:60]

	for _, f := range frames {
		if err := w.Add(f.View, f.Answers); err != nil {
			t.Fatal(err)
		}
	}

	wantFrames(t, framesOf(t, open(t, file.Bytes())), frames[:50])
}

func TestWriterStopsAtTheLimitAndWhatItWrotePlays(t *testing.T) {
	var file bytes.Buffer
	w, frames := NewWriter(&file), twoRounds(t)
	var err error

	for i, f := range frames {
		if i == 60 {
			w.size = MaxSize - 1
		}
		err = w.Add(f.View, f.Answers)
	}

	if !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	wantFrames(t, framesOf(t, open(t, file.Bytes())), frames[:50])
}
