package match_test

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"maze/maps"
	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
)

// A pacer runs left, and notes how many players it saw.
type pacer struct{ seen view.View }

func (p *pacer) Ask(v view.View) { p.seen = v }

func (p *pacer) Answer(context.Context) match.Answer {
	return match.Answer{Keys: []maps.Direction{maps.Left}, Word: "left", Printed: fmt.Sprint(len(p.seen.Players)), Marks: []maps.Point{{X: 1, Y: 1}}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Example() {
	var file bytes.Buffer
	writer := replay.NewWriter(&file)
	settings := view.DefaultSettings()
	settings.Map, settings.Round, settings.Teams, settings.Pigeons = "classic", 5*time.Second, 2, 8
	config := match.Config{
		Settings: settings,
		Seed:     7,
		Players:  []match.Player{{Name: "ann", Program: &pacer{}}, {Name: "bob", Level: view.Hard}},
		Watch:    func(step match.Step) error { return writer.Add(step.View, step.Answers) },
	}
	result := must(match.Play(context.Background(), config))
	fmt.Println(config.Check(), writer.Close(), result.Map, result.Standings[0].Name, len(result.Teams))

	recording := must(replay.Decode(file.Bytes()))
	answer := must(recording.At(recording.Duration() - time.Second)).Answers[0]
	fmt.Println(recording.Complete(), answer.Word, answer.Printed, answer.Marks[0].X)

	frames := 0
	for frame, err := range recording.All() {
		frames = must(frame, err).Number + 1
	}
	last := must(recording.Frame(frames - 1))
	best := max(result.Standings[0].Score, result.Standings[1].Score)
	fmt.Println(frames == recording.Len(), last.Elapsed == recording.Duration(), last.View.Standings[0].Score == best)

	_, err := replay.Open("missing" + replay.Extension)
	fmt.Println(err != nil)
	// Output:
	// <nil> <nil> classic ann 2
	// true left 2 1
	// true true true
	// true
}

// The rest of what the two packages export.
var (
	_ = []error{match.ErrPlayers, match.ErrPlayer, match.ErrEndless, replay.ErrNotRecording, replay.ErrEmpty, replay.ErrTooLarge, replay.ErrBadView}
	_ = []error{&replay.DamageError{Offset: 1, Err: nil}, &replay.VersionError{Version: 2}, &view.SettingError{}}
	_ = []int{replay.MaxSize, replay.MaxWord, replay.MaxPrinted, replay.MaxMarks}
)
