package screen

import (
	"slices"

	"maze/maps"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
	"maze/ui/words"
)

// A languageMenu lists each language by its own name, so that anyone can find theirs.
type languageMenu struct {
	app    *app
	chosen int
}

func (a *app) chooseLanguage() { a.open(&languageMenu{a, slices.Index(words.All(), a.lang())}) }

func (m *languageMenu) draw(a canvas.Area) {
	page := draw.Menu{Title: a.T("Language"), Chosen: m.chosen, Keys: []draw.Hint{{Key: "Enter", Does: "choose"}, closeHint}}
	for _, l := range words.All() {
		row := draw.Row{Label: l.Name(), Value: l.Code()}
		if l != words.English {
			row.About = l.T("Translated by a language model.")
		}
		page.Rows = append(page.Rows, row)
	}
	page.Draw(a)
}

func (m *languageMenu) press(key keys.Key) {
	a, all := m.app, words.All()
	switch way := key.Direction(); {
	case closes(key), key.Command() == 'l':
		a.back()
	case way == maps.Up:
		m.chosen = (m.chosen + len(all) - 1) % len(all)
	case way == maps.Down:
		m.chosen = (m.chosen + 1) % len(all)
	case key == keys.Enter:
		a.back()
		chosen := all[m.chosen]
		a.frame.Language = chosen
		a.background(func() error { return a.env.RememberLanguage(chosen.Code()) }, a.showError)
	}
}
