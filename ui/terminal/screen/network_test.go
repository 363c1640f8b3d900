package screen

import (
	"testing"
	"time"

	"maze/session/view"
	"maze/ui/terminal/keys"
)

// onWiFi returns the teacher's view of n pupils, of whom some have trouble.
func onWiFi(n int) view.View {
	v := projected(class("class", n, view.Play))
	v.Network = []view.Connection{{Seat: v.Self, Name: v.Name, Host: true, CanHost: true}}
	for i, p := range v.Players {
		c := view.Connection{Seat: p.Seat, Name: p.Name, RoundTrip: time.Duration(3+i) * time.Millisecond, CanHost: true}
		switch p.Name {
		case "dev":
			c.Trouble, c.Stalls, c.LongestStall = view.Stalling, 14, 800*time.Millisecond
		case "kit":
			c.Trouble, c.Loss = view.Lossy, 0.31
		case "sam":
			c.Trouble, c.CanHost = view.Firewalled, false
		}
		v.Network = append(v.Network, c)
	}
	return v
}

func TestNetworkViewShowsAWholeClassAtOnce(t *testing.T) {
	withScreen(t, showingThen(onWiFi(30), func(h *harness) {
		h.press('n')

		for _, c := range h.view.Network {
			name := []rune(c.Name)
			h.wantText(" " + string(name[:min(len(name), 8)]))
		}
	}))
}

func TestChoosingTheHostNeedsConfirming(t *testing.T) {
	withScreen(t, showingThen(onWiFi(30), func(h *harness) {
		h.press('n')
		h.pick("eli")

		h.press(keys.Enter, keys.Escape)
		h.wantCalls()
		h.press(keys.Enter, keys.Enter)

		h.wantCalls("host 8")
	}))
}

func TestSeatThatCannotHostIsNotOffered(t *testing.T) {
	withScreen(t, showingThen(onWiFi(30), func(h *harness) {
		h.press('n')
		h.pick("sam")

		h.press(keys.Enter, keys.Enter)

		h.wantCalls()
		h.wantText("sam cannot be the host")
	}))
}

func TestOnlyTheRefereeIsToldThatTheHostIsOutOfReach(t *testing.T) {
	v := edited(class("small", 3, view.Play), func(v *view.View) { v.Unreachable = true })
	withScreen(t, showingThen(v, func(h *harness) {
		h.wantText("Newcomers cannot reach the host")

		h.happen(func() { h.view = asPupil(v) })

		h.wantNoText("Newcomers")
	}))
}

func TestStallShowsLag(t *testing.T) {
	withScreen(t, showingThen(class("small", 3, view.Play), func(h *harness) {
		h.wantNoText("LAG")

		h.happen(func() { h.view.Stalled = true })

		h.wantText("LAG")
	}))
}
