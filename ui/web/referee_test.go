package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"maze/internal/rig/pageclient"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// projector opens /watch on the gateway's own machine, and waits for the desk.
func (s *station) projector() tab {
	s.t.Helper()
	page := s.openFrom(ownMachine, pagewire.Hello{Role: pagewire.Watch})
	page.until("it has the desk", func(s pageclient.State) bool { return s.Desk != nil })
	return page
}

// wantOrder gives an order, and checks its denial, which is 0 for none.
func (p tab) wantOrder(o pagewire.Order, denial view.Denial) {
	p.t.Helper()
	want := ""
	if denial != 0 {
		want = (&view.OrderError{Denial: denial}).Error()
	}
	if got := p.order(o); got != want {
		p.t.Fatalf("the order %q was answered with %q, want %q", o.Verb, got, want)
	}
}

// configure changes the settings from a page.
func (p tab) configure(change pagewire.Order) {
	p.t.Helper()
	change.Verb = view.Configure
	p.wantOrder(change, 0)
}

func asServer(c *session.Config, _ *view.Settings) { c.Role = view.Serving }

func TestProjectorOfTheRefereesMachineHasTheControls(t *testing.T) {
	t.Parallel()
	for _, teacher := range []*station{host(t), host(t, asServer)} {
		teacher.open("Ola")

		teacher.projector().wantOrder(pagewire.Order{Verb: view.Start}, 0)

		teacher.until("the round starts", func(v view.View) bool { return v.Phase != view.Waiting })
	}
}

func TestPupilWhoOpensWatchIsOnlyASpectator(t *testing.T) {
	onEachGateway(t, func(t *testing.T, _, gateway *station) {
		page := gateway.openFrom(tablet, pagewire.Hello{Role: pagewire.Watch})

		page.wantOrder(pagewire.Order{Verb: view.Start}, view.NotReferee)
		page.wantOrder(pagewire.Order{Verb: view.Grant, Seat: page.State().You.Seat}, view.NotReferee)

		if s := page.State(); s.You.Refereeing || s.You.Ticket != "" || s.Desk != nil || s.Seats != nil || s.Network != nil {
			t.Errorf("the spectator is %+v, with the desk %v and the seats %v", s.You, s.Desk, s.Seats)
		}
	})
}

func TestWatchOnAPupilsOwnGatewayIsOnlyASpectator(t *testing.T) {
	t.Parallel()
	page := host(t).join("Bob").openFrom(ownMachine, pagewire.Hello{Role: pagewire.Watch})

	page.wantOrder(pagewire.Order{Verb: view.Start}, view.NotReferee)
}

// deputy returns a page elsewhere with which the referee has shared the controls.
func deputy(teacher, gateway *station) tab {
	projector, page := teacher.projector(), gateway.openFrom(tablet, pagewire.Hello{Role: pagewire.Watch})
	page.wantOrder(pagewire.Order{Verb: view.AskForControls}, 0)
	asked := projector.until("the request shows", func(s pageclient.State) bool { return len(s.Desk.Requests) == 1 })
	projector.wantOrder(pagewire.Order{Verb: view.Grant, Seat: asked.Desk.Requests[0].Seat, On: true}, 0)
	page.until("it has the desk", func(s pageclient.State) bool { return s.You.Deputy && s.Desk != nil })
	return page
}

func TestWatchElsewhereGetsTheControlsByConsent(t *testing.T) {
	onEachGateway(t, func(_ *testing.T, teacher, gateway *station) {
		deputy(teacher, gateway).configure(pagewire.Order{Values: map[string]string{"pigeons": "7"}})

		teacher.until("the setting holds", func(v view.View) bool { return v.Settings.Pigeons == 7 })
	})
}

func TestMarksAreServedOnlyWhileAPageHasTheDesk(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	page := deputy(teacher, teacher)
	wantStatus := func(ticket string, want int) {
		for name := range downloads {
			if a := teacher.get(name + "?ticket=" + ticket); a.status != want {
				t.Errorf("%s with the ticket %q: got status %d, want %d", name, ticket, a.status, want)
			}
		}
	}
	ticket := page.State().You.Ticket
	wantStatus(ticket, http.StatusOK)

	must(t, teacher.Give(view.Order{Verb: view.Grant, Seat: page.seat()}))
	page.until("it has lost the controls", func(s pageclient.State) bool { return !s.You.Refereeing })

	wantStatus(ticket, http.StatusForbidden)
	wantStatus("", http.StatusForbidden)
}

