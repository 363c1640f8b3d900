//go:build linux

package browser_test

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan/lantest"
	"maze/session/view"
)

func languageCodes(t *testing.T) (codes []string) {
	files, err := os.ReadDir("../../../ui/words/languages")
	lantest.Must(t, err)
	for _, file := range files {
		codes = append(codes, strings.TrimSuffix(file.Name(), ".json"))
	}
	return codes
}

var plainPhone = browser.Device{Width: 360, Height: 640, Scale: 1, Touch: true}

// fitsEveryWay checks a phone's screen upright, on its side, and with the browser's text at 200%.
func (v visitor) fitsEveryWay(name string) {
	v.t.Helper()
	v.fits(name)
	const laidOut = `new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))`
	v.does(v.Emulate(plainPhone.Turned()), v.Eval(laidOut, nil))
	v.fits(name + "-turned")
	v.does(v.Emulate(plainPhone), v.SetTextSize(32), v.Eval(laidOut, nil))
	v.fits(name + "-large")
	v.does(v.SetTextSize(16), v.Eval(laidOut, nil))
}

// inMode has the page draw its game as one of some mode, with all that the mode can show: a goal that
// is not reached, a pigeon to carry to a loft at the corridor's far end, or a runner who is one, and a full podium.
// In play those would be a matter of luck, and each mode would need every language loaded again.
const inMode = `((mode) => {
	const view = window.realView ??= Client.prototype.view;
	let podium;
	Client.prototype.view = function (time) {
		const seen = view.call(this, time);
		if (!seen?.own) return seen;
		const { own } = seen;
		own.player = { ...own.player, carrying: mode == "carry", fleeing: mode == "flee" };
		if (seen.phase == "podium") seen.podium = podium ??= seen.podium.map((player, i) => ({ ...player, bot: true, rank: i + 1, score: 200 - i }));
		return {
			...seen, mode,
			goal: mode == "together" ? { caught: 100, target: 120 } : null,
			lofts: mode == "carry" ? [{ team: own.player.team, seat: own.player.seat, x: own.x > 5 ? 1 : 9, y: 1 }] : [],
		};
	};
})`

// vocabulary is the page's words, in JavaScript.
const vocabulary = `JSON.parse(document.getElementById("language").textContent)`

// fitsInEveryMode checks the screen of a phase.
func (v visitor) fitsInEveryMode(code, phase string) {
	v.t.Helper()
	signs := map[string]string{
		"play together": `document.getElementById("goal").checkVisibility()`,
		"play carry":    `paintedWords.has(` + vocabulary + `.messages["YOUR LOFT"] ?? "YOUR LOFT")`,
		"play flee":     `document.getElementById("task").checkVisibility()`,
	}
	for _, mode := range view.Modes {
		v.does(v.Eval(fmt.Sprintf("%s(%q)", inMode, mode.Name), nil))
		v.finds(fmt.Sprintf(`document.getElementById("rule").textContent.includes(%s.modes.%s.rule) && %s`,
			vocabulary, mode.Name, cmp.Or(signs[phase+" "+mode.Name], "true")))
		if name := code + "-" + phase + "-" + mode.Name; mode.Name == "carry" { // which has the most words
			v.fitsEveryWay(name)
		} else {
			v.fits(name)
		}
	}
}

func TestEveryScreenFitsAPhoneInEveryLanguage(t *testing.T) {
	r := newRoom(t)
	r.serve("--bots", "3", "--teams", "2", "--rounds", "9", "--pigeons", "9")
	v := r.open(1, plainPhone, "/get")
	v.does(v.Prefer("prefers-reduced-motion", "reduce")) // since confetti is slow to paint
	visit := func(path, code, ready string) {
		v.does(v.Go(site + path + "?lang=" + code))
		v.finds(`document.documentElement.lang == "` + code + `" && document.querySelector("` + ready + `")?.checkVisibility()`)
	}
	for _, code := range languageCodes(t) {
		visit("/get", code, ".card")
		v.fits(code + "-get")
		visit("/edit", code, "#verdict.good")
		v.fits(code + "-edit")
		visit("/", code, "#gate .primary")
		v.fitsEveryWay(code + "-gate")
	}
	v.does(v.Tap("#gate .primary"))
	v.finds(`document.body.dataset.phase == "waiting"`)

	for _, phase := range []string{"waiting", "play", "podium"} {
		switch phase {
		case "play":
			v.clicks("#next")
			v.finds(`document.body.dataset.phase == "play" && /[1-9]/.test(` + browser.TextOf("#scores .score") + `)`)
		case "podium":
			v.clicks("#referee", "#end")
		}
		for _, code := range languageCodes(t) {
			visit("/", code, "[data-phase="+phase+"] #referee")
			v.fitsInEveryMode(code, phase)
			if phase == "waiting" {
				v.fitsInEveryMenu(code)
			}
		}
	}
}

func (v visitor) fitsInEveryMenu(code string) {
	v.t.Helper()
	v.clicks("#referee")
	for _, panel := range []string{"mazes", "players", "lesson", "network", "settings"} {
		v.clicks("#tab-" + panel)
		v.fits(code + "-" + panel)
	}
	v.clicks("#close-desk", "#menu")
	v.fitsEveryWay(code + "-menu")
	v.does(v.Press("Escape"))
}

func TestChosenLanguageIsRememberedAndKeepsTheSeat(t *testing.T) {
	r := newRoom(t)
	r.serve("--start")
	v := r.join("Ola")
	score := v.scores()

	v.clicks("#menu")
	v.does(v.Choose("#prompt .language", "pl"))
	v.sees("#round", "Runda 1")
	v.does(v.Go(site))

	v.sees("#round", "Runda 1")
	v.stillHas(score)
}
