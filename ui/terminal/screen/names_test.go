package screen

import (
	"testing"

	"maze/session/view"
)

func TestPupilWithNoChoiceOfNameIsToldWhy(t *testing.T) {
	for reason, edit := range map[string]func(*view.View){
		"The referee has chosen your name.":    func(v *view.View) { v.NameChosen = true },
		"The referee has chosen made-up names": func(v *view.View) { v.Settings.MadeUpNames = true },
	} {
		withScreen(t, showingThen(edited(asPupil(class("small", 6, view.Play)), edit), func(h *harness) {
			h.press('r')

			h.wantText(reason)
		}))
	}
}
