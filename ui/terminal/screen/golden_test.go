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
	"maze/internal/message"
	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/keys"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// showing returns the story of someone who sees v and presses some keys.
func showing(v view.View, pressed ...keys.Key) func(*harness) {
	return func(h *harness) {
		h.play(v)
		h.press(pressed...)
	}
}

// wide returns the story of someone who sees v at 120x30.
func wide(v view.View) func(*harness) {
	return func(h *harness) {
		h.size = [2]int{120, 30}
		h.play(v)
	}
}

// browsing returns the story of someone who sees four games and presses some keys.
func browsing(pressed ...keys.Key) func(*harness) {
	return func(h *harness) {
		h.games = []discovery.Game{listed(1, "bob's game"), listed(2, "Room 12"), listed(3, "三年二班"), listed(4, "Staff room")}
		h.games[1].Running, h.games[1].Passcode, h.games[2].Locked, h.games[3].Version = true, true, true, session.Version+1
		h.start(List)
		h.press(pressed...)
	}
}

func edited(v view.View, edit func(*view.View)) view.View {
	edit(&v)
	return v
}

// screens leads to each screen that there is.
var screens = map[string]func(*harness){
	"list":         browsing(keys.Down),
	"list-address": browsing('1', '0', '.', '7'),
	"list-looking": func(h *harness) { h.start(List) },
	"list-empty": func(h *harness) {
		h.start(List)
		h.wait(explainAfter)
	},
	"connecting": func(h *harness) {
		h.hold = make(chan struct{})
		browsing(keys.Enter)(h)
	},
	"refused": func(h *harness) {
		h.refusal = message.WithHint(errors.New("the game is locked"), "ask the referee to unlock it")
		browsing(keys.Enter)(h)
	},
	"passcode": func(h *harness) {
		h.passcode = "owl"
		browsing(keys.Down, keys.Enter, 'c', 'a', 't', keys.Enter, 'o', 'w')(h)
	},
	"waiting-alone": showing(class("small", 1, view.Waiting)),
	"waiting":       showing(asPupil(class("small", 6, view.Waiting))),
	"countdown":     showing(edited(class("small", 6, view.Countdown), func(v *view.View) { v.Clock = 2500 * time.Millisecond })),
	"play": showing(edited(class("small", 6, view.Play), func(v *view.View) {
		v.Players[2].Stale = true
		v.Flashes = []view.Flash{{At: v.Players[1].At, By: v.Players[1].Seat}}
	})),
	"play-class":     showing(asPupil(class("class", 30, view.Play))),
	"play-teams":     showing(inTeams(class("small", 8, view.Play))),
	"play-scrolling": showing(class("large", 6, view.Play)),
	"lag":            showing(edited(asPupil(class("small", 6, view.Play)), func(v *view.View) { v.Lag, v.Frozen = true, true })),
	"link": showing(edited(asPupil(class("small", 3, view.Play)), func(v *view.View) {
		v.RoundTrip, v.Loss = 12300*time.Microsecond, 0.04
	}), 'i'),
	"pause":               showing(class("small", 6, view.Paused)),
	"podium":              showing(class("small", 6, view.Podium)),
	"podium-teams":        showing(asPupil(inTeams(class("class", 30, view.Podium)))),
	"help":                showing(class("small", 6, view.Waiting), '?'),
	"language":            showing(class("small", 6, view.Waiting), 'l'),
	"rename":              showing(class("small", 6, view.Waiting), 'r'),
	"menu":                showing(class("small", 6, view.Waiting), 'm', keys.Down, keys.Down, keys.Down),
	"menu-players":        showing(projected(inTeams(class("class", 30, view.Play))), 'm', keys.Down, keys.Down, keys.Enter, keys.Down),
	"menu-remove":         showing(class("small", 6, view.Play), 'm', keys.Down, keys.Down, keys.Enter, keys.Down, keys.Delete),
	"menu-map-file":       showing(class("small", 6, view.Waiting), 'm', keys.Down, keys.Down, keys.Down, keys.Down, keys.Enter),
	"projector-waiting":   showing(projected(class("small", 12, view.Waiting))),
	"projector":           showing(projected(class("small", 8, view.Play))),
	"projector-teams":     showing(projected(inTeams(class("class", 30, view.Play)))),
	"projector-large-map": showing(projected(class("large", 8, view.Play))),
	"projector-podium":    showing(projected(class("class", 30, view.Podium))),
	"list-resume":         func(h *harness) { h.after(time.Minute, false) },
	"network":             showing(onWiFi(30), 'n'),
	"network-unreachable": showing(edited(onWiFi(3), func(v *view.View) { v.Unreachable = true }), 'n'),
	"invitation":          showing(withPage(class("small", 6, view.Play)), 'j'),
	"waiting-page":        showing(withPage(class("small", 3, view.Waiting))),
	"projector-page":      showing(withPage(projected(class("small", 12, view.Waiting)))),
	"requests":            showing(edited(offered(), func(v *view.View) { v.Requests = asked().Requests }), 'o'),
	"request-controls":    showing(asked(), 'o', keys.Enter),
	"request-maze":        showing(offered(), 'o', keys.Enter),
	"podium-tied":         showing(tied(3)),
	"podium-totals":       showing(asPupil(afterThreeRounds(class("class", 30, view.Podium)))),
	"podium-final":        showing(asPupil(ended(inTeams(class("class", 30, view.Podium))))),
	"totals":              showing(afterThreeRounds(class("class", 30, view.Podium)), 't'),
	"class-list":          offeredTheClass,
	"class-list-waiting":  showing(unlisted(view.Waiting)),
	"class-teacher-away":  showing(edited(unlisted(view.Waiting), func(v *view.View) { v.OwnerHere = false })),
	"class-clash":         answered(view.Clash),
	"class-dismissed":     answered(view.Dismissed),
	"class-kept-out":      answered(view.KeptOut),
	"menu-same-pupil":     showing(seated()),
	"menu-new-turn":       showing(seated(), keys.Enter, 'r'),
	"out-retired":         putOut(session.ErrRetired),
	"out-ended":           putOut(session.ErrEnded),
	"owner-waiting":       owning(view.Waiting),
	"owner-playing":       owning(view.Play),
	"owner-invitation":    owning(view.Waiting, 'j'),
	"owner-clash":         clashing('o', keys.Enter),
	"owner-clash-alert":   clashing(),
	"owner-remove":        owning(view.Waiting, '/', keys.Delete),
	"owner-new-lesson":    owning(view.Waiting, 'm', keys.Up, keys.Up, keys.Enter, keys.Enter),
	"owner-class-file":    owning(view.Waiting, 'm', keys.Up, keys.Up, keys.Enter, keys.Up, keys.Enter),
	"owner-end":           owning(view.Waiting, 'm', keys.Up, keys.Enter),
	"menu-owner":          owning(view.Podium, 'm', keys.Up, keys.Up, keys.Up),
	"podium-lost":         showing(inMode(class("small", 6, view.Podium), view.Together)),
	"menu-pupil":          showing(suspect(), '/', keys.Right),
	"menu-stand-in":       showing(standingIn(), 'm', keys.Down, keys.Down),
	"mode-together":       showing(inMode(class("small", 6, view.Play), view.Together)),
	"mode-carry":          showing(inMode(class("small", 3, view.Play), view.Carry)),
	"mode-flee":           showing(inMode(inTeams(class("class", 30, view.Play)), view.Flee)),
	"quiz-waiting":        showing(quizzed(class("class", 6, view.Waiting), sum)),
	"quiz-countdown":      showing(edited(quizzed(class("class", 6, view.Countdown), sum), func(v *view.View) { v.Clock = 2500 * time.Millisecond })),
	"quiz-short":          showing(quizzed(class("class", 6, view.Play), sum)),
	"quiz-spent":          showing(spent(quizzed(class("class", 6, view.Play), capital))),
	"quiz-longest":        showing(quizzed(class("class", 6, view.Play), longest("word "))),
	"quiz-wrong":          judged(capital, "Sydney, by the sea"),
	"quiz-right":          judged(sum, "56"),
	"quiz-podium":         showing(quizzed(class("small", 6, view.Podium), sum)),
	"quiz-revise":         showing(quizzed(class("small", 6, view.Podium), sum), 'v'),
	"quiz-missed":         showing(projected(quizzed(class("small", 6, view.Podium), sum)), 'v'),
	"quiz-help":           showing(quizzed(class("small", 6, view.Play), sum), '?'),
	"menu-questions":      choosing("Questions"),
	"menu-struggling":     choosing("Who is struggling"),
	"menu-pupil-energy":   showing(quizzed(class("small", 6, view.Play), sum), '/', keys.Right),
	"wide-waiting": func(h *harness) {
		h.lesson = lessonOf7b()
		wide(owned(inTeams(class("class", 29, view.Waiting))))(h)
	},
	"wide-carry": wide(inMode(projected(class("class", 32, view.Play)), view.Carry)),
	"wide-final": wide(projected(ended(inTeams(class("class", 32, view.Podium))))),
	"results": func(h *harness) {
		h.t.Chdir(h.t.TempDir())
		h.file = "class.csv"
		showing(class("small", 6, view.Podium), 'f')(h)
	},
	"too-small": func(h *harness) {
		h.size = [2]int{30, 8}
		h.play(class("small", 6, view.Play))
	},
}

// hues draws a frame's colours: a letter for each hue, in capitals where it is
// the background.
func hues(c *canvas.Canvas) string {
	const letters = " .waspgrzijklmnoq"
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
			withScreen(t, func(h *harness) {
				story(h)
				h.with(func() { got = h.frame.String() + strings.Repeat("=", 80) + "\n" + hues(&h.frame) })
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
			withScreen(t, func(h *harness) {
				story(h)
				resize := func(size [2]int) {
					h.with(func() { h.size = size })
					h.resized <- struct{}{}
					h.wait(0)
				}
				before, size := h.text(), h.size
				for _, odd := range [][2]int{{0, 0}, {1, 1}, {39, 50}, {40, 12}, {41, 40}, {60, 13}, {79, 23}, {200, 12}, {211, 57}} {
					resize(odd)
					h.with(func() { h.ascii = !h.ascii })
				}
				h.with(func() { h.ascii = false })
				resize(size)

				scrolled := name == "play-scrolling" // the camera may have moved
				if after := h.text(); after != before && !scrolled {
					t.Errorf("before:\n%s\nafter:\n%s", before, after)
				}
			})
		})
	}
}