func TestStandInHasTheNetworkButNoDesk(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	bob := teacher.join("Bob")
	page := bob.openFrom(ownMachine, pagewire.Hello{Role: pagewire.Watch})

	teacher.leave()

	s := page.until("it stands in", func(s pageclient.State) bool { return s.You.StandingIn })
	if s.Network == nil || s.Desk != nil || s.Seats != nil || s.You.Ticket != "" {
		t.Errorf("the stand-in is %+v, with the network %v, the desk %v and the seats %v", s.You, s.Network, s.Desk, s.Seats)
	}
}

func TestCodeTakesTheControlsFromAnyBrowser(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	teacher.projector().wantOrder(pagewire.Order{Verb: view.SetCode, Code: "damson jam"}, 0)
	teacher.until("the code is set", func(v view.View) bool { return v.HasCode })
	page := teacher.openFrom(tablet, pagewire.Hello{Role: pagewire.Watch})

	page.wantOrder(pagewire.Order{Verb: view.TakeControls, Code: "plum jam"}, view.WrongCode)
	page.wantOrder(pagewire.Order{Verb: view.TakeControls, Code: "damson jam"}, 0)

	page.until("it is the referee", func(s pageclient.State) bool { return s.You.Refereeing && !s.You.Deputy })
}

func TestOfferedMazeIsPlayedByTheReferee(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		projector, drawn := teacher.projector(), pagewire.MapOf(mustRead(t, "#######\n#.....#\n#.###.#\n#.....#\n#######\n"))

		gateway.openFrom(tablet, pagewire.Hello{Role: pagewire.Edit}).wantOrder(pagewire.Order{Verb: view.OfferMaze, Name: "Ring", Map: &drawn}, 0)
		offer := projector.until("the offer shows", func(s pageclient.State) bool { return len(s.Desk.Offers) == 1 }).Desk.Offers[0]
		projector.configure(pagewire.Order{Mazes: &pagewire.Mazes{Name: offer.Title, Map: &offer.Map}})

		projector.until("it is on the board", func(s pageclient.State) bool {
			return s.Round.MapName == "Ring" && slices.Equal(s.Map.Floor, drawn.Floor)
		})
	})
}

func TestLastRoundBringsTheLessonsTotals(t *testing.T) {
	t.Parallel()
	teacher := host(t, func(_ *session.Config, s *view.Settings) { s.Rounds = 1 })
	ola, points := scorer(t, teacher, teacher)

	must(t, teacher.Give(view.Order{Verb: view.End}))

	lesson := ola.until("the lesson is over", func(s pageclient.State) bool { return s.Lesson.Final }).Lesson
	if len(lesson.Totals) != 1 || lesson.Totals[0].Score < points {
		t.Errorf("after %d points the lesson is %+v", points, lesson)
	}
}

func TestNetworkViewShowsAPagesOwnLink(t *testing.T) {
	onEachGateway(t, func(_ *testing.T, teacher, gateway *station) {
		projector, socket := teacher.projector(), gateway.dial(tablet)
		seat := socket.sit()
		socket.send(`{"seen":1}`)
		socket.skip(window - 1) // which takes over a second

		socket.send(`{"seen":8,"roundTrip":300}`)

		projector.until("the link shows", func(s pageclient.State) bool {
			return slices.ContainsFunc(s.Network, func(c pagewire.Connection) bool {
				return view.Seat(c.Seat) == seat && c.RoundTrip >= 300 && c.Stalls == 1 && !c.CanHost
			})
		})
	})
}

func TestTwoQuickChangesFromAPageBothHold(t *testing.T) {
	onEachGateway(t, func(_ *testing.T, teacher, gateway *station) {
		page := deputy(teacher, gateway)

		page.configure(pagewire.Order{Values: map[string]string{"rounds": "12"}})
		page.configure(pagewire.Order{Values: map[string]string{"mode": "carry"}})

		teacher.until("both hold", func(v view.View) bool { return v.Settings.Rounds == 12 && v.Settings.Mode == view.Carry })
	})
}

func TestMenuAndDenialsAreInThePagesLanguage(t *testing.T) {
	t.Parallel()
	page := host(t).openFrom(ownMachine, pagewire.Hello{Role: pagewire.Watch, Language: "de"})

	menu := page.until("it has the menu", func(s pageclient.State) bool { return s.Menu != nil }).Menu
	denial := page.order(pagewire.Order{Verb: view.Resume})

	if menu[1].Label != "Modus" || !strings.Contains(denial, "Runde") {
		t.Errorf("got the row %+v and the denial %q", menu[1], denial)
	}
}
