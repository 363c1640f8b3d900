package ui

import (
	"context"
	"net/netip"

	"maze/discovery"
	"maze/internal/find"
	"maze/internal/gradebook"
	"maze/internal/store/prefs"
	"maze/internal/store/resume"
	"maze/session"
	"maze/session/view"
	"maze/ui/internal/services"
	"maze/ui/terminal/screen"
	"maze/ui/web"
)

// An environment is the screen's way to the network and to what this account has stored.
type environment struct {
	services services.Options
	warned   chan error // holds one; any more are dropped
}

func newEnvironment(options services.Options) environment {
	e := environment{options, make(chan error, 1)}
	e.services.Warn = func(err error) {
		select {
		case e.warned <- err:
		default:
		}
	}
	return e
}

func (environment) Browse(cfg session.Config) (screen.Browser, error) {
	return discovery.Browse(discovery.Options{Interface: cfg.Interface, Log: cfg.Log})
}

func (environment) Find(ctx context.Context, cfg session.Config, name string) (netip.AddrPort, error) {
	return find.Address(ctx, name, cfg.Interface)
}

func (e environment) Host(cfg session.Config, setup session.Setup, _ string) (screen.Game, error) {
	return onScreen(e.services.Host(cfg, setup))
}

func (e environment) Join(ctx context.Context, cfg session.Config, address netip.AddrPort) (screen.Game, error) {
	return onScreen(e.services.Join(ctx, cfg, address))
}

func (e environment) Resume(cfg session.Config) (screen.Game, error) {
	return onScreen(e.services.Resume(cfg))
}

func (e environment) LastGame() (resume.Stored, error) {
	last, slot, err := e.services.Store.Last()
	slot.Close()
	return last, err
}

func (e environment) Classes() (names []string, err error) {
	classes, err := gradebook.Default().Classes()
	for _, class := range classes {
		names = append(names, class.Name)
	}
	return names, err
}

func (environment) Remember(name string) error         { return prefs.SaveName(name) }
func (environment) RememberLanguage(code string) error { return prefs.SaveLanguage(code) }
func (e environment) Warnings() <-chan error           { return e.warned }

// A screenGame is a seat as the screen plays it.
type screenGame struct{ *services.Seat }

func onScreen(seat *services.Seat, err error) (screen.Game, error) { return screenGame{seat}, err }

func (screenGame) Page(v view.View) string { return web.Address(v) }

func (screenGame) Lesson() screen.Lesson           { return screen.Lesson{} }
func (screenGame) Settle(view.Seat, bool) error    { return session.ErrNotOwner }
func (screenGame) Strike(view.RoundID, bool) error { return session.ErrNotOwner }
