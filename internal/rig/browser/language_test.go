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

// A reader has a phone in some language.
type reader struct {
	visitor
	code string
}

// readers opens a tab in each language, and gives each a seat of its own. The last is the referee's.
func (r *room) readers() (all []reader) {
	r.t.Helper()
	for _, code := range languageCodes(r.t) {
		v := r.open(1, plainPhone, "/get?lang="+code)
		v.fits(code + "-get")
		v.does(v.Go(site + "/edit?lang=" + code))
		v.finds(`document.getElementById("verdict").textContent`)
		v.fits(code + "-edit")
		v.does(v.Go(site + "/?lang=" + code))
		v.finds(`document.documentElement.lang == "` + code + `" && document.getElementById("name").value`)
		v.fitsEveryWay(code + "-gate")
		v.does(v.Eval("frameEvery = 400", nil), v.Prefer("prefers-reduced-motion", "reduce")) // since nine tabs stay open
		all = append(all, reader{v, code})
	}
	// The tabs of one browser share a seat, so each is the referee in its turn.
	for _, v := range all {
		v.does(v.Tap("#gate .primary"))
		v.fitsInEveryMenu(v.code)
	}
	for i, v := range all[:len(all)-1] {
		v.finds(`document.querySelector("#gate .primary")`)
		v.fits(v.code + "-another-tab")
		v.does(v.Eval(fmt.Sprintf(`location.hash = "secret=%032d"`, i), nil))
		v.does(v.Type("#name", "Aleksandra Przybyszewska "+v.code), v.Press("Enter"))
	}
	return all
}

var plainPhone = browser.Device{Width: 360, Height: 640, Scale: 1, Touch: true}

// fitsEveryWay checks a phone's screen upright, on its side, and with the browser's text at 200%.
func (v visitor) fitsEveryWay(name string) {
	v.t.Helper()
	v.fits(name)
	v.does(v.Emulate(plainPhone.Turned()))
	v.fits(name + "-turned")
	v.does(v.Emulate(plainPhone), v.SetTextSize(32))
	v.fits(name + "-large")
	v.does(v.SetTextSize(16))
}

// holding has the page show its runner as one that carries a pigeon or is one, as the mode allows, and
// its loft at the far end of the corridor. In play that would be a matter of luck.
const holding = `{
	const { view } = Client.prototype;
	Client.prototype.view = function (time) {
		const seen = view.call(this, time);
		if (!seen?.own) return seen;
		seen.own.player = { ...seen.own.player, carrying: seen.mode == "carry", fleeing: seen.mode == "flee" };
		seen.lofts = seen.lofts.map((loft) => ({ ...loft, x: seen.own.x > 5 ? 1 : 9 }));
		return seen;
	};
}`

func TestEveryScreenFitsAPhoneInEveryLanguage(t *testing.T) {
	const yourLoft = `(JSON.parse(document.getElementById("language").textContent).messages["YOUR LOFT"] ?? "YOUR LOFT")`
	signs := map[string]string{
		"together": `document.getElementById("goal").checkVisibility()`,
		"carry":    `document.getElementById("task").checkVisibility() && paintedWords.has(` + yourLoft + `)`,
		"flee":     `document.getElementById("task").checkVisibility()`,
	}
	r := newRoom(t)
	r.serve("--bots", "3", "--teams", "2", "--rounds", fmt.Sprint(len(view.Modes)), "--pigeons", "9")
	readers := r.readers()
	referee := readers[len(readers)-1]
	allSee := func(phase, mode, sign string) {
		for _, v := range readers {
			v.finds(fmt.Sprintf(`document.body.dataset.phase == %q && %s`, phase, cmp.Or(sign, "true")))
			if name := v.code + "-" + phase + "-" + mode; mode == "carry" { // which has the most words
				v.fitsEveryWay(name)
			} else {
				v.fits(name)
			}
		}
	}
	choose := func(mode string) {
		referee.does(referee.Click("#referee"), referee.Choose("#setting-mode", mode), referee.Click("#close-desk"))
	}

	for _, mode := range view.Modes {
		choose(mode.Name)
		rule := fmt.Sprintf(`JSON.parse(document.getElementById("language").textContent).modes.%s.rule`, mode.Name)
		allSee("waiting", mode.Name, browser.TextOf("#rule")+".includes("+rule+")")
	}
	for _, v := range readers {
		v.does(v.Eval(holding, nil))
	}
	for _, mode := range view.Modes {
		choose(mode.Name)
		referee.clicks("#next")
		allSee("play", mode.Name, signs[mode.Name])
		referee.finds(`/[1-9]/.test(` + browser.TextOf("#scores .score") + `)`)
		referee.clicks("#referee", "#end")
		allSee("podium", mode.Name, "")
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
