package web

import (
	"errors"
	"testing"

	"maze/internal/rig/pageclient"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// scorer returns a page with a point, in a round that is paused so that it gets no more.
func scorer(t *testing.T, teacher, gateway *station) (page tab, points int) {
	t.Helper()
	page = gateway.open("Ola")
	must(t, teacher.Give(view.Order{Verb: view.Start}))
	page.score()
	must(t, teacher.Give(view.Order{Verb: view.Pause}))
	return page, page.until("the round is paused", func(s pageclient.State) bool { return s.Round.Status == pagewire.Paused }).Score()
}

func (p tab) wantSeat(seat view.Seat, points int) {
	p.t.Helper()
	state := p.placed()
	if p.seat() != seat || state.Score() < points || state.You.Name != "Ola" {
		p.t.Errorf("the page is %q in seat %x with %d points, want Ola in %x with %d", state.You.Name, p.seat(), state.Score(), seat, points)
	}
}

func TestReloadKeepsTheSeatAndItsScore(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		before, points := scorer(t, teacher, gateway)

		before.Close()
		after := gateway.openFrom(tablet, before.again())

		after.wantSeat(before.seat(), points)
	})
}

func TestSecondTabTakesTheSeatFromTheFirst(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		first := teacher.open("Ola")

		second := gateway.openFrom(tablet, first.again())

		second.wantSeat(first.seat(), 0)
		wantRefusal(t, first.ending(), pagewire.Replaced)
	})
}

func TestBrokenLinkShowsAsAwayUntilThePageIsBack(t *testing.T) {
	onEachGateway(t, func(_ *testing.T, teacher, gateway *station) {
		teacher.open("Company")
		ola := gateway.open("Ola")
		away := func(want bool) func(view.View) bool {
			return func(v view.View) bool { p, ok := player(v, ola.seat()); return ok && p.Stale == want }
		}

		ola.Drop()
		teacher.until("Ola is away", away(true))
		ola.failOver(gateway)

		teacher.until("Ola is back", away(false))
	})
}

func TestPageThatStopsAnsweringShowsAsAway(t *testing.T) {
	onEachGateway(t, func(_ *testing.T, teacher, gateway *station) {
		teacher.open("Company")

		seat := gateway.dial(tablet).sit()

		teacher.until("it is away", func(v view.View) bool { p, _ := player(v, seat); return p.Stale })
	})
}

func TestClosedTabLeavesTheBoard(t *testing.T) {
	onEachGateway(t, func(_ *testing.T, teacher, gateway *station) {
		ola := gateway.open("Ola")
		ola.placed()

		ola.Close()

		teacher.until("Ola has left", func(v view.View) bool { _, ok := player(v, ola.seat()); return !ok })
	})
}

func (p tab) failOver(to *station) tab {
	p.t.Helper()
	next, err := p.FailOver(p.t.Context(), to.url, tablet.options())
	must(p.t, err)
	p.t.Cleanup(next.Drop)
	return tab{next, p.t}
}

func TestPageGoesOnAtAnotherGatewayWhenItsOwnLeaves(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	bob := teacher.join("Bob")
	ola, points := scorer(t, teacher, teacher)

	teacher.leave()

	wantRefusal(t, ola.ending(), pagewire.Closing)
	ola.failOver(bob).wantSeat(ola.seat(), points)
}

func TestPageStaysOnItsGatewayWhileTheHostChanges(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	bob, cy := teacher.join("Bob"), teacher.join("Cy")
	pages := []tab{bob.open("Ola"), cy.open("Jan")}

	teacher.leave()

	for _, page := range pages {
		step := inward(page.until("there is a new host", func(s pageclient.State) bool { return s.Game.Host == "Bob" || s.Game.Host == "Cy" }))
		page.do(pagewire.Command{Step: &step})
	}
}

func TestStepSentAgainAtAnotherGatewayIsTakenOnce(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	bob := teacher.join("Bob")
	ola := teacher.open("Ola")
	unaware, step := ola.Hello(), inward(ola.placed())
	_, taken := ola.do(pagewire.Command{Step: &step})

	ola.Drop()
	moved := bob.openFrom(tablet, unaware)
	moved.do(pagewire.Command{Step: &step})
	_, state := moved.do(pagewire.Command{})

	if state.At != taken.At {
		t.Errorf("the runner is in cell %d, want %d", state.At, taken.At)
	}
}

func TestPasscodeHoldsForPages(t *testing.T) {
	t.Parallel()
	teacher := host(t, withPasscode("plum"))

	for passcode, code := range map[string]pagewire.Code{"": pagewire.NeedPasscode, "pear": pagewire.WrongPasscode, "plum": ""} {
		_, err := teacher.try(tablet, pagewire.Hello{Passcode: passcode})
		wantRefusal(t, err, code)
	}
}

func (s *station) configure(change func(*view.Settings)) {
	s.t.Helper()
	settings := s.View().Settings
	change(&settings)
	must(s.t, s.Give(view.Order{Verb: view.Configure, Settings: &settings}))
}

func TestLockKeepsOutNewPagesOnly(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		ola := gateway.open("Ola")

		teacher.configure(func(s *view.Settings) { s.Locked = true })
		ola.until("the game is locked", func(s pageclient.State) bool { return s.Settings.Values["locked"] == "true" })

		_, err := gateway.try(tablet, pagewire.Hello{})
		wantRefusal(t, err, pagewire.Locked)
		gateway.openFrom(tablet, ola.again())
	})
}

func TestFullGameTellsAPageItsLimit(t *testing.T) {
	t.Parallel()
	teacher := host(t, func(_ *session.Config, s *view.Settings) { s.MaxPlayers = 1 })
	teacher.open("Ola")

	_, err := teacher.try(tablet, pagewire.Hello{})

	if want := (pageclient.Refusal{Code: pagewire.Full, Limit: 1}); !errors.Is(err, want) {
		t.Errorf("got %#v, want %#v", err, want)
	}
}

func TestRemovalBarsOneBrowserInEveryRole(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		ola := gateway.open("Ola")

		must(t, teacher.Give(view.Order{Verb: view.Remove, Seat: ola.seat()}))

		wantRefusal(t, ola.ending(), pagewire.Removed)
		for _, role := range []pagewire.Role{pagewire.Play, pagewire.Watch, pagewire.Edit} {
			_, err := gateway.try(tablet, pagewire.Hello{Secret: ola.Hello().Secret, Role: role})
			wantRefusal(t, err, pagewire.Removed)
		}
		gateway.open("Jan")
	})
}
