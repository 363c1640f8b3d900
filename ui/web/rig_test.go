package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/pageclient"
	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// corridor is a map on which a runner can go left and right, and no pigeon gets away.
const corridor = "############\n#..........#\n############\n"

var must = lantest.Must

// A station is a peer with its gateway, on the loopback interface.
type station struct {
	*session.Session
	t       *testing.T
	gateway *Gateway
	keeper  *fakeKeeper
	url     string
}

func mustRead(t *testing.T, drawing string) *maps.Map {
	t.Helper()
	m, _, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// An adjustment changes how a game is hosted.
type adjustment func(*session.Config, *view.Settings)

func withPasscode(passcode string) adjustment {
	return func(c *session.Config, _ *view.Settings) { c.Passcode = passcode }
}

// host starts a game on the corridor, with the teacher as its referee.
func host(t *testing.T, adjustments ...adjustment) *station {
	t.Helper()
	if unsealed != nil {
		lantest.Unavailable(t, unsealed)
	}
	config := session.Config{Name: "Teacher", Role: view.Watching, Interface: "lo", SeatDir: t.TempDir()}
	settings := view.DefaultSettings()
	settings.Map, settings.Custom = "corridor", mustRead(t, corridor)
	for _, adjust := range adjustments {
		adjust(&config, &settings)
	}
	s, err := session.Host(config, session.Setup{Title: "Class", Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	return serve(t, s, config.Passcode)
}

func serve(t *testing.T, s *session.Session, passcode string) *station {
	t.Cleanup(s.Close)
	keeper := &fakeKeeper{}
	g := Serve(s, Options{Interface: "lo", Passcode: passcode, Keeper: keeper})
	t.Cleanup(g.Close)
	return &station{s, t, g, keeper, URL(netip.AddrPortFrom(localhost, g.Port()))}
}

// join adds a terminal's peer to the game.
func (s *station) join(name string) *station {
	s.t.Helper()
	config := session.Config{Name: name, Passcode: s.gateway.options.Passcode, Interface: "lo", SeatDir: s.t.TempDir()}
	joined, err := session.Join(s.t.Context(), config, netip.AddrPortFrom(localhost, s.Port()))
	if err != nil {
		s.t.Fatal(err)
	}
	return serve(s.t, joined, config.Passcode)
}

func (s *station) leave() {
	s.gateway.Close()
	s.Close()
}

// until waits for the peer's own view to pass a test.
func (s *station) until(what string, test func(view.View) bool) {
	s.t.Helper()
	lantest.Eventually(s.t, func() error {
		if !test(s.View()) {
			return errors.New("still waiting until " + what)
		}
		return nil
	})
}

// A device is where requests come from. The gateway takes any loopback address
// but 127.0.0.1 for another machine's.
type device struct{ *http.Client }

var ownMachine, tablet = deviceAt(1), deviceAt(2)

func deviceAt(last byte) device {
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, last)}}
	return device{&http.Client{Transport: &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true, DisableCompression: true, ExpectContinueTimeout: lantest.Patience}}}
}

func (d device) options() *websocket.DialOptions { return &websocket.DialOptions{HTTPClient: d.Client} }

// A tab is a page in a test.
type tab struct {
	*pageclient.Client
	t *testing.T
}

func (s *station) try(from device, hello pagewire.Hello) (tab, error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), lantest.Patience)
	defer cancel()
	c, err := pageclient.Dial(ctx, s.url, hello, from.options())
	if err == nil {
		s.t.Cleanup(c.Drop)
	}
	return tab{c, s.t}, err
}

func (s *station) openFrom(from device, hello pagewire.Hello) tab {
	s.t.Helper()
	page, err := s.try(from, hello)
	must(s.t, err)
	return page
}

// open seats a pupil's page.
func (s *station) open(name string) tab {
	s.t.Helper()
	return s.openFrom(tablet, pagewire.Hello{Name: name})
}

func (p tab) seat() view.Seat { return view.Seat(p.State().You.Seat) }

// again is the hello of the same browser, after a reload or in a second tab.
func (p tab) again() pagewire.Hello {
	hello := p.Hello()
	hello.Run, hello.Acked = 0, 0
	return hello
}

func (p tab) wait(test func(pageclient.State) bool) (pageclient.State, error) {
	ctx, cancel := context.WithTimeout(p.t.Context(), lantest.Patience)
	defer cancel()
	return p.Wait(ctx, test)
}

func (p tab) until(what string, test func(pageclient.State) bool) pageclient.State {
	p.t.Helper()
	state, err := p.wait(test)
	if err != nil {
		p.t.Fatalf("waiting until %s: %v", what, err)
	}
	return state
}

// ending waits for the connection to end, and returns why.
func (p tab) ending() error {
	_, err := p.wait(func(pageclient.State) bool { return false })
	return err
}

// do sends a command, and waits until it is acknowledged.
func (p tab) do(command pagewire.Command) (number uint32, state pageclient.State) {
	p.t.Helper()
	number, err := p.Command(command)
	must(p.t, err)
	return number, p.until("the command is acknowledged", func(s pageclient.State) bool { return s.Acked >= number })
}

// order gives an order, and returns its denial, or "" for none.
func (p tab) order(o pagewire.Order) string {
	p.t.Helper()
	number, state := p.do(pagewire.Command{Order: &o})
	for _, notice := range state.Notices {
		if notice.Command == number {
			return notice.Text
		}
	}
	return ""
}

// score chases pigeons until the page has a point.
func (p tab) score() {
	p.t.Helper()
	p.chaseUntil("it scores", func(s pageclient.State) bool { return s.Score() > 0 })
}

func (p tab) chaseUntil(what string, test func(pageclient.State) bool) pageclient.State {
	p.t.Helper()
	ctx, stop := context.WithCancel(p.t.Context())
	ran := make(chan error)
	go func() { ran <- p.Run(ctx, pageclient.Chase) }()
	defer func() { stop(); must(p.t, <-ran) }()
	return p.until(what, test)
}

func wantRefusal(t *testing.T, err error, code pagewire.Code) {
	t.Helper()
	if r, _ := errors.AsType[pageclient.Refusal](err); r.Code != code {
		t.Errorf("got %v, want the refusal %q", err, code)
	}
}

func player(v view.View, seat view.Seat) (view.Player, bool) {
	for _, p := range v.Players {
		if p.Seat == seat {
			return p, true
		}
	}
	return view.Player{}, false
}
