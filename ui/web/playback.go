package web

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"maze/internal/message"
	"maze/maps"
	"maze/session"
	"maze/session/label"
	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// Limits on unpacking an uploaded recording, since a small file can hold a great deal.
const (
	maxPlayback    = 96 << 20 // bytes of JSON, which is about what a tablet can hold
	playbackWithin = 15 * time.Second
)

var errLongPlayback = message.Errorf(`this recording is too long for a browser; watch it with "maze replay"`)

// WritePlayback writes a recording for the page's player, as a gzipped pagewire.Playback,
// with the answers of the player of that name alone.
func WritePlayback(w io.Writer, r *replay.Recording, name string) error {
	return (&playback{only: name}).write(w, r)
}

// servePlayback unpacks a recording for /replay, so that the format has one reader.
func (g *Gateway) servePlayback(w http.ResponseWriter, r *http.Request) {
	status, answer := g.upload(r, unpackRecording)
	w.Header().Set("Content-Type", "application/json")
	if status == http.StatusOK {
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.WriteHeader(status)
	_, _ = w.Write(answer) // the client has gone
}

func unpackRecording(file io.Reader, r *http.Request) []byte {
	data, _ := io.ReadAll(file) // it is in memory
	var packed bytes.Buffer
	recording, err := replay.Decode(data)
	if err == nil {
		deadline := time.Now().Add(playbackWithin)
		p := playback{tooLong: func(size int) bool { return size > maxPlayback || time.Now().After(deadline) }}
		err = p.write(&packed, recording)
	}
	if err != nil {
		return newAsset("", encode(pagewire.Check{Error: languageOf(r).Error(err)})).compressed
	}
	return packed.Bytes()
}

// A playback turns a recording into a pagewire.Playback. It shows each frame to a
// snapshot, as a gateway does with a live game.
type playback struct {
	only    string              // the player whose answers are kept, or "" for all
	tooLong func(size int) bool // may be nil

	snapshot
	phase, clock, pigeons, answers part
	arrivals                       map[view.Seat]int // how many seats the recording showed before each
}

func (p *playback) write(w io.Writer, r *replay.Recording) error {
	out, _ := gzip.NewWriterLevel(w, 3) // a valid level, and quick
	p.arrivals = map[view.Seat]int{}
	next, size := fmt.Appendf(nil, `{"complete":%t,"frames":[`, r.Complete()), 0
	for frame, err := range r.All() {
		if err != nil {
			return err
		}
		next = p.appendMoment(next, frame)
		size += len(next)
		if p.tooLong != nil && p.tooLong(size) {
			return errLongPlayback
		}
		if _, err := out.Write(next); err != nil {
			return err
		}
		next = append(next[:0], ',')
	}
	_, err := io.WriteString(out, "]}")
	return errors.Join(err, out.Close())
}

func (p *playback) appendMoment(to []byte, f replay.Frame) []byte {
	v, before := &f.View, p.edition
	cellOf := func(at maps.Point) pagewire.Cell { return pagewire.CellOf(v.Map, at) }
	p.update(p.sceneOf(f), time.Time{})
	p.set(&p.phase, field("phase", label.Phase(v.Phase)))
	p.set(&p.clock, field("clock", pagewire.MillisOf(v.Clock)))
	p.set(&p.pigeons, field("pigeons", each(v.Pigeons, cellOf)))
	p.set(&p.answers, field("answers", p.answersOf(f, cellOf)))
	parts := appendNew(p.since(before), before, p.phase, p.clock, p.pigeons, p.answers)
	return fmt.Appendf(to, `{"now":%d%s}`, f.Elapsed.Milliseconds(), bytes.Join(parts, nil))
}

// sceneOf returns a frame as a gateway would have seen it, but for the pigeons' flights and the round's times.
func (p *playback) sceneOf(f replay.Frame) *session.Scene {
	v := f.View
	scene := &session.Scene{View: v, Timing: session.Timing{Pace: v.Settings.Speed.Pace()}}
	if !v.Endless {
		scene.Timing.Length = max(v.Settings.Round, time.Millisecond) // the settings may be the next round's
	}
	for _, player := range v.Players {
		if _, known := p.arrivals[player.Seat]; !known {
			p.arrivals[player.Seat] = len(p.arrivals)
		}
		scene.Runners = append(scene.Runners, session.Runner{Player: player})
	}
	slices.SortFunc(scene.Runners, func(a, b session.Runner) int { return p.arrivals[a.Seat] - p.arrivals[b.Seat] })
	for _, flash := range v.Flashes {
		scene.Catches = append(scene.Catches, session.Catch{At: flash.At, By: flash.By, Time: f.Elapsed - flash.Age})
	}
	return scene
}

func (p *playback) answersOf(f replay.Frame, cellOf func(maps.Point) pagewire.Cell) []pagewire.Answer {
	answers := []pagewire.Answer{}
	for _, a := range f.Answers {
		if p.only == "" || slices.ContainsFunc(f.View.Players, func(player view.Player) bool { return player.Seat == a.Seat && player.Name == p.only }) {
			answers = append(answers, pagewire.Answer{
				Seat: pagewire.Seat(a.Seat), Word: a.Word, Printed: a.Printed,
				Marks: each(a.Marks, cellOf), Colours: each(a.Colours, func(c match.Colour) int { return int(c) }),
			})
		}
	}
	return answers
}
