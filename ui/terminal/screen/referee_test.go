package screen

import (
	"testing"

	"maze/session/view"
	"maze/ui/terminal/keys"
)

func standingIn() view.View {
	return edited(inTeams(class("small", 6, view.Play)), func(v *view.View) { v.StandingIn, v.HasCode = true, true })
}

func TestMenuGivesTheTeamOrders(t *testing.T) {
	for row, want := range map[string]string{"Shuffle": "shuffle", "Even": "even"} {
		withScreen(t, showingThen(inTeams(class("small", 6, view.Podium)), func(h *harness) {
			h.press('m')
			h.pick(row)

			h.press(keys.Enter)

			h.wantCalls(want)
		}))
	}
}

func TestStandInHasOnlyTheRoundsOrders(t *testing.T) {
	withScreen(t, showingThen(standingIn(), func(h *harness) {
		h.typeIn("/nobm")
		for h.pick("Players"); !h.shows("› Save results"); h.press(keys.Down) {
			h.wantText("A stand-in referee may only")
			h.press(keys.Enter, keys.Right)
		}
		h.pick("End the round")
		h.press(keys.Enter, 'p')

		h.wantCalls("end", "pause")
	}))
}

// typeCode types a code, which must at no moment be on the screen.
func (h *harness) typeCode(code string) {
	h.t.Helper()
	h.typeIn(code)
	h.wantNoText(code[:3])
	h.press(keys.Enter)
	h.wantNoText(code[:3])
}

func TestCodeIsSetOnlyIfTypedTwiceAlike(t *testing.T) {
	for again, want := range map[string][]string{"kiwi42": {"set-code kiwi42"}, "kiwi43": nil} {
		withScreen(t, showingThen(projected(class("small", 6, view.Waiting)), func(h *harness) {
			h.press('c')

			h.typeCode("kiwi42")
			h.typeCode(again)

			h.wantCalls(want...)
		}))
	}
}

func TestCodeTakesTheControlsFromAnySeat(t *testing.T) {
	for _, v := range []view.View{standingIn(), asPupil(standingIn())} {
		withScreen(t, showingThen(v, func(h *harness) {
			h.press('c')

			h.typeCode("kiwi42")

			h.wantCalls("take kiwi42")
		}))
	}
}
