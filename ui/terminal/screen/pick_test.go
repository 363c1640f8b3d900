package screen

import (
	"testing"
	"time"

	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/keys"
)

const (
	askedForClass = "class terminal"
	// frameRest is longer than a scene rests between frames.
	frameRest   = 25 * time.Millisecond
	pickedNowak = "pick 7 terminal"
)

// withList returns v with a class, whose owner is here.
func withList(v view.View) view.View {
	v.HasClass, v.OwnerHere = true, true
	return v
}

func unlisted(phase view.Phase) view.View {
	return edited(withList(asPupil(class("small", 6, phase))), func(v *view.View) { v.Unlisted, v.InLine = true, 1 })
}

// seated returns the view of a pupil whom the owner has granted, in a game that has moved to host 3.
func seated() view.View {
	return edited(unlisted(view.Waiting), func(v *view.View) { v.Unlisted, v.Address = false, address(3) })
}

// change is happen in a game of so many that the screen rests before it looks.
func (h *harness) change(do func()) {
	h.happen(do)
	h.wait(frameRest)
}

func (h *harness) reply(reply view.Reply) {
	h.change(func() { h.replies <- reply })
}

func (h *harness) sendClass() {
	h.reply(view.Reply{Kind: view.ClassListed, Class: []view.ListedPupil{{ID: 9, Name: "Jan Kowalski"}, {ID: 7, Name: "Jan Nowak"}, {ID: 8, Name: "Élodie Roy"}}})
}

// enters is play that keeps the calls which are made on arrival.
func (h *harness) enters(v view.View) {
	h.view = v
	h.start(Resume)
	h.with(func() { h.calls = h.calls[1:] })
}

// endGame ends this game with err, and not the next.
func (h *harness) endGame(err error) {
	h.change(func() {
		h.ended = err
		h.done <- struct{}{}
	})
}

func offeredTheClass(h *harness) {
	h.enters(unlisted(view.Waiting))
	h.sendClass()
}

func picked(h *harness) {
	offeredTheClass(h)
	h.typeIn("now")
	h.press(keys.Enter)
}

func answered(kind view.ReplyKind) func(*harness) {
	return func(h *harness) {
		picked(h)
		h.reply(view.Reply{Kind: kind, Name: "Jan Nowak"})
	}
}

func putOut(err error) func(*harness) {
	return func(h *harness) {
		h.play(edited(afterThreeRounds(asPupil(class("small", 6, view.Podium))), func(v *view.View) { v.Address = address(3) }))
		h.endGame(err)
	}
}

func TestNewcomerPicksANameFromTheClassList(t *testing.T) {
	withScreen(t, func(h *harness) {
		picked(h)

		h.wantCalls(askedForClass, pickedNowak)
		h.wantNoText("Who are you?")
	})
}

func TestClassListGoesWithItsDialog(t *testing.T) {
	withScreen(t, func(h *harness) {
		offeredTheClass(h)
		h.press(keys.Escape)
		h.wantText("Press r to pick your name")

		h.press('r')

		h.wantNoText("Kowalski")
		h.wantCalls(askedForClass, askedForClass)
	})
}

func TestNewClassListDoesNotStopARunner(t *testing.T) {
	withScreen(t, showingThen(asPupil(class("small", 6, view.Play)), func(h *harness) {
		h.press('w')

		h.change(func() { h.view = unlisted(view.Play) })
		h.press('a')

		h.wantCalls("up", "left")
	}))
}

func TestPupilIsAskedOnceTheOwnerIsBack(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.enters(edited(unlisted(view.Waiting), func(v *view.View) { v.OwnerHere = false }))
		h.wait(2 * askAgain)
		h.wantText("Waiting for the teacher's computer")

		h.change(func() { h.view.OwnerHere = true })

		h.wantText("Who are you?")
		h.wantCalls(askedForClass)
	})
}

