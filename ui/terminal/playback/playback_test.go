package playback

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"maze/maps"
	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/keys"
	"maze/ui/words"
)

// A talker is a program that stands still, prints its step and marks the top row's first cells.
type talker struct {
	word string
	step int
}

func (p *talker) Ask(view.View) { p.step++ }

func (p *talker) Answer(context.Context) match.Answer {
	printed := fmt.Sprintf("  thought %d\n%s", p.step, strings.Repeat("long ", 100)+"END")
	return match.Answer{Word: p.word, Printed: printed, Marks: []maps.Point{{X: 1, Y: 1}, {X: 2, Y: 1}, {X: 3, Y: 1}, {X: 4, Y: 1}}, Colours: []match.Colour{0, 4, 0, 0}}
}

// recorded returns 30 s of ann, who passes, and bob, who never answers.
func recorded(t *testing.T, mode view.Mode) *replay.Recording {
	t.Helper()
	var file bytes.Buffer
	w := replay.NewWriter(&file)
	config := match.Config{
		Settings: view.DefaultSettings(),
		Players:  []match.Player{{Name: "ann", Program: &talker{word: "pass"}}, {Name: "bob", Program: &talker{}}},
		Watch:    func(s match.Step) error { return w.Add(s.View, s.Answers) },
	}
	config.Settings.Round, config.Settings.Map, config.Settings.Mode = 30*time.Second, "classic", mode
	_, playErr := match.Play(t.Context(), config)
	closeErr := w.Close()
	r, err := replay.Decode(file.Bytes())
	if err := errors.Join(playErr, closeErr, err); err != nil {
		t.Fatal(err)
	}
	return r
}

// A viewer is someone at a window, on a simulated clock.
type viewer struct {
	width, height int
	lang          words.Language
	keys          chan keys.Key
	mu            sync.Mutex
	shown         string
	clipped       int
}

func (v *viewer) Keys() <-chan keys.Key    { return v.keys }
func (v *viewer) Resized() <-chan struct{} { return nil }
func (v *viewer) Lost() <-chan struct{}    { return nil }
func (v *viewer) Clear(c *canvas.Canvas)   { c.Reset(v.width, v.height) }

func (v *viewer) Show(c *canvas.Canvas) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.shown, v.clipped = c.String(), c.Clipped
}

// screenAfter presses some keys, waits, and returns what is on show.
func screenAfter(t *testing.T, r *replay.Recording, v *viewer, wait time.Duration, pressed ...keys.Key) string {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		v.keys = make(chan keys.Key)
		ended := make(chan error)
		go func() { ended <- Watch(t.Context(), r, v, v.lang) }()
		for _, key := range pressed {
			v.keys <- key
		}
		time.Sleep(wait)
		synctest.Wait()
		v.keys <- 'x'
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return v.shown
}

func TestKeysMoveThroughTheRecording(t *testing.T) {
	r := recorded(t, view.Classic)
	const left, right = keys.Left, keys.Right
	for name, c := range map[string]struct {
		keys []keys.Key
		want string // a second later
	}{
		"it plays in real time":     {nil, "step 11  pass"},
		"space pauses":              {[]keys.Key{' '}, "step 1  pass"},
		"right steps, and pauses":   {[]keys.Key{right, right}, "step 3  pass"},
		"left steps back":           {[]keys.Key{'5', left}, "step 151  pass"},
		"not before the start":      {[]keys.Key{left, left}, "step 1  pass"},
		"plus is faster":            {[]keys.Key{'+', '+'}, "step 41  pass"},
		"minus is slower":           {[]keys.Key{'-'}, "step 6  pass"},
		"f and b jump":              {[]keys.Key{' ', 'f', 'f', 'b'}, "step 101  pass"},
		"it stops at the end":       {[]keys.Key{'9', '+', '+'}, "paused      4x  0:30.2"},
		"and then plays again":      {[]keys.Key{' ', '9', 'f', ' '}, "step 11  pass"},
		"down is the next program":  {[]keys.Key{' ', keys.Down}, "step 1  no answer"},
		"prints keep their spaces":  {[]keys.Key{right}, "   thought 2"},
		"o shows all of the output": {[]keys.Key{' ', 'o'}, "END"},
		"marks are drawn":           {[]keys.Key{' '}, "····"},
	} {
		if got := screenAfter(t, r, &viewer{width: 80, height: 24}, time.Second, c.keys...); !strings.Contains(got, c.want) {
			t.Errorf("%s: no %q in\n%s", name, c.want, got)
		}
	}
}

func TestEveryModeShowsItsAnswersInAnyWindow(t *testing.T) {
	for mode := range view.Mode(len(view.Modes)) {
		r := recorded(t, mode)
		for _, size := range [][2]int{{40, 12}, {61, 17}, {250, 70}} {
			if got := screenAfter(t, r, &viewer{width: size[0], height: size[1]}, 0, ' ', '5'); !strings.Contains(got, "step 152  pass") {
				t.Errorf("%v at %v:\n%s", mode, size, got)
			}
		}
	}
}

func TestPrintedFeedHasALineForEachStepWithItsAnswers(t *testing.T) {
	var out bytes.Buffer

	if err := Print(t.Context(), recorded(t, view.Classic), &out); err != nil {
		t.Fatal(err)
	}

	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	var second struct {
		Phase   string
		Answers []answer
	}
	if err := json.Unmarshal([]byte(lines[1]), &second); err != nil || len(lines) != 301 || second.Phase != "play" {
		t.Fatalf("%d lines, of which the second is %s (%v)", len(lines), lines[1], err)
	}
	want := answer{"ann", "pass", (&talker{step: 2}).Answer(t.Context()).Printed, [][2]int{{1, 1}, {2, 1}, {3, 1}, {4, 1}}, []string{"blue", "red", "blue", "blue"}}
	if !reflect.DeepEqual(second.Answers[0], want) {
		t.Errorf("got %+v", second.Answers[0])
	}
}

func TestNoLanguageHasALineCutOff(t *testing.T) {
	r := recorded(t, view.Classic)
	cuts := func(l words.Language) (int, string) {
		v := &viewer{width: 80, height: 24, lang: l}
		shown := screenAfter(t, r, v, 0, ' ', keys.Down)
		return v.clipped + strings.Count(shown, "…"), shown
	}
	english, _ := cuts(words.English)

	for _, l := range words.All() {
		if got, shown := cuts(l); got > english {
			t.Errorf("%s:\n%s", l.Code(), shown)
		}
	}
}
