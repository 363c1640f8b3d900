package screen

import (
	"errors"
	"testing"
	"time"

	"maze/discovery"
	"maze/session"
	"maze/ui/internal/find"
	"maze/ui/internal/keys"
)

func TestEnterJoinsTheChosenGame(t *testing.T) {
	atDesk(t, func(d *desk) {
		browsing(keys.Down, keys.Down, keys.Up, keys.Enter)(d)

		d.wantCalls("join 10.77.0.2:6293")
		d.wantText("Waiting room")
	})
}

func TestChoiceStaysOnItsGameWhenAnotherAppears(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.games = []discovery.Game{listed(2, "Room 12")}
		d.start(List)

		d.happen(func() { d.games = []discovery.Game{listed(1, "Art"), listed(2, "Room 12")} })
		d.press(keys.Enter)

		d.wantCalls("join 10.77.0.2:6293")
	})
}

func TestInstantEnterJoinsAGameThatAnswersInTime(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.start(List)
		d.press(keys.Enter)

		d.wait(300 * time.Millisecond)
		d.happen(func() { d.games = []discovery.Game{listed(2, "Room 12")} })

		d.wantCalls("join 10.77.0.2:6293")
	})
}

func TestEnterOnAnEmptyListStartsAGameThatMayFold(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.start(List)

		d.press(keys.Enter)
		d.wait(answerTime)

		d.wantCalls("host name=ann role=0 passcode= fold=true")
	})
}

func TestNewGameTakesTheNameRoleAndPasscodeFromTheList(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.start(List)

		d.typeIn("R Ms  Lee ")
		d.press(keys.Enter)
		d.typeIn("VCowl")
		d.press(keys.Enter, 'N')

		d.wantCalls("remember Ms Lee", "host name=Ms Lee role=1 passcode=owl fold=false")
	})
}

func TestListDoesNotPromiseANameThatTheHostWillChoose(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.opts.Config.Name = ""

		d.start(List)

		d.wantText("The game will name you")
	})
}

func TestTypedAddressIsJoined(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.start(List)

		d.typeIn("10.77.0.98")
		d.press(keys.Backspace, keys.Enter)

		d.wantCalls("find 10.77.0.9", "join 10.77.0.9:6293")
	})
}

func TestPasscodeIsAskedForUntilItIsRight(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.passcode = "owl"
		d.start(Join)

		d.press('c', 'a', 't', keys.Enter)
		d.wantText("Wrong passcode")
		d.typeIn("owl")
		d.wantNoText("owl")
		d.press(keys.Enter)

		d.wantText("Waiting room")
	})
}

func TestGivingUpOnThePasscodeIsTheCommandsError(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.passcode = "owl"
		d.start(Join)

		d.press(keys.Escape)

		if err := d.wantEnd(); !errors.Is(err, session.ErrNeedPasscode) {
			t.Errorf("error = %v", err)
		}
	})
}

func TestRefusalIsTheCommandsError(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.refusal = session.ErrFull

		d.start(Join)

		if err := d.wantEnd(); !errors.Is(err, session.ErrFull) {
			t.Errorf("error = %v", err)
		}
	})
}

func TestJoinOffersTheListWhereThereAreSeveralGames(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.games = []discovery.Game{listed(1, "Art"), listed(2, "Room 12")}
		d.findErr = &find.SeveralError{Games: d.games}

		d.start(Join)

		d.wantText("› Art")
	})
}

func TestGameReachedAfterCancellingIsLeft(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.hold = make(chan struct{})
		browsing(keys.Enter, keys.Escape)(d)

		d.release()
		d.wait(0)

		d.wantCalls("join 10.77.0.1:6293", "close")
		d.wantText("Games on this network")
	})
}

func TestRemovalLeadsBackToTheList(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.ended = session.ErrRemoved
		browsing(keys.Enter)(d)

		close(d.done)
		d.wait(heartbeat)

		d.wantText("You are out of the game")
		d.press(keys.Enter)
		d.wantText("› bob's game")
	})
}
