package screen

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	mazes "maze/maps"

	"maze/session/view"
	"maze/ui/terminal/keys"
	"maze/ui/words"
)

// everyScreen adds to the golden screens those that differ only in their words.
func everyScreen() map[string]func(*harness) {
	all := maps.Clone(screens)
	for mode := range view.Mode(len(view.Modes)) {
		for name, phase := range map[string]view.Phase{"countdown": view.Countdown, "play": view.Play, "podium": view.Podium} {
			all[name+"-"+mode.String()] = showing(inMode(class("small", 6, phase), mode))
		}
		all["waiting-"+mode.String()] = showing(inMode(class("small", 6, view.Waiting), mode))
		all["help-"+mode.String()] = showing(inMode(class("small", 6, view.Play), mode), '?')
	}
	for kind := range view.RoundOverruled + 1 {
		all[fmt.Sprint("notice-", int(kind))] = showing(edited(class("small", 6, view.Play), func(v *view.View) {
			v.News = view.Notice{Kind: kind, Name: "bob"}
		}))
	}
	for _, builtin := range mazes.Builtins() {
		all["map-"+builtin.Name] = showing(edited(class("small", 6, view.Waiting), func(v *view.View) { v.Settings.Map = builtin.Name }),
			'm', keys.Down, keys.Down, keys.Down)
	}
	all["granted"] = answered(view.Granted)
	all["asking"] = picked
	all["no-such-pupil"] = func(h *harness) {
		offeredTheClass(h)
		h.typeIn("qq")
	}
	all["struck"] = func(h *harness) {
		screens["menu-owner"](h)
		h.change(func() { h.lesson.Last.Struck = true })
	}
	all["held"] = showing(edited(class("small", 6, view.Paused), func(v *view.View) { v.Held = true }))
	all["code"] = showing(class("small", 6, view.Waiting), 'c')
	all["projector-held"] = showing(edited(projected(class("small", 6, view.Play)), func(v *view.View) { v.Frozen = true }))
	return all
}

// A sight is a screen, with how much of it is cut off.
type sight struct {
	text string
	cuts int
}

// sights returns the screen of a story and, in a list, the screen at each of its rows.
func sights(t *testing.T, l words.Language, name string, story func(*harness)) (all []sight) {
	withScreen(t, func(h *harness) {
		h.opts.Language = l
		story(h)
		for row := 0; row == 0 || row < 28 && (strings.HasPrefix(name, "menu") || name == "network"); row++ {
			h.with(func() {
				all = append(all, sight{h.frame.String(), h.frame.Clipped + strings.Count(h.frame.String(), "…")})
			})
			h.press(keys.Down)
		}
	})
	return all
}

// In English only people's names are ever cut, so no language may have more cuts.
func TestNoLanguageHasALineCutOff(t *testing.T) {
	for name, story := range everyScreen() {
		var english []sight
		for _, l := range words.All() {
			t.Run(l.Code()+"/"+name, func(t *testing.T) {
				if english == nil {
					english = sights(t, words.English, name, story)
				}

				for i, s := range sights(t, l, name, story) {
					if t.Log("\n" + s.text); s.cuts > english[i].cuts {
						t.Fatalf("that has %d cuts, and the English has %d", s.cuts, english[i].cuts)
					}
				}
			})
		}
	}
}

func TestChosenLanguageIsShownAndRemembered(t *testing.T) {
	withScreen(t, showingThen(class("small", 3, view.Waiting), func(h *harness) {
		h.press('l')
		h.pick("Polski")

		h.press(keys.Enter)

		h.wantText("Poczekalnia")
		h.wantCalls("language pl")
	}))
}

func TestMadeUpNameIsInTheReadersLanguage(t *testing.T) {
	german, _ := words.Find("de")
	v := class("small", 3, view.Play)
	v.Players[0].Name = "Kind Fox"

	withScreen(t, func(h *harness) {
		h.opts.Language = german
		h.play(v)

		h.wantText("Fuchs")
	})
}
