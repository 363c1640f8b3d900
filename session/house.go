package session

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"sync"
	"time"

	"maze/peer"
)

// botRetry is how soon a bot that was refused, as by a full game, tries again.
const botRetry = time.Second

// A botOrder is the bots that the settings ask of the host. Zero asks for none.
type botOrder struct {
	count int
	level Level
	seed  string
	port  uint16
}

// houseIdentity returns the key of one of the game's own bots. Every peer can
// make it, so a new host's bots take the seats and scores of the old host's.
func houseIdentity(seed string, index int) *peer.Identity {
	return peer.NewIdentity(fmt.Appendf(nil, "bot %d of %s", index, seed))
}

func (w *world) isHouseBot(seat peer.Seat) bool {
	for i := range w.settings.Bots {
		if houseIdentity(string(w.botSeed), i).Seat() == seat {
			return true
		}
	}
	return false
}

// The house runs the game's own bots. Each is a client like any other, over the
// loopback interface.
type house struct {
	config  Config
	order   botOrder
	stops   []context.CancelFunc // by index
	running sync.WaitGroup
}

// keep starts and stops bots until they are as ordered.
func (h *house) keep(order botOrder) {
	kept := order.count
	if h.order.count = order.count; h.order != order {
		kept = 0
	}
	for len(h.stops) > kept {
		h.stops[len(h.stops)-1]()
		h.stops = h.stops[:len(h.stops)-1]
	}
	if kept == 0 {
		h.running.Wait() // or an old bot's goodbye could unseat its successor
	}
	h.order = order
	for index := len(h.stops); index < order.count; index++ {
		ctx, stop := context.WithCancel(context.Background())
		h.stops = append(h.stops, stop)
		h.running.Go(func() { h.play(ctx, order, index) })
	}
}

func (h *house) close() { h.keep(botOrder{}) }

func (h *house) play(ctx context.Context, order botOrder, index int) {
	config := Config{
		Name: "bot", Role: Botting, Level: order.level,
		Interface: h.config.Interface, Passcode: h.config.Passcode,
	}
	for {
		if err := playOnce(ctx, config, houseIdentity(order.seed, index), order.port); ctx.Err() == nil {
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
	p, err := peer.Join(ctx, pc, newGame(config, rand.New(rand.NewPCG(rand.Uint64(), 0))), netip.AddrPortFrom(pc.Address, port))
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
