// Package services takes a seat in a game, and runs what goes with it on this machine:
// the page for browsers, the lesson's keeper, the checkpoints that --resume reads, and the
// request that keeps the machine awake. None of them runs on the game's loop.
package services

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"maze/internal/awake"
	"maze/internal/gradebook"
	"maze/internal/gradebook/results"
	"maze/internal/keeper"
	"maze/internal/message"
	"maze/internal/store/resume"
	"maze/session"
	"maze/session/view"
	"maze/ui/web"
)

const (
	// period spaces the looks at the game. With the 200 ms in which a catch is
	// judged and the time to write, a crash loses under a second.
	period = 400 * time.Millisecond
	// closeWait is how long a disk that hangs may delay Close. A keeper has the lesson's last
	// marks to write, perhaps to a slow network share, and so gets keeperWait.
	closeWait  = 1500 * time.Millisecond
	keeperWait = 20 * time.Second
	// passcodes is how many can be made up. They are digits, which every keyboard has.
	passcodes = 1_000_000
)

// Options say what runs beside a seat. With the zero value, only keeping awake does.
type Options struct {
	Web     bool
	WebPort uint16         // the page's, if it is free; 0 for that of the game
	Allow   []netip.Prefix // public networks that get the page too
	Store   resume.Store
	Book    *gradebook.Book   // keeps the lessons that this account starts; may be nil
	Class   gradebook.ClassID // of the games that Host starts
	// Teaching is for the teacher's page. A lesson is then in the gradebook from its
	// start, and counts as cut short unless it is ended.
	Teaching bool
	Recorder *results.Recorder // is given every finished round; may be nil
	// Warn is told, from any goroutine, of a file that cannot be written. It must not block.
	Warn func(error)
}

// A Seat is a session with its services.
type Seat struct {
	*session.Session
	options Options
	config  session.Config
	gateway *web.Gateway // nil with no page
	keeper  atomic.Pointer[keeper.Keeper]
	stop    context.CancelFunc
	workers sync.WaitGroup
	closed  sync.Once
	last    atomic.Pointer[[]byte] // the checkpoint at Close

	// These belong to keep.
	saved    savedGame
	founding bool            // this seat may give the game its owner
	class    gradebook.Class // of a new game
	finished []view.FinishedRound
	edition  int
	exported gradebook.Lesson
}

// Host starts a game. One with a class has a passcode, and folds into no other.
func (o Options) Host(cfg session.Config, setup session.Setup) (_ *Seat, err error) {
	seat := &Seat{founding: true}
	if o.Class != gradebook.NoClass {
		if seat.class, err = o.Book.Class(o.Class); err != nil {
			return nil, err
		}
		cfg.Passcode, setup.Fold = cmp.Or(cfg.Passcode, newPasscode()), false
	}
	if seat.Session, err = session.Host(cfg, setup); err != nil {
		return nil, err
	}
	return o.start(seat, cfg), nil
}

func newPasscode() string {
	n, _ := rand.Int(rand.Reader, big.NewInt(passcodes)) // the system's source never fails
	return fmt.Sprintf("%06d", n)
}

// Join enters the game at address. In a game that this account started it is the owner
// again, needs no passcode, and goes on with the game's files.
func (o Options) Join(ctx context.Context, cfg session.Config, address netip.AddrPort) (*Seat, error) {
	games := o.Store.Games()
	s, err := Join(ctx, cfg, address)
	own := slices.IndexFunc(games, func(g resume.Stored) bool { return g.Secret != nil && g.Passcode != "" && g.IsRecent() })
	if errors.Is(err, session.ErrNeedPasscode) && own >= 0 {
		cfg.Passcode = games[own].Passcode
		if again, wrong := Join(ctx, cfg, address); wrong == nil {
			s, err = again, nil
		}
	}
	if err != nil {
		return nil, err
	}
	seat, id := &Seat{Session: s}, s.View().Game
	if i := slices.IndexFunc(games, func(g resume.Stored) bool { return g.ID == id }); i >= 0 {
		seat.saved = savedGame{Game: games[i].Game, earlier: &games[i]}
	}
	return o.start(seat, cfg), nil
}

