package screen

import (
	"context"
	"net/netip"

	"maze/discovery"
	"maze/internal/find"
	"maze/internal/store/prefs"
	"maze/internal/store/resume"
	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/internal/services"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/keys"
)

// A display is a terminal.Terminal, or a test's stand-in.
type display interface {
	Keys() <-chan keys.Key
	Resized() <-chan struct{}
	Lost() <-chan struct{}
	Clear(*canvas.Canvas)
	Show(*canvas.Canvas)
}

// A game is a services.Seat, or a test's stand-in.
type game interface {
	View() view.View
	Changed() <-chan struct{}
	Done() <-chan struct{}
	Err() error
	Close()

	Steer(maps.Direction)
	Give(view.Order) error
}

// A browser is a discovery.Browser, or a test's stand-in.
type browser interface {
	Games() []discovery.Game
	Changed() <-chan struct{}
	Close()
}

// An environment is the network and the person's settings. The game or browser that
// comes with an error is not to be used.
type environment interface {
	browse(session.Config) (browser, error)
	find(ctx context.Context, cfg session.Config, name string) (netip.AddrPort, error)
	host(session.Config, session.Setup) (game, error)
	join(context.Context, session.Config, netip.AddrPort) (game, error)
	resume(session.Config) (game, error)
	lastGame() (resume.Stored, error)
	remember(name string) error
	rememberLanguage(code string) error
	// warnings gets what goes wrong beside a game, and stops nothing.
	warnings() <-chan error
}

type realEnvironment struct {
	services services.Options
	warned   chan error // holds one; any more are dropped
}

func newEnvironment(opts Options) realEnvironment {
	warned := make(chan error, 1)
	warn := func(err error) {
		select {
		case warned <- err:
		default:
		}
	}
	return realEnvironment{services.Options{Web: opts.Web, Store: resume.Store(prefs.GameDir()), Recorder: opts.Recorder, Warn: warn}, warned}
}

func (realEnvironment) browse(cfg session.Config) (browser, error) {
	return discovery.Browse(discovery.Options{Interface: cfg.Interface, Log: cfg.Log})
}

func (realEnvironment) find(ctx context.Context, cfg session.Config, name string) (netip.AddrPort, error) {
	return find.Address(ctx, name, cfg.Interface)
}

func (e realEnvironment) host(cfg session.Config, setup session.Setup) (game, error) {
	return e.services.Host(cfg, setup)
}

func (e realEnvironment) join(ctx context.Context, cfg session.Config, address netip.AddrPort) (game, error) {
	return e.services.Join(ctx, cfg, address)
}

func (e realEnvironment) resume(cfg session.Config) (game, error) { return e.services.Resume(cfg) }

func (e realEnvironment) lastGame() (resume.Stored, error) {
	last, slot, err := e.services.Store.Last()
	slot.Close()
	return last, err
}

func (e realEnvironment) warnings() <-chan error { return e.warned }

func (realEnvironment) remember(name string) error { return prefs.SaveName(name) }

func (realEnvironment) rememberLanguage(code string) error { return prefs.SaveLanguage(code) }
