package discovery

import (
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// announceEvery is the longest that a host stays silent.
const announceEvery = time.Second

// An Advertiser keeps one game on other people's lists. Its methods may be
// called from any goroutine.
type Advertiser struct {
	only      string // Options.Interface
	log       *slog.Logger
	group     *socket
	responder responder

	game   atomic.Pointer[Game]   // as last given
	advert atomic.Pointer[advert] // as last announced
	links  atomic.Pointer[links]

	wake    chan struct{}
	stop    chan struct{}
	closing sync.Once
	workers sync.WaitGroup
}

// Advertise announces game until Close. It fails if the game has no port, the
// interface does not exist, or another program refuses to share the mDNS port.
func Advertise(opts Options, game Game) (*Advertiser, error) {
	ad, err := newAdvert(game, nil)
	if err != nil {
		return nil, err
	}
	ls, err := scanLinks(opts.Interface)
	if err != nil {
		return nil, err
	}
	a := &Advertiser{only: opts.Interface, log: opts.logger(), wake: make(chan struct{}, 1), stop: make(chan struct{})}
	if a.group, err = listenGroup(a.log); err != nil {
		return nil, err
	}
	a.game.Store(&game)
	a.advert.Store(ad)
	a.links.Store(&ls)
	a.group.keepOnly(queries)
	a.group.join(ls)
	a.workers.Go(func() { a.group.read(a.hear) })
	a.workers.Go(a.run)
	return a, nil
}

// Update replaces what is advertised. It never blocks, and sends nothing if
// game is unchanged. A game with no port is ignored.
func (a *Advertiser) Update(game Game) {
	if game.Address.Port() != 0 && *a.game.Swap(&game) != game {
		signal(a.wake)
	}
}

// Close says goodbye, which takes the game off every list at once, and
// releases the sockets. It may be called more than once.
func (a *Advertiser) Close() {
	a.closing.Do(func() { close(a.stop) })
	a.workers.Wait()
}

func (a *Advertiser) hear(packet []byte, from netip.AddrPort) {
	if _, near := a.links.Load().to(from.Addr()); near && a.advert.Load().wantedBy(packet) {
		signal(a.wake)
	}
}

func (a *Advertiser) run() {
	defer func() {
		a.responder.close()
		a.send(a.advert.Load().goodbye)
		a.group.close()
	}()
	for limiter := (rateLimiter{}); ; {
		a.announce()
		gap := limiter.delay(time.Now())
		select {
		case <-a.stop:
			return
		case <-time.After(gap):
		}
		// The jitter keeps hosts that started together from staying in step.
		quiet := announceEvery - gap - rand.N(announceEvery/5)
		select {
		case <-a.stop:
			return
		case <-a.wake:
		case <-time.After(quiet):
		}
	}
}

// announce sends the newest game on the links that are up now.
func (a *Advertiser) announce() {
	ls := recentLinks(a.only)
	if !slices.Equal(ls, *a.links.Swap(&ls)) {
		a.group.join(ls)
	}
	old := a.advert.Load()
	ad, err := newAdvert(*a.game.Load(), old)
	if err != nil {
		a.log.Warn("game not announced", "error", err)
		return
	}
	a.advert.Store(ad)
	if a.only == "" { // the responder cannot be kept to one interface
		a.responder.serve(ad, ls, a.log)
	}
	a.send(ad.announcement)
	if ad.instance() != old.instance() {
		a.send(old.goodbye)
	}
}

func (a *Advertiser) send(packetFor func(netip.Addr) ([]byte, error)) {
	for _, l := range *a.links.Load() {
		packet, err := packetFor(l.prefix.Addr())
		if err != nil {
			a.log.Warn("game not announced", "error", err)
			return
		}
		_ = a.group.send(l, packet) // logged, and repeated within a second
	}
}

// signal leaves a value in c, which holds one, without waiting.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
