package screen

import (
	"errors"
	"testing"
	"time"

	"maze/discovery"
	"maze/internal/store/resume"
	"maze/session/view"
	"maze/ui/terminal/keys"
)

// after starts at the list, so long after "Room 12" crashed or was left.
func (h *harness) after(age time.Duration, left bool) {
	h.stored = resume.Stored{Game: resume.Game{Title: "Room 12", Left: left}, Path: "game.json", When: time.Now().Add(-age)}
	h.start(List)
	h.wait(answerTime)
}

func TestEnterResumesOnlyARecentCrash(t *testing.T) {
	const start = "host name=ann role=0 passcode= fold=true"
	for _, c := range []struct {
		age  time.Duration
		left bool
		want string
	}{{time.Minute, false, "resume game"}, {time.Minute, true, start}, {crashTime, false, start}} {
		withScreen(t, func(h *harness) {
			h.after(c.age, c.left)

			h.press(keys.Enter)

			h.wantCalls(c.want)
		})
	}
}

func TestGameThatWasLeftIsStillOffered(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.after(24*time.Hour, true)
		h.wantText("u resume Room 12")

		h.press('u')

		h.wantCalls("resume game")
	})
}

func TestGameThatOthersCarriedOnIsJoinedInstead(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.games = []discovery.Game{listed(2, "Room 12")}
		h.after(time.Minute, false)
		h.wantNoText("resume")

		h.press(keys.Enter)

		h.wantCalls("join 10.77.0.2:6293")
	})
}

func TestFailureToStoreTheGameIsShown(t *testing.T) {
	withScreen(t, func(h *harness) {
		h.warned = make(chan error)
		h.play(class("small", 3, view.Play))

		h.warned <- errors.New("the disk is full")
		h.wait(0)

		h.wantText("The disk is full.")
	})
}
