// Package find turns what a person typed for GAME into an address.
package find

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"time"

	"maze/discovery"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session/view"
)

const (
	// patience is how long a game is waited for. It covers several lost queries.
	patience = 5 * time.Second
	// settle is how long a second game has to show itself once a first has.
	// It covers the repeat of a lost query.
	settle = 300 * time.Millisecond
)

// Errors, for errors.Is.
var (
	ErrNoGame  = message.WithHint(message.Errorf("no game"), `start one with "maze host", or give the address on the host's screen; "maze doctor" checks the network`)
	ErrAddress = message.WithHint(errors.New("not an address"), "an address looks like 10.0.4.7 or 10.0.4.7:6293")
)

// A SeveralError holds the games that GAME could have meant.
type SeveralError struct{ Games []discovery.Game }

func (e *SeveralError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *SeveralError) Wording() error {
	return message.Errorf("there are %d games to choose from", len(e.Games))
}

// Hint says what to try.
func (*SeveralError) Hint() *message.Message {
	return message.New("name one by its title or its address")
}

// A finder holds the two ways to ask the network, which tests replace.
type finder struct {
	// browse calls seen with each new list of games, until ctx ends.
	browse func(ctx context.Context, seen func([]discovery.Game)) error
	lookUp func(ctx context.Context, host string) (netip.Addr, error)
}

// Address returns where to join game: a title, an IP address or a host name,
// each with an optional :PORT; :PORT alone, for this machine; or "", for the one
// game on the LAN. It looks on the named interface, or on all with "".
// An address takes no time, a game that answers 300 ms, and a failure 5 s.
func Address(ctx context.Context, game, iface string) (netip.AddrPort, error) {
	return on(iface).address(ctx, game)
}

// Games returns the games that answer on the named interface within wait.
func Games(ctx context.Context, iface string, wait time.Duration) ([]discovery.Game, error) {
	search, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	var games []discovery.Game
	if err := on(iface).browse(search, func(seen []discovery.Game) { games = seen }); err != nil {
		return nil, err
	}
	return games, ctx.Err()
}

func (f finder) address(ctx context.Context, game string) (netip.AddrPort, error) {
	want, err := parse(game)
	if err != nil || want.ip.IsValid() {
		return want.at(want.ip), err
	}
	search, stop := context.WithTimeout(ctx, patience)
	defer stop()

	// A title comes before a host name, so DNS is asked only if none shows up.
	resolved := make(chan netip.Addr, 1)
	go func() {
		ip := f.resolve(search, want)
		if ip.IsValid() {
			stop()
		}
		resolved <- ip
	}()
	games, err := f.matches(search, want)
	if len(games) > 0 {
		stop()
	}
	ip := <-resolved

	switch {
	case ctx.Err() != nil:
		return netip.AddrPort{}, ctx.Err()
	case len(games) == 1:
		return games[0].Address, nil
	case len(games) > 1:
		return netip.AddrPort{}, &SeveralError{games}
	case ip.IsValid():
		return want.at(ip), nil
	case err != nil:
		return netip.AddrPort{}, err
	}
	return netip.AddrPort{}, want.notFound()
}

// matches browses until ctx ends, or a match has had time to be joined by others.
func (f finder) matches(ctx context.Context, want target) ([]discovery.Game, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	settled := time.AfterFunc(patience, stop)
	defer settled.Stop()

	var games []discovery.Game
	err := f.browse(ctx, func(seen []discovery.Game) {
		before := len(games)
		games = want.among(seen)
		if len(games) == 0 {
			settled.Stop()
		} else if before == 0 {
			settled.Reset(settle)
		}
	})
	return games, err
}

// resolve returns the address of want's host, or the zero Addr.
func (f finder) resolve(ctx context.Context, want target) netip.Addr {
	if !isHostName(want.name) {
		return netip.Addr{}
	}
	select {
	case <-ctx.Done():
		return netip.Addr{}
	case <-time.After(settle + settle/2):
	}
	ip, _ := f.lookUp(ctx, want.name) // most failures only mean that it was a title
	return ip
}

func (t target) among(games []discovery.Game) []discovery.Game {
	var titled, ported []discovery.Game
	for _, game := range games {
		switch {
		case t.whole == "", strings.EqualFold(game.Title, t.whole):
			titled = append(titled, game)
		case t.port == game.Address.Port() && strings.EqualFold(game.Title, t.name):
			ported = append(ported, game)
		}
	}
	if len(titled) > 0 {
		return titled
	}
	return ported
}

func (t target) notFound() error {
	if t.whole == "" {
		return message.As(ErrNoGame, "no game found on this network after %.0f s", patience.Seconds())
	}
	return message.As(ErrNoGame, "no game or machine called %q found after %.0f s", text.Clean(t.whole, view.MaxTitle), patience.Seconds())
}
