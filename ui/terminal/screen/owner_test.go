package screen

import (
	"errors"
	"os"
	"testing"

	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/keys"
)

func lessonOf7b() Lesson {
	return Lesson{Class: "7b", Passcode: "tiger47", Missing: []string{"Jan Kowalski", "Jan Nowak", "Élodie Roy"}, Last: LastRound{ID: 55, Number: 2}}
}

func owned(v view.View) view.View {
	return edited(withPage(withList(projected(v))), func(v *view.View) { v.Owning = true })
}

// owning returns the story of a teacher at the projector, who presses some keys.
func owning(phase view.Phase, pressed ...keys.Key) func(*harness) {
	return func(h *harness) {
		h.lesson, h.classes = lessonOf7b(), []string{"8a", "7b"}
		showing(owned(class("small", 6, phase)), pressed...)(h)
	}
}

func clashing(pressed ...keys.Key) func(*harness) {
	return func(h *harness) {
		owning(view.Play)(h)
		h.change(func() { h.lesson.Clashes = []Clash{{Seat: 40, Pupil: "Ann Lee", Device: "iPad, 10.77.0.7"}} })
		h.press(pressed...)
	}
}

func inOwnersMenu(t *testing.T, row string, story func(*harness)) {
	withScreen(t, func(h *harness) {
		owning(view.Podium, 'm')(h)
		h.pick(row)
		story(h)
	})
}

func TestMissingPupilsAreOnlyCountedBesideMadeUpNames(t *testing.T) {
	withScreen(t, func(h *harness) {
		owning(view.Waiting)(h)
		h.wantText("Nowak")

		h.change(func() { h.view.Settings.MadeUpNames = true })

		h.wantText("3 missing")
		h.wantNoText("Nowak")
	})
}

func TestOwnerSettlesAClashEitherWay(t *testing.T) {
	for key, want := range map[keys.Key][]string{keys.Enter: {"settle 40 true"}, keys.Delete: {"settle 40 false"}, keys.Tab: {"displace 40"}, keys.Escape: nil} {
		withScreen(t, func(h *harness) {
			clashing('o', keys.Enter, key)(h)

			h.wantCalls(want...)
		})
	}
}

func TestLastRoundIsStruckOutAndCountedAgain(t *testing.T) {
	inOwnersMenu(t, "Strike out", func(h *harness) {
		h.press(keys.Enter)
		h.change(func() { h.lesson.Last.Struck = true })
		h.press(keys.Enter)

		h.wantCalls("strike 55 true", "strike 55 false")
	})
}

func TestEndingTheLessonNeedsConfirming(t *testing.T) {
	inOwnersMenu(t, "End the lesson", func(h *harness) {
		h.press(keys.Enter, keys.Escape)
		h.wantCalls()

		h.press(keys.Enter, keys.Enter)

		h.wantCalls("end-lesson")
	})
}

func TestAnotherClassGetsANewGameOnceThisOneHasEnded(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.opts.Config.Passcode = "owl"
		owning(view.Podium, 'm')(h)
		h.change(func() { h.view.Settings.Teams, h.view.Settings.Locked = 3, true })
		h.pick("Class list")
		h.press(keys.Enter, keys.Enter, keys.Enter)
		h.wantCalls("end-lesson")

		h.endGame(session.ErrEnded)

		h.wantCalls("end-lesson", "close", "class 8a", "host name=ann role=1 passcode= fold=false")
		if h.settings.Teams != 3 || h.settings.Locked {
			t.Errorf("settings = %+v", h.settings)
		}
	})
}

func TestClassFileIsReadBeforeTheLessonIsEnded(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("9c.txt", []byte("Ann Lee\nBo Chen\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{"9c.txt": "with 9c (2 pupils)?", "none.txt": "› none.txt"} {
		inOwnersMenu(t, "Class list", func(h *harness) {
			h.press(keys.Enter, keys.Up, keys.Enter)

			h.typeIn(file)
			h.press(keys.Enter)

			h.wantText(want)
			h.wantCalls()
		})
	}
}

func TestRefereeWhoIsNotTheOwnerHasNoneOfTheOwnersRows(t *testing.T) {
	withScreen(t, showingThen(edited(withList(projected(class("small", 6, view.Podium))), func(v *view.View) { v.Owning = false }), func(h *harness) {
		h.press('m', keys.Up)

		h.wantText("› Save results")
	}))
}

func TestOnlyTheOwnersScreenShowsThePasscode(t *testing.T) {
	withScreen(t, func(h *harness) {
		owning(view.Waiting)(h)
		h.wantText("passcode tiger47")

		h.change(func() { h.view.Owning = false })

		h.wantNoText("tiger47")
	})
}

func TestOwnerIsToldWhileMarksAreNotSaved(t *testing.T) {
	withScreen(t, func(h *harness) {
		owning(view.Play)(h)

		h.change(func() { h.lesson.Trouble = errors.New("the disk is full") })

		h.wantText("The disk is full.")
	})
}

func TestNameBehindAMadeUpOneIsShownOnlyWhenAskedFor(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.ownNames = map[view.Seat]string{2: "Robert Frost"}
		owning(view.Play, '/', 'b', 'o', keys.Right)(h)
		h.wantNoText("Frost")

		h.press(keys.Enter)

		h.wantText("Robert Frost")
	})
}

func TestTLeavesTheListForTheTeachersPage(t *testing.T) {
	withScreen(t, func(h *harness) {
		browsing('t')(h)

		if err := h.wantEnd(); !errors.Is(err, ErrTeach) {
			t.Errorf("the screen ended with %v", err)
		}
	})
}
