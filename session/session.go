// Package session is the maze game: its rules, rounds, scores and bots, played
// over package peer and found through package discovery.
//
// Start a game with [Host], or enter one with [Join]. Then draw [Session.View]
// whenever [Session.Changed] fires, and pass keys to [Session.Steer]. A session
// advertises the game while it hosts, and carries on when the host changes.
package session

import (
	"errors"
	"net/netip"
	"sync/atomic"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
)

// quietSignal is how often Changed fires when nothing is known to move.
const quietSignal = time.Second

// A Session is one seat in a game. Its methods are safe to call from any goroutine.
type Session struct {
	config   Config
	identity *peer.Identity
	peer     *peer.Peer
	changed  chan struct{}
	rouse    chan struct{} // tells the steward that the host has changed, or a quiet spell has ended
	done     chan struct{}
	last     atomic.Pointer[View]
	lan      atomic.Pointer[netip.Addr] // this machine, as others reach it

	// These belong to the peer's loop.
	game     *game
	host     peer.Seat
	lively   bool
	signalAt time.Duration
}

func newSession(config Config, g *game, identity *peer.Identity) *Session {
	s := &Session{
		config: config, identity: identity, game: g,
		changed: make(chan struct{}, 1), rouse: make(chan struct{}, 1), done: make(chan struct{}),
	}
	s.last.Store(&View{})
	s.findAddress()
	g.ticked = s.ticked
	return s
}

func (s *Session) ticked() {
	g, now := s.game, s.game.status.Now
	moved := g.status.Host != s.host
	g.lens.stirred = g.lens.stirred || moved
	lively := g.lively()
	if moved || lively && !s.lively {
		signal(s.rouse)
	}
	if s.host, s.lively = g.status.Host, lively; lively || (now-s.signalAt).Abs() >= quietSignal {
		s.signalAt = now
		signal(s.changed)
	}
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// View returns what this participant sees now; once the session has ended, the
// last that was returned. It never waits for the network.
func (s *Session) View() View {
	_ = s.peer.Look(func(status peer.Status) { // ended: the last view stands
		v := s.game.view(status)
		if lan := s.lan.Load(); lan != nil && v.Address.Addr().IsLoopback() {
			v.Address = netip.AddrPortFrom(*lan, v.Address.Port())
		}
		s.last.Store(&v)
	})
	return *s.last.Load()
}

// Changed receives a value when the view may have changed. It is for one reader.
func (s *Session) Changed() <-chan struct{} { return s.changed }

// Done is closed when the session has ended.
func (s *Session) Done() <-chan struct{} { return s.done }

// Err returns why the session has ended: nil before it has, and after Close.
func (s *Session) Err() error { return explain(s.peer.Err()) }

// Close leaves the game, and hands it over if this peer is host. It may be
// called more than once.
func (s *Session) Close() {
	s.peer.Close()
	<-s.done
}

// Steer presses a key; maps.None stands still. From rest, the step is in the next View.
func (s *Session) Steer(d maps.Direction) {
	if d <= maps.Left {
		_ = s.peer.Do(func(status peer.Status, _ peer.Outbox) { // ended: there is nothing to steer
			s.game.pilot.steering.Press(status.Now, d)
		})
	}
}

// Start begins a round. Like the other orders below it returns, in a line fit
// for the screen, why it cannot be given; if it can, its effect shows in a later View.
func (s *Session) Start() error { return s.order(protocol.Order{Verb: protocol.Start}) }

// Pause stops every runner, the pigeons and the timer.
func (s *Session) Pause() error { return s.order(protocol.Order{Verb: protocol.Pause}) }

// Resume ends a pause.
func (s *Session) Resume() error { return s.order(protocol.Order{Verb: protocol.Resume}) }

// EndRound goes to the podium.
func (s *Session) EndRound() error { return s.order(protocol.Order{Verb: protocol.End}) }

// Rename names a seat. Anyone may rename their own, until the referee has.
func (s *Session) Rename(seat Seat, name string) error {
	return s.order(protocol.Order{Verb: protocol.Rename, Seat: uint64(seat), Name: name})
}

// Remove puts a seat out of the game for good, and bars its machine unless the
// referee shares that.
func (s *Session) Remove(seat Seat) error {
	return s.order(protocol.Order{Verb: protocol.Remove, Seat: uint64(seat)})
}

// Configure replaces the settings.
func (s *Session) Configure(settings Settings) error {
	if err := (Setup{Settings: settings}).check(); err != nil {
		return err
	}
	return s.do(func(out peer.Outbox) error { return s.game.ask(out, settings) })
}

func (s *Session) order(o protocol.Order) error {
	return s.do(func(out peer.Outbox) error { return s.game.give(out, o) })
}

func (s *Session) do(f func(peer.Outbox) error) error {
	var refused error
	err := s.peer.Do(func(status peer.Status, out peer.Outbox) {
		s.game.status = status
		refused = f(out)
	})
	return errors.Join(err, refused)
}
