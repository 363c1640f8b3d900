package session

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"math/rand/v2"
	"net/netip"
	"strconv"

	"maze/discovery"
	"maze/internal/message"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/netgame"
	"maze/session/view"
)

// Host starts a game, and takes its first seat.
func Host(config Config, setup Setup) (*Session, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	return open(config, func(s *Session, pc peer.Config) (p *peer.Peer, err error) {
		s.game.Found(setup.Title, setup.Settings, setup.Start)
		pc.Fold = setup.Fold
		if setup.Port != 0 {
			pc.Port = uint16(setup.Port)
			return peer.Host(pc, s.game)
		}
		return onPort(DefaultPort, pc, func(pc peer.Config) (*peer.Peer, error) { return peer.Host(pc, s.game) })
	})
}

func (s Setup) check() error {
	if s.Port < 0 || s.Port > math.MaxUint16 {
		return &view.SettingError{Setting: "port", Why: message.Errorf("a port is from 1 to 65535, not %s", strconv.Itoa(s.Port))}
	}
	name := s.Settings.Map
	if _, builtin := maps.Named(name); !builtin && s.Settings.Custom == nil && name != "" && name != view.RandomMap {
		return &view.SettingError{Setting: "map", Why: message.Errorf("there is no built-in map %q", name)}
	}
	return s.Settings.Check()
}

// Join takes a seat in the game of the peer at address. It gives up with
// ErrNoAnswer after 3 s of silence, and waits longer for a host that has answered.
func Join(ctx context.Context, config Config, address netip.AddrPort) (*Session, error) {
	return open(config, func(s *Session, pc peer.Config) (*peer.Peer, error) {
		join := func(pc peer.Config) (*peer.Peer, error) { return peer.Join(ctx, pc, s.game, address) }
		// A client takes the default port so that its bare IP address works, should
		// it become host. But on the host's own machine that port is the host's.
		if own, _ := discovery.Address(config.discovery()); address.Addr().IsLoopback() || address.Addr() == own {
			return join(pc)
		}
		return onPort(DefaultPort, pc, join)
	})
}

func onPort(port uint16, pc peer.Config, start func(peer.Config) (*peer.Peer, error)) (*peer.Peer, error) {
	pc.Port = port
	p, err := start(pc)
	if errors.Is(err, peer.ErrPortTaken) {
		pc.Port = 0
		return start(pc)
	}
	return p, err
}

func open(config Config, start func(*Session, peer.Config) (*peer.Peer, error)) (*Session, error) {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	pc, err := config.peer()
	if err != nil {
		return nil, err
	}
	keys := config.keys()
	pc.Identity = keys.turn
	s := newSession(config, config.game(), keys)
	if s.peer, err = start(s, pc); err != nil {
		return nil, errors.Join(netgame.Explain(err), keys.slot.Close())
	}
	s.View()
	go s.run()
	return s, nil
}

func (c Config) discovery() discovery.Options {
	return discovery.Options{Interface: c.Interface, Log: c.Log}
}

// localAddress returns the address to listen on, which is zero for all.
func (c Config) localAddress() (netip.Addr, error) {
	if c.Interface == "" {
		return netip.Addr{}, nil
	}
	return discovery.Address(c.discovery())
}

func (c Config) peer() (pc peer.Config, err error) {
	pc = netgame.PeerConfig(c.Name, c.Role, c.SeatDir)
	pc.Passcode, pc.Log = c.Passcode, c.Log
	pc.Address, err = c.localAddress()
	return pc, err
}

func (c Config) game() *netgame.Game {
	if c.Role != view.Botting {
		c.Level = 0
	}
	g := netgame.New(c.Level, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	g.Name = c.Name
	return g
}

// A Measurement is what Ping found: the version, the round trip and the loss.
type Measurement = peer.Measurement

// Ping measures the path to a game for about a second, without joining it. The
// interface may be "". It returns ErrNoAnswer if nothing comes back.
func Ping(ctx context.Context, iface string, address netip.AddrPort) (Measurement, error) {
	local, err := Config{Interface: iface}.localAddress()
	if err != nil {
		return Measurement{}, err
	}
	return peer.Ping(ctx, local, address)
}
