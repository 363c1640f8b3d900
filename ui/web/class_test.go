package web

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"maze/internal/keeper"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/pageclient"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// A fakeKeeper's files say what was asked of it.
type fakeKeeper struct{ notes atomic.Pointer[Notes] }

func (k *fakeKeeper) Notes() Notes {
	if notes := k.notes.Load(); notes != nil {
		return *notes
	}
	return Notes{}
}

func (*fakeKeeper) Export(file string, private bool) (string, []byte, error) {
	return "7b " + file, fmt.Appendf(nil, "private: %t", private), nil
}

func (*fakeKeeper) Sets() ([]string, error) { return []string{"Rivers"}, nil }

func (*fakeKeeper) Set(name string, private bool) (*view.QuestionSet, error) {
	if name == "Rivers" && private {
		return view.NewQuestionSet(rivers)
	}
	return keeper.SetNamed(nil, name)
}

// withClass makes this peer the owner of a lesson with a class.
func (s *station) withClass() *station {
	s.t.Helper()
	must(s.t, s.Own([]byte("secret")), s.Publish(session.Roll{HasClass: true}))
	s.until("it owns a class", func(v view.View) bool { return v.Owning && v.HasClass })
	return s
}

func (s *station) nextRequest() view.Request {
	s.t.Helper()
	select {
	case r := <-s.Requests():
		return r
	case <-time.After(lantest.Patience):
		s.t.Fatal("the owner has had no request")
		return view.Request{}
	}
}

func TestClassListGoesToThePlayerWhoAskedAlone(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		teacher.withClass()
		asker, other := gateway.open(""), gateway.open("")
		asker.until("it must pick", func(s pageclient.State) bool { return s.You.Unlisted && s.Game.OwnerHere })

		asker.wantOrder(pagewire.Order{Verb: view.AskForClass, Name: "iPad"}, 0)
		request := teacher.nextRequest()
		reply := view.Reply{Kind: view.ClassListed, Class: []view.ListedPupil{{ID: 7, Name: "Ola"}, {ID: 3, Name: "Ada"}}}
		must(t, teacher.Give(view.Order{Verb: view.Answer, Seat: request.Seat, Reply: &reply}))

		got := asker.until("it has the list", func(s pageclient.State) bool { return len(s.Replies) > 0 }).Replies
		if want := []pagewire.Pupil{{ID: 7, Name: "Ola"}, {ID: 3, Name: "Ada"}}; !slices.Equal(got[0].Class, want) || len(other.State().Replies) > 0 {
			t.Errorf("the asker got %v, and the other %v", got, other.State().Replies)
		}
	})
}

func TestPickTellsTheOwnerWhichDeviceAsks(t *testing.T) {
	t.Parallel()
	teacher := host(t).withClass()
	page := teacher.open("")

	page.wantOrder(pagewire.Order{Verb: view.Pick, Pupil: 7, Name: "iPad"}, 0)

	if got, want := teacher.nextRequest(), (view.Request{Seat: page.seat(), Verb: view.Pick, Pupil: 7, Device: "iPad, 127.0.0.2"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlyAPlayerMayAskForTheClass(t *testing.T) {
	t.Parallel()
	teacher := host(t).withClass()
	for _, role := range []pagewire.Role{pagewire.Watch, pagewire.Edit} {
		teacher.openFrom(tablet, pagewire.Hello{Role: role}).wantOrder(pagewire.Order{Verb: view.AskForClass}, view.NoSeat)
	}
}

func TestNewTurnIsAFreshSeatEvenInALockedGame(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	ada := teacher.open("Ada")
	teacher.projector().configure(pagewire.Order{Values: map[string]string{"locked": "true"}})
	teacher.until("it is locked", func(v view.View) bool { return v.Settings.Locked })
	hello := ada.again()
	hello.Name, hello.Turn = "Ola", "second"

	ada.GiveUp()
	ola := teacher.openFrom(tablet, hello)

	teacher.until("Ola plays in Ada's place", func(v view.View) bool {
		return len(v.Players) == 1 && v.Players[0].Seat == ola.seat() && ola.seat() != ada.seat()
	})
}

func TestSeatedPupilOffersAMazeInALockedGameUnderTheirOwnName(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	projector, hello := teacher.projector(), teacher.open("Ada").again()
	projector.configure(pagewire.Order{Values: map[string]string{"locked": "true"}})
	teacher.until("it is locked", func(v view.View) bool { return v.Settings.Locked })
	hello.Role = pagewire.Edit

	teacher.openFrom(tablet, hello).wantOrder(pagewire.Order{Verb: view.OfferMaze, Map: new(pagewire.MapOf(mustRead(t, corridor)))}, 0)

	projector.until("it is Ada's offer", func(s pageclient.State) bool { return len(s.Desk.Offers) == 1 && s.Desk.Offers[0].Name == "Ada" })
}

func TestRetiredPageIsToldWhy(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		page := gateway.open("")

		must(t, teacher.withClass().Give(view.Order{Verb: view.Retire, Seat: page.seat()}))

		wantRefusal(t, page.ending(), pagewire.Retired)
	})
}

func TestEveryPageIsToldThatTheLessonIsOver(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		pages := []tab{teacher.withClass().projector(), gateway.open(""), gateway.openFrom(tablet, pagewire.Hello{Role: pagewire.Watch})}

		must(t, teacher.Give(view.Order{Verb: view.EndLesson}))

		for _, page := range pages {
			wantRefusal(t, page.ending(), pagewire.Ended)
		}
	})
}

