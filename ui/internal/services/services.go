// Package services takes a seat in a game, and runs what goes with it on this
// machine: the page for browsers, and the request that keeps the machine
// awake. Neither runs on the game's loop.
package services

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"maze/session"
	"maze/ui/internal/awake"
	"maze/ui/internal/web"
)

// period spaces the looks at the game.
const period = 400 * time.Millisecond

// Options say what runs beside a seat. With the zero value, only keeping awake does.
type Options struct {
	Web bool
}

// A Seat is a session with its services.
type Seat struct {
	*session.Session
	gateway *web.Gateway // nil with no page
	stop    context.CancelFunc
	workers sync.WaitGroup
	closed  sync.Once
}

// Host starts a game.
func (o Options) Host(cfg session.Config, setup session.Setup) (*Seat, error) {
	s, err := session.Host(cfg, setup)
	if err != nil {
		return nil, err
	}
	return o.start(s, cfg), nil
}

// Join enters the game at address.
func (o Options) Join(ctx context.Context, cfg session.Config, address netip.AddrPort) (*Seat, error) {
	s, err := session.Join(ctx, cfg, address)
	if err != nil {
		return nil, err
	}
	return o.start(s, cfg), nil
}

func (o Options) start(s *session.Session, cfg session.Config) *Seat {
	ctx, stop := context.WithCancel(context.Background())
	seat := &Seat{Session: s, stop: stop}
	if o.Web {
		seat.gateway = web.Serve(s, web.Options{Interface: cfg.Interface, Log: cfg.Log})
	}
	seat.workers.Go(func() { keepAwake(ctx, s, cfg) })
	return seat
}

// Close ends the services and leaves the game. It may be called more than once.
func (s *Seat) Close() {
	s.closed.Do(func() {
		s.stop()
		if s.gateway != nil {
			s.gateway.Close()
		}
		s.Session.Close()
		s.workers.Wait()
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
func hosting(v session.View) bool { return v.Host != "" && v.Host == v.Name }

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
	repeat(ctx, func() { hold(cfg.Role == session.Watching || hosting(s.View())) })
	hold(false)
}
