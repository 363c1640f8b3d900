package screen

import (
	"errors"
	"testing"
	"time"

	"maze/discovery"
	"maze/internal/find"
	"maze/session"
	"maze/ui/terminal/keys"
)

func TestEnterJoinsTheChosenGame(t *testing.T) {
	withScreen(t, func(h *harness) {
		browsing(keys.Down, keys.Down, keys.Up, keys.Enter)(h)

		h.wantCalls("join 10.77.0.2:6293")
		h.wantText("Waiting room")
	})
}

func TestChoiceStaysOnItsGameWhenAnotherAppears(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.games = []discovery.Game{listed(2, "Room 12")}
		h.start(List)

		h.happen(func() { h.games = []discovery.Game{listed(1, "Art"), listed(2, "Room 12")} })
		h.press(keys.Enter)

		h.wantCalls("join 10.77.0.2:6293")
	})
}

func TestInstantEnterJoinsAGameThatAnswersInTime(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.start(List)
		h.press(keys.Enter)

		h.wait(300 * time.Millisecond)
		h.happen(func() { h.games = []discovery.Game{listed(2, "Room 12")} })

		h.wantCalls("join 10.77.0.2:6293")
	})
}

func TestEnterOnAnEmptyListStartsAGameThatMayFold(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.start(List)

		h.press(keys.Enter)
		h.wait(answerTime)

		h.wantCalls("host name=ann role=0 passcode= fold=true")
	})
}

func TestNewGameTakesTheNameRoleAndPasscodeFromTheList(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.start(List)

		h.typeIn("R Ms  Lee ")
		h.press(keys.Enter)
		h.typeIn("VCowl")
		h.press(keys.Enter, 'N')

		h.wantCalls("remember Ms Lee", "host name=Ms Lee role=1 passcode=owl fold=false")
	})
}

func TestListDoesNotPromiseANameThatTheHostWillChoose(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.opts.Config.Name = ""

		h.start(List)

		h.wantText("The game will name you")
	})
}

func TestTypedAddressIsJoined(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.start(List)

		h.typeIn("10.77.0.98")
		h.press(keys.Backspace, keys.Enter)

		h.wantCalls("find 10.77.0.9", "join 10.77.0.9:6293")
	})
}

func TestPasscodeIsAskedForUntilItIsRight(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.passcode = "owl"
		h.start(Join)

		h.press('c', 'a', 't', keys.Enter)
		h.wantText("Wrong passcode")
		h.typeIn("owl")
		h.wantNoText("owl")
		h.press(keys.Enter)

		h.wantText("Waiting room")
	})
}

func TestGivingUpOnThePasscodeIsTheCommandsError(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.passcode = "owl"
		h.start(Join)

		h.press(keys.Escape)

		if err := h.wantEnd(); !errors.Is(err, session.ErrNeedPasscode) {
			t.Errorf("error = %v", err)
		}
	})
}

func TestRefusalIsTheCommandsError(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.refusal = session.ErrFull

		h.start(Join)

		if err := h.wantEnd(); !errors.Is(err, session.ErrFull) {
			t.Errorf("error = %v", err)
		}
	})
}

func TestJoinOffersTheListWhereThereAreSeveralGames(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.games = []discovery.Game{listed(1, "Art"), listed(2, "Room 12")}
		h.findErr = &find.SeveralError{Games: h.games}

		h.start(Join)

		h.wantText("› Art")
	})
}

func TestGameReachedAfterCancellingIsLeft(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.hold = make(chan struct{})
		browsing(keys.Enter, keys.Escape)(h)

		h.release()
		h.wait(0)

		h.wantCalls("join 10.77.0.1:6293", "close")
		h.wantText("Games on this network")
	})
}

func TestRemovalLeadsBackToTheList(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.ended = session.ErrRemoved
		browsing(keys.Enter)(h)

		close(h.done)
		h.wait(heartbeat)

		h.wantText("You are out of the game")
		h.press(keys.Enter)
		h.wantText("› bob's game")
	})
}

// putOut ends the game that is on show, and goes back to the list.
func (h *harness) putOut() {
	h.with(func() { h.ended = session.ErrRemoved })
	h.done <- struct{}{}
	h.wait(heartbeat)
	h.press(keys.Enter)
	h.with(func() { h.calls = nil })
}

func TestPasscodeOfOneGameDoesNotGuardTheNext(t *testing.T) {
	for name, first := range map[string]func(*harness){
		"typed to join": func(h *harness) {
			h.passcode = "owl"
			browsing(keys.Enter, 'o', 'w', 'l', keys.Enter)(h)
			h.putOut()
		},
		"typed to start": func(h *harness) {
			browsing('c', 'o', 'w', 'l', keys.Enter, 'n')(h)
			h.putOut()
		},
		"given to maze join": func(h *harness) {
			h.opts.Config.Passcode, h.findErr = "owl", &find.SeveralError{}
			h.start(Join)
			h.calls = nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			withScreen(t, func(h *harness) {
				first(h)

				h.press('n')

				h.wantCalls("host name=ann role=0 passcode= fold=false")
			})
		})
	}
}

func TestPasscodeOfOneGameIsNotTriedOnAnother(t *testing.T) {
	for name, first := range map[string]func(*harness){
		"typed to start": browsing('c', 'o', 'w', 'l', keys.Enter),
		"typed to join": func(h *harness) {
			browsing(keys.Down, keys.Enter, 'o', 'w', 'l', keys.Enter)(h)
			h.putOut()
		},
	} {
		t.Run(name, func(t *testing.T) {
			withScreen(t, func(h *harness) {
				h.passcode = "owl"
				first(h)

				h.press(keys.Enter)

				h.wantText("bob's game needs a passcode")
			})
		})
	}
}
