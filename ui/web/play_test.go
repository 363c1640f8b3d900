package web

import (
	"slices"
	"testing"

	"maze/internal/rig/pageclient"
	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// onEachGateway runs a test with pages on the host, whose links are in memory, and
// on another peer, whose links are QUIC.
func onEachGateway(t *testing.T, test func(t *testing.T, teacher, gateway *station)) {
	t.Parallel()
	t.Run("on the host", func(t *testing.T) {
		t.Parallel()
		teacher := host(t)
		test(t, teacher, teacher)
	})
	t.Run("on a client", func(t *testing.T) {
		t.Parallel()
		teacher := host(t)
		test(t, teacher, teacher.join("Bob"))
	})
}

// inward returns a step along the corridor, toward its far end.
func inward(s pageclient.State) pagewire.Step {
	d := maps.Right
	if int(s.At)%s.Map.Width > s.Map.Width/2 {
		d = maps.Left
	}
	return pagewire.Step{At: s.Now, Stage: s.Round.Stage, From: s.At, Direction: d}
}

func (p tab) placed() pageclient.State {
	p.t.Helper()
	return p.until("it has a runner", func(s pageclient.State) bool { return s.At != pagewire.NoCell })
}

func TestPageIsAPlayerToTheTerminals(t *testing.T) {
	onEachGateway(t, func(_ *testing.T, teacher, gateway *station) {
		ola := gateway.open("Ola")

		teacher.until("Ola is on the board", func(v view.View) bool {
			p, _ := player(v, ola.seat())
			return p.Name == "Ola" && !p.Bot && !p.Stale
		})
	})
}

func TestAcknowledgedStepComesWithItsCell(t *testing.T) {
	onEachGateway(t, func(t *testing.T, _, gateway *station) {
		ola := gateway.open("Ola")
		before := ola.placed()
		step := inward(before)

		_, after := ola.do(pagewire.Command{Step: &step})

		if want, _ := before.Next(before.At, step.Direction); after.At != want {
			t.Errorf("after a step from cell %d the runner is in %d, want %d", before.At, after.At, want)
		}
	})
}

func TestPageCatchesAPigeonWhereItsPlanSays(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		ola := gateway.open("Ola")
		must(t, teacher.Give(view.Order{Verb: view.Start}))

		ola.score()

		ola.until("the catch flashes", func(s pageclient.State) bool {
			return slices.ContainsFunc(s.Flashes, func(f pagewire.Flash) bool { return f.By == s.You.Seat })
		})
	})
}

func TestCarrierIsMarkedAndSlowerOnThePage(t *testing.T) {
	t.Parallel()
	teacher := host(t, func(_ *session.Config, s *view.Settings) { s.Mode = view.Carry })
	ola := teacher.open("Ola")
	must(t, teacher.Give(view.Order{Verb: view.Start}))

	s := ola.chaseUntil("it is slowed", func(s pageclient.State) bool { return s.You.Pace > s.Round.Pace })

	if s.Round.Mode != "carry" || len(s.Marks["carrying"]) != 1 || len(s.Lofts) == 0 {
		t.Errorf("in the round %+v the marks are %+v, and the lofts are %v", s.Round, s.Marks, s.Lofts)
	}
}
