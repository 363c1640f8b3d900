package screen

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/discovery"
	"maze/session"
	"maze/ui/internal/canvas"
	"maze/ui/internal/hint"
	"maze/ui/internal/keys"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// showing returns the story of someone who sees v and presses some keys.
func showing(v session.View, pressed ...keys.Key) func(*desk) {
	return func(d *desk) {
		d.play(v)
		d.press(pressed...)
	}
}

// browsing returns the story of someone who sees four games and presses some keys.
func browsing(pressed ...keys.Key) func(*desk) {
	return func(d *desk) {
		d.games = []discovery.Game{listed(1, "bob's game"), listed(2, "Room 12"), listed(3, "三年二班"), listed(4, "Staff room")}
		d.games[1].Running, d.games[1].Passcode, d.games[2].Locked, d.games[3].Version = true, true, true, session.Version+1
		d.start(List)
		d.press(pressed...)
	}
}

func edited(v session.View, edit func(*session.View)) session.View {
	edit(&v)
	return v
}

// screens leads to each screen that there is.
var screens = map[string]func(*desk){
	"list":         browsing(keys.Down),
	"list-address": browsing('1', '0', '.', '7'),
	"list-looking": func(d *desk) { d.start(List) },
	"list-empty": func(d *desk) {
		d.start(List)
		d.wait(explainAfter)
	},
	"connecting": func(d *desk) {
		d.hold = make(chan struct{})
		browsing(keys.Enter)(d)
	},
	"refused": func(d *desk) {
		d.refusal = hint.With(errors.New("the game is locked"), "ask the referee to unlock it")
		browsing(keys.Enter)(d)
	},
	"passcode": func(d *desk) {
		d.passcode = "owl"
		browsing(keys.Down, keys.Enter, 'c', 'a', 't', keys.Enter, 'o', 'w')(d)
	},
	"waiting-alone": showing(class("small", 1, session.Waiting)),
	"waiting":       showing(asPupil(class("small", 6, session.Waiting))),
	"countdown":     showing(edited(class("small", 6, session.Countdown), func(v *session.View) { v.Clock = 2500 * time.Millisecond })),
	"play": showing(edited(class("small", 6, session.Play), func(v *session.View) {
		v.Players[2].Stale = true
		v.Flashes = []session.Flash{{At: v.Players[1].At, By: v.Players[1].Seat}}
	})),
	"play-class":     showing(asPupil(class("class", 30, session.Play))),
	"play-teams":     showing(inTeams(class("small", 8, session.Play))),
	"play-scrolling": showing(class("large", 6, session.Play)),
	"lag":            showing(edited(asPupil(class("small", 6, session.Play)), func(v *session.View) { v.Lag, v.Frozen = true, true })),
	"link": showing(edited(asPupil(class("small", 3, session.Play)), func(v *session.View) {
		v.RoundTrip, v.Loss = 12300*time.Microsecond, 0.04
	}), 'i'),
	"pause":               showing(class("small", 6, session.Paused)),
	"podium":              showing(class("small", 6, session.Podium)),
	"podium-teams":        showing(asPupil(inTeams(class("class", 30, session.Podium)))),
	"help":                showing(class("small", 6, session.Waiting), '?'),
	"rename":              showing(class("small", 6, session.Waiting), 'r'),
	"menu":                showing(class("small", 6, session.Waiting), 'm', keys.Down, keys.Down, keys.Down),
	"menu-players":        showing(projected(inTeams(class("class", 30, session.Play))), 'm', keys.Down, keys.Down, keys.Enter, keys.Down),
	"menu-remove":         showing(class("small", 6, session.Play), 'm', keys.Down, keys.Down, keys.Enter, keys.Down, keys.Delete),
	"menu-map-file":       showing(class("small", 6, session.Waiting), 'm', keys.Down, keys.Down, keys.Down, keys.Down, keys.Enter),
	"projector-waiting":   showing(projected(class("small", 12, session.Waiting))),
	"projector":           showing(projected(class("small", 8, session.Play))),
	"projector-teams":     showing(projected(inTeams(class("class", 30, session.Play)))),
	"projector-large-map": showing(projected(class("large", 8, session.Play))),
	"projector-podium":    showing(projected(class("class", 30, session.Podium))),
	"results": func(d *desk) {
		d.t.Chdir(d.t.TempDir())
		d.file = "class.csv"
		showing(class("small", 6, session.Podium), 'f')(d)
	},
	"too-small": func(d *desk) {
		d.size = [2]int{30, 8}
		d.play(class("small", 6, session.Play))
	},
}

// hues draws a frame's colours: a letter for each hue, in capitals where it is
// the background.
func hues(c *canvas.Canvas) string {
	const letters = " .waspgrijklmnoq"
	var all strings.Builder
	for y := range c.Height {
		var row strings.Builder
		for _, cell := range c.Row(y) {
			letter := letters[cell.Style.Hue:][:1]
			if cell.Style.Filled {
				letter = strings.ToUpper(letter)
			}
			row.WriteString(letter)
		}
		all.WriteString(strings.TrimRight(row.String(), " ") + "\n")
	}
	return all.String()
}

func TestGoldenScreens(t *testing.T) {
	for name, story := range screens {
		t.Run(name, func(t *testing.T) {
			var got string
			atDesk(t, func(d *desk) {
				story(d)
				d.with(func() { got = d.frame.String() + strings.Repeat("=", 80) + "\n" + hues(&d.frame) })
			})
			path := filepath.Join("testdata", name+".txt")
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if got != strings.ReplaceAll(string(want), "\r\n", "\n") {
				t.Errorf("got:\n%s\nwant (go test -update accepts the change):\n%s", got, want)
			}
		})
	}
}

func TestEveryScreenComesBackFromAnyWindowSize(t *testing.T) {
	for name, story := range screens {
		t.Run(name, func(t *testing.T) {
			atDesk(t, func(d *desk) {
				story(d)
				resize := func(size [2]int) {
					d.with(func() { d.size = size })
					d.resized <- struct{}{}
					d.wait(0)
				}
				before, size := d.text(), d.size
				for _, odd := range [][2]int{{0, 0}, {1, 1}, {39, 50}, {40, 12}, {41, 40}, {60, 13}, {79, 23}, {200, 12}, {211, 57}} {
					resize(odd)
					d.with(func() { d.ascii = !d.ascii })
				}
				d.with(func() { d.ascii = false })
				resize(size)

				scrolled := name == "play-scrolling" // the camera may have moved
				if after := d.text(); after != before && !scrolled {
					t.Errorf("before:\n%s\nafter:\n%s", before, after)
				}
			})
		})
	}
}
