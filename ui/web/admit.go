package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// welcome refuses a request for a transport, or else counts it among the workers.
func (g *Gateway) welcome(w http.ResponseWriter, r *http.Request) bool {
	from := connOf(r)
	g.origins.learn(g.scenes.recent().Pages)
	switch {
	case !from.visitor.sockets.Allow():
		http.Error(w, "Too many connections from this address.", http.StatusTooManyRequests)
	case !isSameOrigin(r) && !g.origins.allow(r.Header.Get("Origin"), addressOf(from.RemoteAddr()).Addr()):
		http.Error(w, "Only this game's own pages may connect.", http.StatusForbidden)
	case !g.addWorker():
		http.Error(w, "This gateway is leaving the game.", http.StatusServiceUnavailable)
	default:
		return true
	}
	return false
}

// converse serves a page from its greeting to its end. A trusted page is this gateway's
// own, on this machine. Cut ends the transport, if it outlasts the gateway.
func (g *Gateway) converse(t transport, from *conn, trusted bool, cut func()) {
	defer context.AfterFunc(g.ctx, func() { time.AfterFunc(farewellWithin, cut) })()
	p, err := g.admit(t, from, trusted)
	if err != nil {
		hangUp(t, err)
		return
	}
	p.run()
}

// admit greets a page, and gives it the seat that it asks for.
func (g *Gateway) admit(t transport, from *conn, trusted bool) (*page, error) {
	hello, err := g.greet(t, from.visitor)
	if err != nil {
		return nil, err
	}
	p := newPage(g, t, from.visitor, hello)
	p.trusted = trusted && hello.Role == pagewire.Watch
	if p.trusted {
		if now := g.scenes.within(0); g.session.Role() == view.Serving || now.Refereeing || now.Owning {
			g.audience.attend(+1)
			return p, nil
		}
		hello.Passcode = cmp.Or(g.options.Passcode, hello.Passcode)
	}
	p.guest, p.inherited, err = g.invite(from, hello)
	return p, err
}

func (g *Gateway) greet(t transport, v *visitor) (pagewire.Hello, error) {
	scene := g.scenes.recent()
	name := cmp.Or(g.guestBook.nameAt(v.address, scene, g.visitors.ownSubnets()), g.session.SuggestName(scene.Game+g.names.Add(1)))
	t.allow(helloWithin)
	t.limit(maxHello)
	err := t.write(encode(pagewire.Greeting{
		Version: pagewire.Version, Game: gameID(scene), Title: scene.Title, Name: name, Passcode: scene.Passcode, HasClass: scene.HasClass,
	}))
	if err != nil {
		return pagewire.Hello{}, err
	}
	message, err := t.read()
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
	case !v.hellos.Allow():
		return hello, refusal{Code: pagewire.TooMany}
	}
	return hello, nil
}

// invite gets a page its seat, within the allowances of its address. Those on new
// seats and on guesses never keep out a page that has had a seat before. If the
// page is given a stranded seat, invite also returns the key of that.
func (g *Gateway) invite(from *conn, hello pagewire.Hello) (*session.Guest, *pagewire.SeatKey, error) {
	v, scene, now, cost := from.visitor, g.scenes.recent(), time.Now(), 1
	_, known := scene.Occupants[invitationOf(hello).Seat()]
	if known {
		cost = 0
	}
	newSeat := v.seats.ReserveN(now, cost)
	if !known && (newSeat.DelayFrom(now) > 0 || !v.mayGuess()) {
		newSeat.CancelAt(now)
		return nil, nil, refusal{Code: pagewire.TooMany}
	}

	byName := hello.Role == pagewire.Play && !scene.HasClass
	current := stay{name: hello.Name, at: addressOf(from.LocalAddr()).Addr(), device: v.address}
	var earlier stay
	var inherited *pagewire.SeatKey
	if byName && !known {
		var ok bool
		if earlier, ok = g.guestBook.claim(current, scene, g.visitors.ownSubnets()); ok {
			hello.Secret, hello.Turn, inherited = earlier.key.Secret, earlier.key.Turn, &earlier.key
		}
	}

	invitation := invitationOf(hello)
	invitation.Local = from.isLocal()
	ctx, cancel := context.WithTimeout(g.ctx, seatWithin)
	defer cancel()
	guest, err := g.session.Invite(ctx, invitation)
	if err != nil {
		newSeat.CancelAt(now)
		if errors.Is(err, session.ErrWrongPasscode) {
			v.guessedWrong()
		}
		if inherited != nil {
			g.guestBook.sign(earlier)
		}
		return nil, nil, refusalOf(err)
	}
	if byName {
		current.seat, current.key = guest.Seat(), pagewire.SeatKey{Secret: hello.Secret, Turn: hello.Turn}
		g.guestBook.sign(current)
	}
	return guest, inherited, nil
}

func invitationOf(hello pagewire.Hello) session.Invitation {
	invitation := session.Invitation{
		Secret: hello.Secret, Purpose: string(hello.Role) + hello.Turn, Role: view.Watching,
		Name: hello.Name, Passcode: hello.Passcode, Run: hello.Run, Acked: hello.Acked,
	}
	if hello.Role == pagewire.Play {
		invitation.Role = view.Playing
	}
	return invitation
}
