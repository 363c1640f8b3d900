package ui

import (
	"cmp"
	"context"
	"errors"
	"net/netip"

	"maze/internal/find"
	"maze/internal/gradebook"
	"maze/internal/gradebook/results"
	"maze/internal/store/prefs"
	"maze/internal/store/resume"
	"maze/internal/text"
	"maze/session"
	"maze/session/view"
	"maze/ui/internal/services"
)

// config describes a participant, who is called name unless --name says otherwise.
func (a *app) config(role view.Role, name string) session.Config {
	return session.Config{
		Name:      cmp.Or(text.Clean(a.name, view.MaxName), name),
		Role:      role,
		Interface: a.iface,
		Passcode:  a.passcode,
		SeatDir:   prefs.SeatDir(),
		Log:       a.log,
	}
}

// personConfig falls back on the remembered name, whose file may give a warning.
func (a *app) personConfig(role view.Role) (cfg session.Config, warnings []error) {
	if cfg = a.config(role, ""); cfg.Name != "" {
		return cfg, nil
	}
	var err error
	if cfg.Name, err = prefs.Name(); err != nil {
		warnings = []error{err}
	}
	return cfg, warnings
}

// locate finds a game where there is no screen to choose from several.
func (a *app) locate(ctx context.Context, game string) (netip.AddrPort, error) {
	address, err := find.Address(ctx, game, a.iface)
	if several, ok := errors.AsType[*find.SeveralError](err); ok {
		_ = printGames(a.stderr, a.lang.stderr, several.Games)
	}
	return address, err
}

// services returns what runs beside a seat of this account's.
func (a *app) services(recorder *results.Recorder, warn func(error)) services.Options {
	return services.Options{Web: a.web, Allow: a.allow, Store: resume.Store(prefs.GameDir()), Book: gradebook.Default(), Recorder: recorder, Warn: warn}
}