func TestNotesAreForTheOwnersProjectorAlone(t *testing.T) {
	t.Parallel()
	teacher := host(t).withClass()
	teacher.keeper.notes.Store(&Notes{Missing: []string{"Ada"}, Trouble: errors.New("the disk is full")})

	own, shared := teacher.projector().State().Notes, deputy(teacher, teacher).State().Notes

	if own == nil || !slices.Equal(own.Missing, []string{"Ada"}) || !strings.Contains(own.Trouble, "disk is full") || shared != nil {
		t.Errorf("the owner's projector has %+v, and another %+v", own, shared)
	}
}

func TestUnderMadeUpNamesTheMissingAreOnlyCounted(t *testing.T) {
	t.Parallel()
	teacher := host(t, func(_ *session.Config, s *view.Settings) { s.MadeUpNames = true }).withClass()
	teacher.keeper.notes.Store(&Notes{Missing: []string{"Ola", "Ada"}})

	if notes := teacher.projector().State().Notes; notes.Absent != 2 || notes.Missing != nil {
		t.Errorf("got %+v", notes)
	}
}

func TestOnlyTheOwnersMachineDownloadsRealNames(t *testing.T) {
	t.Parallel()
	teacher := host(t).withClass()
	own, shared := teacher.projector().State().You.Ticket, deputy(teacher, teacher).State().You.Ticket

	for _, c := range []struct {
		from    device
		ticket  string
		private bool
	}{{ownMachine, own, true}, {tablet, own, false}, {tablet, shared, false}, {ownMachine, shared, false}} {
		response, err := c.from.Get(teacher.url + "totals.csv?ticket=" + c.ticket)
		must(t, err)
		var body bytes.Buffer
		_, err = body.ReadFrom(response.Body)
		must(t, err, response.Body.Close())
		if want := fmt.Sprintf("private: %t", c.private); body.String() != want {
			t.Errorf("got %q, want %q", &body, want)
		}
	}
}

func TestPasscodeIsShownOnlyToAProjectorThatIsLetIn(t *testing.T) {
	t.Parallel()
	teacher := host(t, withPasscode("coo"))

	_, err := teacher.try(tablet, pagewire.Hello{Role: pagewire.Watch})
	own := teacher.join("Bob").openFrom(ownMachine, pagewire.Hello{Role: pagewire.Watch})

	wantRefusal(t, err, pagewire.NeedPasscode)
	if got := own.State().You.Passcode; got != "coo" {
		t.Errorf("the projector shows %q", got)
	}
}

func TestQRCodeHoldsOnlyThePasscodeThatItIsGiven(t *testing.T) {
	t.Parallel()
	teacher := host(t, withPasscode("coo"))
	teacher.until("it has an address", func(v view.View) bool { return Address(v) != "" })

	for query, suffix := range map[string]string{"": "", "?passcode=a+%26+b": "#passcode=a+%26+b"} {
		want, err := drawCode(Address(teacher.View()) + suffix)
		must(t, err)
		lantest.Eventually(t, func() error {
			if got := teacher.get("/qr.svg" + query); got.status != http.StatusOK || !bytes.Equal(got.body, want) {
				return fmt.Errorf("/qr.svg%s does not hold the address with %q", query, suffix)
			}
			return nil
		})
	}
}

func TestNoDeviceCanPostAFileThatIsCostlyToRead(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	for path, want := range map[string]int{"maps/check": http.StatusRequestEntityTooLarge, "class/check": http.StatusNotFound} {
		request, err := http.NewRequest(http.MethodPost, teacher.url+path, bytes.NewReader(make([]byte, maxUpload+1)))
		must(t, err)
		request.Header.Set("Expect", "100-continue")
		response, err := tablet.Do(request)
		must(t, err)
		if must(t, response.Body.Close()); response.StatusCode != want {
			t.Errorf("%s: got status %d, want %d", path, response.StatusCode, want)
		}
	}
}
