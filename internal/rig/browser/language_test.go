//go:build linux

package browser_test

import (
	"os"
	"strings"
	"testing"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan/lantest"
)

func languageCodes(t *testing.T) (codes []string) {
	files, err := os.ReadDir("../../../ui/words/languages")
	lantest.Must(t, err)
	for _, file := range files {
		codes = append(codes, strings.TrimSuffix(file.Name(), ".json"))
	}
	return codes
}

func TestEveryScreenFitsAPhoneInEveryLanguage(t *testing.T) {
	r := newRoom(t)
	r.serve("--bots", "3", "--teams", "2", "--rounds", "9", "--pigeons", "9")
	phone := browser.Phone
	phone.Scale = 1
	v := r.open(1, phone, "/edit")
	visit := func(path, code, ready string) {
		v.does(v.Go(site + path + "?lang=" + code))
		v.finds(`document.documentElement.lang == "` + code + `" && document.querySelector("` + ready + `")?.checkVisibility()`)
		v.fits(code + strings.ReplaceAll(path, "/", "-"))
	}
	for _, code := range languageCodes(t) {
		visit("/", code, "#gate .primary")
		visit("/get", code, ".choices")
		visit("/edit", code, "#files button")
	}
	v.does(v.Go(site), v.Tap("#gate .primary"))
	v.finds(`document.body.dataset.phase == "waiting"`)

	for _, phase := range []string{"waiting", "play", "podium"} {
		switch phase {
		case "play":
			v.clicks("#next")
			v.finds(`document.body.dataset.phase == "play" && /[1-9]/.test(document.querySelector("#scores").innerText)`)
		case "podium":
			v.clicks("#referee", "#end")
		}
		for _, code := range languageCodes(t) {
			visit("/", code, "[data-phase="+phase+"] #referee")
			v.fits(code + "-" + phase)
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
	v.fits(code + "-menu")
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
