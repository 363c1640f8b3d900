package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// A socket is one page's WebSocket. Its time limits are deadlines on the
// connection under it, which cost less for each message than contexts do.
type socket struct {
	ws  *websocket.Conn
	raw *conn
}

func (s socket) read() ([]byte, error) {
	_, message, err := s.ws.Read(context.Background())
	return message, err
}

func (s socket) write(message []byte) error {
	return s.ws.Write(context.Background(), websocket.MessageText, message)
}

// allow gives every read and write so long from now.
func (s socket) allow(d time.Duration) {
	_ = s.raw.SetDeadline(time.Now().Add(d)) // if it is closed, they fail anyway
}

// end tells the page why, if the cause is a refusal, and closes the socket.
func (s socket) end(cause error) {
	if r, ok := errors.AsType[refusal](cause); ok {
		s.allow(farewellWithin)
		if s.write(encode(struct {
			Refusal refusal `json:"refusal"`
		}{r})) == nil {
			_ = s.ws.Close(websocket.StatusNormalClosure, string(r.Code)) // the page need not answer
		}
	}
	_ = s.ws.CloseNow() // it may be closed already
}

func (g *Gateway) serveSocket(w http.ResponseWriter, r *http.Request) {
	raw, sameOrigin := connOf(r), isSameOrigin(r)
	if !raw.visitor.sockets.Allow() {
		http.Error(w, "Too many connections from this address.", http.StatusTooManyRequests)
		return
	}
	if !g.addWorker() {
		http.Error(w, "This gateway is leaving the game.", http.StatusServiceUnavailable)
		return
	}
	defer g.workers.Done()
	scene := g.scenes.recent()
	if g.origins.learn(scene.Pages); !sameOrigin && !g.origins.allow(r.Header.Get("Origin"), addressOf(raw.RemoteAddr()).Addr()) {
		http.Error(w, "Only this game's own pages may connect.", http.StatusForbidden)
		return
	}
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // Origin is checked above
	if err != nil {
		return // Accept has answered
	}
	s := socket{ws, raw}
	defer context.AfterFunc(g.ctx, func() { time.AfterFunc(farewellWithin, func() { _ = raw.Close() }) })()
	p, err := g.admit(s, scene, raw.isLocal() && sameOrigin)
	if err != nil {
		s.end(err)
		return
	}
	p.run()
}

// admit greets a page, and gives it the seat that it asks for. A trusted page is
// this gateway's own, on this machine.
func (g *Gateway) admit(s socket, scene *session.Scene, trusted bool) (*page, error) {
	hello, err := g.greet(s, scene)
	if err != nil {
		return nil, err
	}
	p := newPage(g, s, hello)
	p.trusted = trusted && hello.Role == pagewire.Watch
	if p.trusted {
		if now := g.scenes.within(0); g.session.Role() == view.Serving || now.Refereeing || now.Owning {
			g.audience.attend(+1)
			return p, nil
		}
		hello.Passcode = cmp.Or(g.options.Passcode, hello.Passcode)
	}
	p.guest, err = g.invite(s.raw, hello)
	return p, err
}

func (g *Gateway) greet(s socket, scene *session.Scene) (pagewire.Hello, error) {
	s.allow(helloWithin)
	s.ws.SetReadLimit(maxHello)
	err := s.write(encode(pagewire.Greeting{
		Version: pagewire.Version, Game: gameID(scene), Title: scene.Title,
		Name: g.session.SuggestName(scene.Game + g.names.Add(1)), Passcode: scene.Passcode, HasClass: scene.HasClass,
	}))
	if err != nil {
		return pagewire.Hello{}, err
	}
	message, err := s.read()
	if err != nil {
		return pagewire.Hello{}, err
	}
	hello, err := pagewire.DecodeHello(message)
	switch {
	case hello.Version > pagewire.Version:
		return hello, refusal{Code: pagewire.OldGateway}
	case errors.Is(err, pagewire.ErrVersion):
		return hello, refusal{Code: pagewire.OldPage}
	case err != nil:
		return hello, refusal{Code: pagewire.BadMessage}
	case !s.raw.visitor.hellos.Allow():
		return hello, refusal{Code: pagewire.TooMany}
	}
	return hello, nil
}

// invite gets a page its seat, within the allowances of its address. Those on new
// seats and on guesses never keep out a page that has had a seat before.
func (g *Gateway) invite(from *conn, hello pagewire.Hello) (*session.Guest, error) {
	invitation := session.Invitation{
		Secret: hello.Secret, Purpose: string(hello.Role) + hello.Turn, Local: from.isLocal(), Role: view.Watching,
		Name: hello.Name, Passcode: hello.Passcode, Run: hello.Run, Acked: hello.Acked,
	}
	if hello.Role == pagewire.Play {
		invitation.Role = view.Playing
	}
	v, now, cost := from.visitor, time.Now(), 1
	if _, known := g.scenes.recent().Occupants[invitation.Seat()]; known {
		cost = 0
	}
	newSeat := v.seats.ReserveN(now, cost)
	if cost > 0 && (newSeat.DelayFrom(now) > 0 || v.guesses.Tokens() < 1) {
		newSeat.CancelAt(now)
		return nil, refusal{Code: pagewire.TooMany}
	}
	ctx, cancel := context.WithTimeout(g.ctx, seatWithin)
	defer cancel()
	guest, err := g.session.Invite(ctx, invitation)
	if err != nil {
		if newSeat.CancelAt(now); errors.Is(err, session.ErrWrongPasscode) {
			v.guesses.Reserve() // into debt, if many guesses were made at once
		}
		return nil, refusalOf(err)
	}
	return guest, nil
}
