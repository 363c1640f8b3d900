package discovery

import (
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"
	"time"
)

const (
	// browseTick is the mean time between a checks for questions to ask and hosts to forget.
	browseTick = 250 * time.Millisecond
	// maxSignals is how many changes a tick are signalled without delay, so
	// that a flood cannot keep a screen redrawing.
	maxSignals = 8
)

// A Browser keeps a live list of the games on the network. A new host shows
// within a second; one that leaves goes at once, and one that dies after 3 s.
// It is cheap to keep open, and its methods may be called from any goroutine.
type Browser struct {
	only    string // Options.Interface
	log     *slog.Logger
	private *socket // asks, and hears replies
	group   *socket // hears announcements; nil if the port cannot be had

	mu      sync.Mutex
	links   links
	table   *table
	changes int // in this tick

	changed chan struct{}
	stop    chan struct{}
	closing sync.Once
	workers sync.WaitGroup
}

// Browse looks for games until Close. It fails if the interface does not exist.
func Browse(opts Options) (*Browser, error) {
	ls, err := scanLinks(opts.Interface)
	if err != nil {
		return nil, err
	}
	b := &Browser{
		only: opts.Interface, log: opts.logger(), links: ls, table: newTable(),
		changed: make(chan struct{}, 1), stop: make(chan struct{}),
	}
	if b.private, err = listenPrivate(b.log); err != nil {
		return nil, err
	}
	if b.group, err = listenGroup(b.log); err != nil {
		b.log.Warn("only replies will be heard", "error", err)
	} else {
		b.group.keepOnly(responses)
		b.group.join(ls)
		b.workers.Go(func() { b.listen(b.group) })
	}
	b.workers.Go(func() { b.listen(b.private) })
	b.workers.Go(func() { b.run(ls) })
	return b, nil
}

// Games returns each game once, at the host with the newest term, in order of
// title and then ID. The slice is the caller's.
func (b *Browser) Games() []Game {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.table.games()
}

// Hosts returns every host, this program's own included, in order of ID and
// then newest term. A game has several while it moves or after a network split.
func (b *Browser) Hosts() []Game {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.table.hosts()
}

// Changed receives a value when Games or Hosts may have changed. It is meant
// for one reader, and is never closed.
func (b *Browser) Changed() <-chan struct{} { return b.changed }

// Close releases the sockets. It may be called more than once.
func (b *Browser) Close() {
	b.closing.Do(func() {
		close(b.stop)
		b.private.close()
		if b.group != nil {
			b.group.close()
		}
	})
	b.workers.Wait()
}

func (b *Browser) listen(on *socket) {
	decoded := make(parseCache)
	on.read(func(packet []byte, from netip.AddrPort) {
		for _, s := range decoded.hostRecords(packet, from) {
			b.hear(s)
		}
	})
}

func (b *Browser) hear(s hostRecord) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if via, near := b.links.to(s.game.Address.Addr()); near && b.table.hear(s, via, time.Now()) {
		b.changes++
		if b.changes <= maxSignals {
			signal(b.changed)
		}
	}
}

func (b *Browser) run(ls links) {
	var plan schedule
	for {
		if latest := recentLinks(b.only); !slices.Equal(latest, ls) {
			ls, plan = latest, schedule{}
			if b.group != nil {
				b.group.join(ls)
			}
		}
		now := time.Now()
		if fresh, overdue := b.expire(ls, now); plan.due(now, len(fresh) == 0, len(overdue) > 0) {
			b.ask(ls, fresh, overdue)
		}
		select {
		case <-b.stop:
			return
		case <-time.After(browseTick*4/5 + rand.N(browseTick*2/5)): // out of step with other browsers
		}
	}
}

// expire brings the table up to date, and returns its status.
func (b *Browser) expire(ls links, now time.Time) (fresh, overdue []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.links = ls
	if b.table.expire(ls, now) || b.changes > maxSignals {
		signal(b.changed)
	}
	b.changes = 0
	return b.table.status(now)
}

func (b *Browser) ask(ls links, known, overdue []string) {
	packet, err := question(known, overdue)
	if err != nil {
		b.log.Warn("question not asked", "error", err)
		return
	}
	for _, l := range ls {
		_ = b.private.send(l, packet) // logged, and asked again later
	}
}
