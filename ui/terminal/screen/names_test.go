package screen

import (
	"testing"

	"maze/session/view"
	"maze/ui/terminal/keys"
)

// withList returns v with a class.
func withList(v view.View) view.View {
	v.HasClass = true
	return v
}

func unlisted(phase view.Phase) view.View {
	return edited(withList(asPupil(class("small", 6, phase))), func(v *view.View) { v.Unlisted = true })
}

func TestClassListThatWasClosedComesBackOnlyWithR(t *testing.T) {
	withScreen(t, showingThen(unlisted(view.Waiting), func(h *harness) {
		h.press(keys.Escape)
		h.wantText("Press r to pick your name")
		h.wantNoText("Who are you?")

		h.press('r')

		h.wantText("Who are you?")
	}))
}

func TestNewClassListDoesNotStopARunner(t *testing.T) {
	withScreen(t, showingThen(asPupil(class("small", 6, view.Play)), func(h *harness) {
		h.press('w')

		h.happen(func() { h.view = unlisted(view.Play) })
		h.press('a')

		h.wantCalls("up", "left")
	}))
}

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
