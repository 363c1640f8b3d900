package ui

import (
	"cmp"
	"context"
	"net/netip"
	"slices"

	"maze/discovery"
	"maze/internal/find"
	"maze/internal/keeper"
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

func (e environment) Host(cfg session.Config, setup session.Setup, class string) (_ screen.Game, err error) {
	if class != "" { // whose warnings the screen has shown
		if e.services.Class, _, err = keeper.ChooseClass(e.services.Book, class); err != nil {
			return nil, err
		}
	}
	for _, warning := range crashWarnings(e.services.Store) {
		e.services.Warn(warning)
	}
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
	classes, err := e.services.Book.Classes()
	for _, class := range classes {
		names = append(names, class.Name)
	}
	return names, err
}

func (e environment) Sets() ([]string, error) { return e.services.KeptSets() }

func (e environment) Set(name string) (*view.QuestionSet, error) {
	return keeper.SetNamed(e.services.Book, name)
}

func (e environment) SetFromFile(path string) (*view.QuestionSet, []error, error) {
	return keeper.ChooseSet(e.services.Book, path)
}

func (environment) Remember(name string) error         { return prefs.SaveName(name) }
func (environment) RememberLanguage(code string) error { return prefs.SaveLanguage(code) }
func (e environment) Warnings() <-chan error           { return e.warned }

// A screenGame is a seat as the screen plays it.
type screenGame struct{ *services.Seat }

func onScreen(seat *services.Seat, err error) (screen.Game, error) { return screenGame{seat}, err }

func (screenGame) Page(v view.View) string { return web.Address(v) }

func (g screenGame) OwnName(seat view.Seat) string { return g.Status().OwnName(seat) }

func (g screenGame) Lesson() screen.Lesson {
	status := g.Status()
	kept := status.Lesson
	lesson := screen.Lesson{Class: kept.Class.Name, Passcode: g.Passcode(), Missing: status.Missing, Trouble: cmp.Or(status.Trouble, g.Obstacle())}
	for _, clash := range status.Clashes {
		lesson.Clashes = append(lesson.Clashes, screen.Clash{Seat: clash.Seat, Pupil: clash.Name, Device: clash.Device})
	}
	if n := len(kept.Rounds); n > 0 {
		last := kept.Rounds[n-1]
		lesson.Last = screen.LastRound{ID: last.ID, Number: last.Number, Struck: slices.Contains(kept.Register.Struck, last.ID)}
	}
	return lesson
}
