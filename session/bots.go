package session

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"maze/peer"
	"maze/session/internal/netgame"
	"maze/session/view"
)

// botRetry is how soon a bot that was refused, as by a full game, tries again.
const botRetry = time.Second

// botSettings are the bots that the settings ask of the host. Zero asks for none.
type botSettings struct {
	count int
	level view.Level
	seed  string
	port  uint16
}

// hostedBots runs the game's own bots. Each is a client like any other, over the
// loopback interface.
type hostedBots struct {
	config  Config
	wanted  botSettings
	stops   []context.CancelFunc // by index
	running sync.WaitGroup
}

// keep starts and stops bots until they are as wanted.
func (h *hostedBots) keep(wanted botSettings) {
	kept := wanted.count
	if h.wanted.count = wanted.count; h.wanted != wanted {
		kept = 0
	}
	for len(h.stops) > kept {
		h.stops[len(h.stops)-1]()
		h.stops = h.stops[:len(h.stops)-1]
	}
	if kept == 0 {
		h.running.Wait() // or an old bot's goodbye could unseat its successor
	}
	h.wanted = wanted
	for index := len(h.stops); index < wanted.count; index++ {
		ctx, stop := context.WithCancel(context.Background())
		h.stops = append(h.stops, stop)
		h.running.Go(func() { h.play(ctx, wanted, index) })
	}
}

func (h *hostedBots) close() { h.keep(botSettings{}) }

func (h *hostedBots) play(ctx context.Context, wanted botSettings, index int) {
	// With no name, it gets a made-up one, which each screen shows in its own language.
	config := Config{
		Role: view.Botting, Level: wanted.level,
		Interface: h.config.Interface, Passcode: h.config.Passcode,
	}
	for {
		if err := playOnce(ctx, config, netgame.BotIdentity(wanted.seed, index), wanted.port); ctx.Err() == nil {
			h.config.Log.Info("a bot is out of the game", "index", index, "error", err)
		}
		select {
		case <-time.After(botRetry):
		case <-ctx.Done():
			return
		}
	}
}

func playOnce(ctx context.Context, config Config, id *peer.Identity, port uint16) error {
	pc, err := config.peer()
	if err != nil {
		return err
	}
	if pc.Identity, pc.Guest = id, true; !pc.Address.IsValid() {
		pc.Address = netip.AddrFrom4([4]byte{127, 0, 0, 1}) // so it cannot follow the game to another machine
	}
	p, err := peer.Join(ctx, pc, config.game(), netip.AddrPortFrom(pc.Address, port))
	if err != nil {
		return err
	}
	defer p.Close()
	select {
	case <-p.Done():
	case <-ctx.Done():
	}
	return p.Err()
}