func TestPickIsRepeatedOnlyUntilItIsAnswered(t *testing.T) {
	for _, kind := range []view.ReplyKind{view.Granted, view.Clash, view.Dismissed, view.KeptOut} {
		withScreen(t, func(h *harness) {
			picked(h)
			h.wait(askAgain + heartbeat)

			h.reply(view.Reply{Kind: kind, Name: "Jan Nowak"})
			h.wait(3 * askAgain)

			h.wantCalls(askedForClass, pickedNowak, pickedNowak)
		})
	}
}

func TestClashIsPutAgainToAnOwnerWhoHasCrashed(t *testing.T) {
	withScreen(t, func(h *harness) {
		answered(view.Clash)(h)

		h.change(func() { h.view.OwnerHere = false })
		h.change(func() { h.view.OwnerHere = true })

		h.wantCalls(askedForClass, pickedNowak, pickedNowak)
	})
}

func TestPickerClosesWhenTheTeacherSeatsThePupil(t *testing.T) {
	withScreen(t, func(h *harness) {
		offeredTheClass(h)

		h.change(func() { h.view.Unlisted = false })

		h.wantNoText("Who are you?")
	})
}

func TestOnlyAWholeNameFromTheFlagIsPickedUnasked(t *testing.T) {
	for name, want := range map[string][]string{" jan NOWAK": {askedForClass, pickedNowak}, "Jan Now": {askedForClass}, "": {askedForClass}} {
		withScreen(t, func(h *harness) {
			h.opts.Pupil, h.opts.Config.Name = name, "Jan Nowak"

			offeredTheClass(h)

			h.wantCalls(want...)
		})
	}
}

func TestNextLessonAsksWhoIsThereDespiteTheFlag(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.opts.Pupil = "Jan Nowak"
		offeredTheClass(h)
		h.endGame(session.ErrEnded)

		h.press(keys.Escape, '1', keys.Enter)
		h.sendClass()

		h.wantText("Who are you?")
	})
}

func TestFlagThatNamesAnotherPupilThanTheSeatsIsANewTurn(t *testing.T) {
	for name, want := range map[string][]string{"Ann": nil, "Jan Nowak": {"close", "join 10.77.0.3:6293 as a new turn"}} {
		withScreen(t, func(h *harness) {
			h.opts.Pupil, h.hold = name, make(chan struct{})

			h.enters(seated())

			h.wantCalls(want...)
		})
	}
}

func TestWhoeverSitsDownAtAPupilsSeatMayTakeANewTurn(t *testing.T) {
	withScreen(t, showingThen(seated(), func(h *harness) {
		h.wantText("Who are you?")

		h.press(keys.Down, keys.Enter)

		h.wantCalls("close", "join 10.77.0.3:6293 as a new turn")
	}))
}

func TestNewTurnOnTheHostLooksForTheNextHost(t *testing.T) {
	withScreen(t, showingThen(edited(seated(), func(v *view.View) { v.InLine = 0 }), func(h *harness) {
		h.press(keys.Enter, 'r', keys.Enter)

		h.wantCalls("close", "find Room 12", "join 10.77.0.9:6293 as a new turn")
	}))
}

func TestWrongPickIsMendedOnTheSameSeat(t *testing.T) {
	withScreen(t, showingThen(seated(), func(h *harness) {
		h.press(keys.Enter, 'r', keys.Down, keys.Enter)
		h.sendClass()

		h.press(keys.Down, keys.Enter)

		h.wantCalls(askedForClass, pickedNowak)
	}))
}

func TestTerminalWhosePupilHasMovedOffersANewTurn(t *testing.T) {
	withScreen(t, func(h *harness) {
		putOut(session.ErrRetired)(h)
		h.wantText("You are now playing on another device.")

		h.press(keys.Enter)

		h.wantCalls("close", "join 10.77.0.3:6293 as a new turn")
	})
}

func TestRetiredSeatIsNotInTheWayOfTheNextPerson(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.retired = true

		h.start(Join)

		h.wantCalls("find ", "join 10.77.0.9:6293", "join 10.77.0.9:6293 as a new turn")
	})
}
