// Package services takes a seat in a game, and runs what goes with it on this
// machine: the page for browsers, the checkpoints that --resume reads, and the
// request that keeps the machine awake. None of them runs on the game's loop.
package services

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"sync"
	"time"

	"maze/internal/awake"
	"maze/internal/gradebook/results"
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
	// closeWait is how long a disk that hangs may delay Close.
	closeWait = 500 * time.Millisecond
)

// Options say what runs beside a seat. With the zero value, only keeping awake does.
type Options struct {
	Web      bool
	Store    resume.Store
	Recorder *results.Recorder // whose files a resumed game goes on adding to; may be nil
	// Warn is told, from any goroutine, of a file that cannot be written. It must not block.
	Warn func(error)
}

// A Seat is a session with its services.
type Seat struct {
	*session.Session
	gateway *web.Gateway // nil with no page
	stop    context.CancelFunc
	workers sync.WaitGroup
	closed  sync.Once
	last    []byte // the checkpoint at Close, set before stop is called
}

// Host starts a game.
func (o Options) Host(cfg session.Config, setup session.Setup) (*Seat, error) {
	s, err := session.Host(cfg, setup)
	if err != nil {
		return nil, err
	}
	// A whole class may each start a game that folds into one.
	return o.start(s, cfg, &checkpointer{founder: !setup.Fold}), nil
}

// Join enters the game at address.
func (o Options) Join(ctx context.Context, cfg session.Config, address netip.AddrPort) (*Seat, error) {
	s, err := Join(ctx, cfg, address)
	if err != nil {
		return nil, err
	}
	return o.start(s, cfg, &checkpointer{}), nil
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
	last.Left = false
	s, err := session.Resume(cfg, last.Checkpoint, last.Port)
	if err != nil {
		slot.Close()
		if errors.Is(err, session.ErrPortTaken) {
			err = message.WithHint(err, "a resumed game needs its old port; end the program that has it")
		}
		return nil, &resume.Error{Path: last.Path, Err: err}
	}
	if o.Recorder != nil {
		o.resumeFiles(last.Game)
	}
	return o.start(s, cfg, &checkpointer{founder: true, slot: slot, game: last.Game}), nil
}

// resumeFiles has the recorder go on with the game's files, where it has none of its own.
func (o Options) resumeFiles(game resume.Game) {
	saving := o.Recorder.Status()
	if saving.Totals == "" {
		o.Recorder.KeepTotals(game.Totals)
	}
	if saving.Path == "" && game.Results != "" {
		if err := o.Recorder.SaveTo(game.Results); err != nil {
			o.Warn(err)
		}
	}
}

func (o Options) start(s *session.Session, cfg session.Config, c *checkpointer) *Seat {
	ctx, stop := context.WithCancel(context.Background())
	seat := &Seat{Session: s, stop: stop}
	if o.Web {
		seat.gateway = web.Serve(s, web.Options{Interface: cfg.Interface, Port: c.game.WebPort, Log: cfg.Log})
	}
	seat.workers.Go(func() { keepAwake(ctx, s, cfg) })
	if o.Store != "" {
		c.seat, c.options = seat, o
		c.game.Watching, c.game.Interface, c.game.Passcode = cfg.Role == view.Watching, cfg.Interface, cfg.Passcode
		seat.workers.Go(func() { c.run(ctx) })
	}
	return seat
}

// Close ends the services and leaves the game. It may be called more than once.
func (s *Seat) Close() {
	s.closed.Do(func() {
		s.last, _ = s.Checkpoint() // none if the session has ended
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
		select {
		case <-stopped:
		case <-time.After(closeWait):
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
	repeat(ctx, func() { hold(cfg.Role == view.Watching || hosting(s.View())) })
	hold(false)
}
