package discovery

import (
	"context"
	"net/netip"
	"sync"
	"time"
)

// A Survey is what [Examine] learned of the network, for explaining why a game
// cannot be found.
type Survey struct {
	Links []Link // the likeliest to be shared with other players first

	Games  []Game // as [Browser.Games] would list them
	Beyond []Game // heard too, but from outside this machine's subnets

	// The routes by which games on other machines were heard. With no such
	// game, all are false and nothing can be concluded.
	Multicast, Broadcast, Unicast bool

	ListenErr error // why the mDNS port cannot be opened, or nil
}

// A Link is one IPv4 address of one interface that is up.
type Link struct {
	Interface string
	Prefix    netip.Prefix // this machine's address, with the length of its subnet
	SendErr   error        // why this machine would not multicast or broadcast here, or nil
}

// Examine asks for games six times in 1.5 s, and notes by which routes they
// answer.
func Examine(ctx context.Context, opts Options) (Survey, error) {
	ls, err := scanLinks(opts.Interface)
	if err != nil {
		return Survey{}, err
	}
	e := examiner{links: ls, near: newTable(), beyond: newTable()}
	e.all = recentLinks("")
	if err := e.listenAndAsk(ctx, opts); err != nil {
		return Survey{}, err
	}
	e.survey.Games, e.survey.Beyond = e.near.games(), e.beyond.games()
	return e.survey, nil
}

type examiner struct {
	links links // those examined
	all   links

	mu           sync.Mutex
	near, beyond *table
	survey       Survey
}

func (e *examiner) listenAndAsk(ctx context.Context, opts Options) error {
	var readers sync.WaitGroup
	defer readers.Wait()
	private, err := listenPrivate(opts.logger())
	if err != nil {
		return err
	}
	defer private.close()
	readers.Go(func() {
		private.read(func(packet []byte, from netip.AddrPort) { e.hear(packet, from, &e.survey.Unicast) })
	})
	if group, err := listenGroup(opts.logger()); err != nil {
		e.survey.ListenErr = err
	} else {
		defer group.close()
		group.join(e.links)
		readers.Go(func() { group.read(e.hearAnnouncement) })
	}
	return e.ask(ctx, private)
}

func (e *examiner) ask(ctx context.Context, private *socket) error {
	const questions = 6
	packet, err := question(nil, nil)
	if err != nil {
		return err
	}
	e.survey.Links = make([]Link, len(e.links))
	for range questions {
		for i, l := range e.links {
			e.survey.Links[i] = Link{l.name, l.prefix, private.send(l, packet)}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(firstGap):
		}
	}
	return nil
}

func (e *examiner) hearAnnouncement(packet []byte, from netip.AddrPort) {
	if len(packet) > 1 && packet[1] == broadcastID {
		e.hear(packet, from, &e.survey.Broadcast)
	} else {
		e.hear(packet, from, &e.survey.Multicast)
	}
}

// hear files the games in packet, and sets *route if another machine sent it.
func (e *examiner) hear(packet []byte, from netip.AddrPort, route *bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, s := range hostRecords(packet, from) {
		if via, near := e.links.to(from.Addr()); near {
			e.near.hear(s, via, time.Now())
			*route = *route || !e.all.owns(from.Addr())
		} else if _, unexamined := e.all.to(from.Addr()); !unexamined {
			e.beyond.hear(s, link{}, time.Now())
		}
	}
}
