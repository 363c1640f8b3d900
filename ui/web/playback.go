package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"maze/internal/message"
	"maze/maps"
	"maze/session/label"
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

// WritePlayback writes a recording for the page's player, as gzipped JSON, with the
// answers of the player of that name alone. js/replay/recording.js describes it.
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

// A playback turns frames into JSON, each with only the parts that are new.
type playback struct {
	only    string              // the player whose answers are kept, or "" for all
	tooLong func(size int) bool // may be nil

	last replay.Frame
	sent map[string][]byte // each part, as the page has it
	json []byte            // of the frame under way
}

func (p *playback) write(w io.Writer, r *replay.Recording) error {
	out, _ := gzip.NewWriterLevel(w, 3) // a valid level, and quick
	p.sent = map[string][]byte{}
	p.json = append(append([]byte(`{"complete":`), encode(r.Complete())...), `,"frames":[`...)
	size := 0
	for frame, err := range r.All() {
		if err != nil {
			return err
		}
		p.add(frame)
		if size += len(p.json); p.tooLong != nil && p.tooLong(size) {
			return errLongPlayback
		}
		if _, err := out.Write(p.json); err != nil {
			return err
		}
		p.json, p.last = append(p.json[:0], ','), frame
	}
	_, err := io.WriteString(out, "]}")
	return errors.Join(err, out.Close())
}

func (p *playback) add(f replay.Frame) {
	v := &f.View
	cellOf := func(at maps.Point) pagewire.Cell { return pagewire.CellOf(v.Map, at) }
	p.json = append(append(p.json, `{"time":`...), encode(pagewire.MillisOf(f.Elapsed))...)
	addPart(p, "clock", pagewire.MillisOf(v.Clock))
	addPart(p, "scene", playbackSceneOf(v))
	addPart(p, "runners", each(v.Players, func(player view.Player) pagewire.Cell { return cellOf(player.At) }))
	addPart(p, "pigeons", each(v.Pigeons, cellOf))
	addPart(p, "teams", each(v.Teams, teamScoreOf))
	addPart(p, "lofts", each(v.Lofts, func(l view.Loft) pagewire.Loft {
		return pagewire.Loft{Cell: cellOf(l.At), Team: int(l.Team), Seat: pagewire.Seat(l.Seat)}
	}))
	addPart(p, "flashes", each(v.Flashes, func(flash view.Flash) playbackFlash {
		return playbackFlash{cellOf(flash.At), pagewire.Seat(flash.By), pagewire.MillisOf(f.Elapsed - flash.Age)}
	}))
	addPart(p, "answers", p.answersOf(f, cellOf))

	// These are costly to encode, and so are compared first.
	before, first := &p.last.View, f.Number == 0
	if v.Map != before.Map {
		addPart(p, "map", pagewire.MapOf(v.Map))
	}
	if first || !slices.EqualFunc(v.Players, before.Players, func(a, b view.Player) bool { a.At = b.At; return a == b }) {
		addPart(p, "players", each(v.Players, playbackPlayerOf))
	}
	if first || !slices.Equal(podiumOf(v), podiumOf(before)) {
		addPart(p, "podium", each(podiumOf(v), standingOf))
	}
	if first || !sameLesson(v.Lesson, before.Lesson) {
		addPart(p, "lesson", lessonOf(v.Lesson))
	}
	p.json = append(p.json, '}')
}

func addPart[T any](p *playback, name string, part T) {
	encoded, _ := json.Marshal(part) // every part is plain data
	if !bytes.Equal(encoded, p.sent[name]) {
		p.sent[name] = encoded
		p.json = append(append(p.json, `,"`+name+`":`...), encoded...)
	}
}

func (p *playback) answersOf(f replay.Frame, cellOf func(maps.Point) pagewire.Cell) []playbackAnswer {
	answers := []playbackAnswer{}
	for _, a := range f.Answers {
		if p.only == "" || slices.ContainsFunc(f.View.Players, func(player view.Player) bool { return player.Seat == a.Seat && player.Name == p.only }) {
			answers = append(answers, playbackAnswer{pagewire.Seat(a.Seat), a.Word, a.Printed, each(a.Marks, cellOf)})
		}
	}
	return answers
}

// podiumOf returns the round's result, which keeps those who have since left.
func podiumOf(v *view.View) []view.Standing {
	if len(v.Results) > 0 && v.Results[0].Round == v.Round {
		return v.Results[0].Standings
	}
	return v.Standings
}

type playbackScene struct {
	Title   string          `json:"title"`
	Round   int             `json:"round"`
	Rounds  int             `json:"rounds"`
	Mode    string          `json:"mode"`
	Phase   string          `json:"phase"`
	Endless bool            `json:"endless"`
	Pace    pagewire.Millis `json:"pace"`
	Goal    *pagewire.Goal  `json:"goal"`
}

func playbackSceneOf(v *view.View) playbackScene {
	s := playbackScene{v.Title, v.Round, v.Settings.Rounds, v.Mode.String(), label.Phase(v.Phase), v.Endless, pagewire.MillisOf(v.Settings.Speed.Pace()), nil}
	if v.Goal.Target > 0 {
		s.Goal = new(pagewire.Goal(v.Goal))
	}
	return s
}

type playbackPlayer struct {
	pagewire.Standing
	Away     bool `json:"away,omitempty"`
	Carrying bool `json:"carrying,omitempty"`
	Fleeing  bool `json:"fleeing,omitempty"`
	Safe     bool `json:"safe,omitempty"`
}

func playbackPlayerOf(p view.Player) playbackPlayer {
	line := view.Standing{Seat: p.Seat, Name: p.Name, Team: p.Team, Score: p.Score, Rank: p.Rank, Bot: p.Bot, Crashed: p.Crashed}
	return playbackPlayer{standingOf(line), p.Stale, p.Carrying, p.Fleeing, p.Safe}
}

type playbackFlash struct {
	Cell pagewire.Cell   `json:"cell"`
	By   pagewire.Seat   `json:"by,omitempty"`
	Time pagewire.Millis `json:"time"`
}

type playbackAnswer struct {
	Seat    pagewire.Seat   `json:"seat"`
	Word    string          `json:"word"`
	Printed string          `json:"printed,omitempty"`
	Marks   []pagewire.Cell `json:"marks,omitempty"`
}
