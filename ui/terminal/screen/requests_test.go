package screen

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"maze/session/view"
	"maze/ui/terminal/keys"
)

// withPage returns v with a page for browsers.
func withPage(v view.View) view.View {
	v.Pages = []netip.AddrPort{v.Address}
	return v
}

func asked() view.View {
	return edited(class("small", 3, view.Play), func(v *view.View) { v.Requests = []view.Spectator{{Seat: 40, Name: "Lucky Lynx"}} })
}

func offered() view.View {
	return edited(class("small", 3, view.Waiting), func(v *view.View) {
		v.Offers = []view.Offer{{Seat: 41, Name: "Ola", Title: "Dragon's den", Map: testMaps["class"]}}
	})
}

func TestRefereeAnswersARequestForTheControls(t *testing.T) {
	for answer, want := range map[string][]string{"Yes": {"grant 40 true"}, "no": {"grant 40"}, "y": nil, "": nil} {
		withScreen(t, showingThen(asked(), func(h *harness) {
			h.press('o', keys.Enter)

			h.typeIn(answer)
			h.press(keys.Enter)

			h.wantCalls(want...)
		}))
	}
}

func TestAnswerGoesToThePageThatWasShown(t *testing.T) {
	withScreen(t, showingThen(asked(), func(h *harness) {
		h.press('o', keys.Enter)
		h.happen(func() { h.view.Requests = []view.Spectator{{Seat: 66, Name: "Lucky Lynx"}} })

		h.press('y', 'e', 's', keys.Enter)

		h.wantCalls("grant 40 true")
	}))
}

func TestStrayKeysGrantNothing(t *testing.T) {
	pool := append([]keys.Key("wasd opy"), keys.Up, keys.Down, keys.Enter, keys.Enter, keys.Escape)
	random := rand.New(rand.NewPCG(1, 2))
	withScreen(t, showingThen(asked(), func(h *harness) {
		for range 1000 {
			h.press(pool[random.IntN(len(pool))])
		}

		if slices.ContainsFunc(h.calls, func(call string) bool { return strings.HasPrefix(call, "grant") }) {
			t.Errorf("calls = %q", h.calls)
		}
	}))
}

func TestMazeThatIsPlayedIsTheOneThatWasShown(t *testing.T) {
	withScreen(t, showingThen(offered(), func(h *harness) {
		h.press('o', keys.Enter)
		h.happen(func() {
			h.view.Offers = []view.Offer{{Seat: 41, Name: "Ola", Title: "rude", Map: testMaps["large"]}}
		})

		h.press(keys.Enter)

		if s := h.settings; s.Map != "Dragon's den" || s.Custom != testMaps["class"] {
			t.Errorf("settings = %+v", s)
		}
	}))
}

func TestOfferedMazeCanBeDeclined(t *testing.T) {
	withScreen(t, showingThen(offered(), func(h *harness) {
		h.press('o', keys.Enter, keys.Delete)

		h.wantCalls("decline 41")
	}))
}
