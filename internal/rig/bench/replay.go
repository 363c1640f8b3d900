//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
)

func (b *bench) replayRows() []row {
	return []row{
		{"recording-size", "A live game of 30 bots, as `--record` stores it", "50 kB a minute", "", b.on(1, (*room).recordingSize)},
		{"recording-seek", "Opening an hour's recording of 30 bots, and reaching a moment of it", "100 ms", "",
			from(b.recordingSeeks, within(100*time.Millisecond))},
	}
}

func (r *room) recordingSize() reading {
	path := filepath.Join(r.bench.dir, "live"+replay.Extension)
	r.run(1, "serve", "--start", "--round", "0", "--bots", strconv.Itoa(classSize), "--record", path).seated()
	time.Sleep(time.Minute + 6*time.Second) // the last block is still in memory
	data := got(os.ReadFile(path))
	recording := got(replay.Decode(data))
	if players := len(got(recording.At(recording.Duration())).View.Players); players != classSize {
		failf("the recording has %d players", players)
	}
	perMinute := float64(len(data)) / 1000 / recording.Duration().Minutes()
	return reading{fmt.Sprintf("%.1f kB a minute", perMinute), perMinute <= 50}
}

// recordingSeeks opens the file anew for each trial, so that nothing is ready ahead.
func (b *bench) recordingSeeks() (trials []time.Duration, err error) {
	path := filepath.Join(b.dir, "hour"+replay.Extension)
	if err := recordHour(path); err != nil {
		return nil, err
	}
	for range 200 {
		moment, began := rand.N(time.Hour), time.Now()
		recording, err := replay.Open(path)
		if err != nil {
			return nil, err
		}
		frame, err := recording.At(moment)
		if err != nil || (moment-frame.Elapsed).Abs() > view.NormalSpeed.Pace() {
			return nil, errors.Join(err, fmt.Errorf("asked for %v, and got %v", moment, frame.Elapsed))
		}
		trials = append(trials, time.Since(began))
	}
	return trials, nil
}

func recordHour(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	w := replay.NewWriter(file)
	config := match.Config{Settings: view.DefaultSettings(), Watch: func(s match.Step) error { return w.Add(s.View, s.Answers) }}
	config.Settings.Round = time.Hour
	for i := range classSize {
		config.Players = append(config.Players, match.Player{Name: fmt.Sprint("bot ", i+1), Level: view.Normal})
	}
	_, err = match.Play(context.Background(), config)
	return errors.Join(err, w.Close(), file.Close())
}