// Resume carries on the last game, under the name that this seat had. Its passcode,
// interface and result files stay as they were, unless cfg or the recorder has others.
func (o Options) Resume(cfg session.Config) (*Seat, error) {
	last, slot, err := o.Store.Last()
	if err != nil {
		return nil, err
	}
	cfg.Passcode, cfg.Interface = cmp.Or(cfg.Passcode, last.Passcode), cmp.Or(cfg.Interface, last.Interface)
	cfg.Name = cmp.Or(last.Name, cfg.Name)
	if last.Watching && cfg.Role == view.Playing {
		cfg.Role = view.Watching
	}
	s, err := session.Resume(cfg, last.Checkpoint, last.Port)
	if errors.Is(err, session.ErrPortTaken) {
		err = message.WithHint(err, "a resumed game needs its old port; end the program that has it")
	} else if err == nil {
		if err = o.inherit(s); err != nil {
			s.Close()
		}
	}
	if err != nil {
		slot.Close()
		return nil, &resume.Error{Path: last.Path, Err: err}
	}
	if o.Recorder != nil {
		o.Recorder.Continue(last.Results)
		o.Recorder.KeepTotals(last.Totals)
	}
	o.WebPort = cmp.Or(last.WebPort, o.WebPort)
	return o.start(&Seat{Session: s, founding: true, saved: savedGame{Game: last.Game, earlier: &last, slot: slot}}, cfg), nil
}

func (o Options) start(s *Seat, cfg session.Config) *Seat {
	ctx, stop := context.WithCancel(context.Background())
	v := s.View()
	s.options, s.config, s.stop, s.saved.ID = o, cfg, stop, v.Game
	s.own(v) // before any page can come, so that it is asked who is there
	if o.Web {
		s.gateway = web.Serve(s.Session, web.Options{
			Interface: cfg.Interface, Port: o.WebPort, Allow: o.Allow, Log: cfg.Log, Passcode: cfg.Passcode, Keeper: pageKeeper{s}, Visits: s.saved.Visits,
		})
	}
	s.workers.Go(func() { keepAwake(ctx, s.Session, cfg) })
	if o.Store != "" || o.Book != nil || o.Recorder != nil {
		s.workers.Go(s.keep)
	}
	return s
}

// PagePort returns the TCP port at which this seat serves the page now, or 0.
func (s *Seat) PagePort() uint16 {
	if s.gateway == nil {
		return 0
	}
	return s.gateway.Port()
}

// Obstacle returns what keeps browsers from this seat's page, or nil.
func (s *Seat) Obstacle() error {
	if s.gateway == nil {
		return nil
	}
	return s.gateway.Obstacle()
}

// Close ends the services and leaves the game. It may be called more than once.
func (s *Seat) Close() {
	s.closed.Do(func() {
		if last, err := s.Checkpoint(); err == nil { // none if the session has ended
			s.last.Store(&last)
		}
		s.View() // the last, from which its files are written
		s.stop()
		if s.gateway != nil {
			s.gateway.Close()
		}
		s.Session.Close() // before any wait for a disk, since others wait for the hand-over
		stopped := make(chan struct{})
		go func() {
			s.workers.Wait()
			close(stopped)
		}()
		wait := closeWait
		if s.keeper.Load() != nil {
			wait = keeperWait
		}
		select {
		case <-stopped:
		case <-time.After(wait):
		}
	})
}

// repeat calls work at once, and then every period until ctx ends.
func repeat(ctx context.Context, work func()) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		work()
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// hosting relies on names being unique within a game.
func hosting(v view.View) bool { return v.Host != "" && v.Host == v.Name }

// keepAwake keeps the machine from sleeping while others depend on it, and
// nobody need be typing on it: as the host, or as a projector.
func keepAwake(ctx context.Context, s *session.Session, cfg session.Config) {
	var release func()
	hold := func(wanted bool) {
		if wanted && release == nil {
			release = awake.Hold(cfg.Log)
		} else if !wanted && release != nil {
			release()
			release = nil
		}
	}
	repeat(ctx, func() { hold(cfg.Role == view.Watching || s.Hosting()) })
	hold(false)
}
