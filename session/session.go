// Package session is the maze game: its rules, rounds, scores and bots, played
// over package peer and found through package discovery.
//
// Start a game with [Host], or enter one with [Join]. Then draw [Session.View]
// whenever [Session.Changed] fires, and pass keys to [Session.Steer]. A session
// advertises the game while it hosts, and carries on when the host changes.
package session

import (
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/netgame"
	"maze/session/internal/state"
	"maze/session/view"
)

// quietSignal is how often Changed fires when nothing is known to move.
const quietSignal = time.Second

// A Session is one seat in a game. Its methods are safe to call from any goroutine.
type Session struct {
	config   Config
	keys     keys
	peer     *peer.Peer
	changed  chan struct{}
	wake     chan struct{} // tells the background goroutine that the host or the set has changed, or a quiet spell has ended
	done     chan struct{}
	last     atomic.Pointer[view.View]
	lan      atomic.Pointer[netip.Addr] // this machine, as others reach it
	mail     *mail
	over     atomic.Bool // the owner has ended the lesson
	afterEnd sync.Mutex  // guards the game once the loop has stopped

	// These belong to the peer's loop.
	game      *netgame.Game
	host      peer.Seat
	questions *view.QuestionSet
	lively    bool
	signalAt  time.Duration
	news      *guestNews
}

func newSession(config Config, g *netgame.Game, keys keys) *Session {
	s := &Session{
		config: config, keys: keys, game: g, news: new(guestNews), mail: newMail(),
		changed: make(chan struct{}, 1), wake: make(chan struct{}, 1), done: make(chan struct{}),
	}
	s.last.Store(&view.View{})
	s.findAddress()
	g.Ticked, g.Requested = s.ticked, s.mail.request
	g.Replied = func(seat view.Seat, reply view.Reply) { s.mail.reply(seat == view.Seat(keys.turn.Seat()), seat, reply) }
	g.Observed = func(events []state.Event) { s.news.observe(g.Read(), g.Status().Now, events) }
	return s
}

func (s *Session) ticked() {
	status, lively := s.game.Status(), s.game.Lively()
	s.over.Store(s.game.Read().LessonOver())
	if set := s.game.Read().Settings().Questions; status.Host != s.host || set != s.questions || lively && !s.lively {
		s.questions = set
		signal(s.wake)
	}
	if s.host, s.lively = status.Host, lively; lively || (status.Now-s.signalAt).Abs() >= quietSignal {
		s.signalAt = status.Now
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
func (s *Session) View() view.View {
	_ = s.peer.Look(func(status peer.Status) { s.last.Store(new(s.viewAt(status))) }) // ended: the last view stands
	return *s.last.Load()
}

// viewAt is View on the peer's loop.
func (s *Session) viewAt(status peer.Status) view.View {
	v := s.game.View(status)
	v.Address = s.public(v.Address)
	for i, page := range v.Pages {
		v.Pages[i] = s.public(page)
	}
	return v
}

// public returns an address as other machines reach it.
func (s *Session) public(a netip.AddrPort) netip.AddrPort {
	if lan := s.lan.Load(); lan != nil && a.Addr().IsLoopback() {
		return netip.AddrPortFrom(*lan, a.Port())
	}
	return a
}

// Hosting reports that this peer is the host. It costs far less than View.
func (s *Session) Hosting() (hosting bool) {
	_ = s.peer.Look(func(status peer.Status) { hosting = status.Hosting() }) // ended: it is not
	return hosting
}

// Changed receives a value when the view may have changed. It is for one reader.
func (s *Session) Changed() <-chan struct{} { return s.changed }

// Done is closed when the session has ended.
func (s *Session) Done() <-chan struct{} { return s.done }

// Err returns why the session has ended: nil before it has, and after Close.
func (s *Session) Err() error { return netgame.Explain(s.peer.Err()) }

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
			s.game.Steer(status, d)
		})
	}
}
