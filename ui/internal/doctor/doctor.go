// Package doctor says why a game cannot be found or joined. It gathers the
// evidence first; what that means is decided by functions that touch nothing.
package doctor

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"

	"maze/discovery"
	"maze/internal/find"
	"maze/session"
	"maze/ui/words"
)

// maxGames is how many games are probed in one run.
const maxGames = 4

// Options says what to examine.
type Options struct {
	Interface string // "" for all
	Game      string // a title or an address; "" for whichever are heard
	Terminal  Terminal
	Language  words.Language
}

// Terminal describes the terminal that the doctor was started from.
type Terminal struct {
	Attached      bool
	Width, Height int
	Term, Locale  string
}

// Run checks this machine, the network and the game, and writes a report to out
// as it goes. Healthy means that it found nothing in the way of playing. An
// error means that it could not look, as with an unknown interface.
func Run(ctx context.Context, out io.Writer, opts Options) (healthy bool, err error) {
	survey, err := discovery.Examine(ctx, discovery.Options{Interface: opts.Interface})
	if err != nil {
		return false, err
	}
	r := report{out: out, lang: opts.Language}
	r.add(checkTerminal(opts.Terminal))
	r.add(checkInterfaces(survey, opts.Interface, discovery.OnlyIPv6())...)
	r.add(checkPorts(survey, freeUDP(session.DefaultPort), freeTCP(session.DefaultPort))...)
	r.add(checkRoutes(survey)...)

	addresses, err := choose(ctx, survey, opts)
	switch {
	case errors.Is(err, find.ErrNoGame):
		r.add(notFound(survey, opts.Game))
		r.untested = true
	case err != nil:
		return false, err
	}
	probes := probeAll(ctx, survey, opts.Interface, addresses[:min(len(addresses), maxGames)])
	if ctx.Err() != nil {
		return false, ctx.Err()
	}
	for _, p := range probes {
		r.add(checkGame(p)...)
	}
	if len(addresses) > maxGames {
		r.add(unchecked(len(addresses) - maxGames))
	}
	return r.conclude()
}

// freeUDP reports whether a game could listen on a UDP port.
func freeUDP(port int) bool {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{Port: port})
	return err == nil && conn.Close() == nil
}

// freeTCP reports whether a page could be served on a TCP port.
func freeTCP(port int) bool {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{Port: port})
	return err == nil && listener.Close() == nil
}

// choose returns the addresses of the games that opts means.
func choose(ctx context.Context, survey discovery.Survey, opts Options) ([]netip.AddrPort, error) {
	games := titled(slices.Concat(survey.Games, survey.Beyond), opts.Game)
	if len(games) == 0 && opts.Game == "" {
		return nil, find.ErrNoGame
	}
	if len(games) == 0 {
		address, err := find.Address(ctx, opts.Game, opts.Interface)
		var several *find.SeveralError
		switch {
		case err == nil:
			return []netip.AddrPort{address}, nil
		case !errors.As(err, &several):
			return nil, err
		}
		games = several.Games
	}
	addresses := make([]netip.AddrPort, len(games))
	for i, g := range games {
		addresses[i] = g.Address
	}
	return addresses, nil
}

// titled keeps the games with this title, or all for "".
func titled(games []discovery.Game, title string) []discovery.Game {
	return slices.DeleteFunc(games, func(g discovery.Game) bool { return title != "" && !strings.EqualFold(g.Title, title) })
}

// A probe is the evidence about one game.
type probe struct {
	address netip.AddrPort
	game    discovery.Game // as advertised; zero if it was not heard
	heard   bool
	near    bool // within one of this machine's subnets
	// oneWay means that its broadcasts arrive, but no reply to a question does.
	oneWay bool

	confined bool // to one interface

	link     session.Measurement
	err      error    // from the probe
	presence presence // at the page's port, if it has one or did not answer
	proxy    string   // that the environment sets for the page, or ""
}

// page returns where the game's page is, or would be by default.
func (p probe) page() netip.AddrPort {
	return netip.AddrPortFrom(p.address.Addr(), cmp.Or(p.game.Web, p.address.Port()))
}

func probeAll(ctx context.Context, survey discovery.Survey, iface string, addresses []netip.AddrPort) []probe {
	probes := make([]probe, len(addresses))
	var probers sync.WaitGroup
	for i, address := range addresses {
		probers.Go(func() {
			p := newProbe(survey, address)
			p.confined = iface != ""
			if p.near || !p.confined { // or it might leave by another interface
				p.link, p.err = session.Ping(ctx, iface, address)
				if p.game.Web != 0 || p.err == nil && !p.heard || errors.Is(p.err, session.ErrNoAnswer) && p.near {
					p.presence = findPresence(ctx, p.page())
				}
			}
			p.proxy = proxyFor(p.page())
			probes[i] = p
		})
	}
	probers.Wait()
	return probes
}

// proxyFor returns the proxy's host alone, since its URL may hold a password.
func proxyFor(page netip.AddrPort) string {
	proxy, err := http.ProxyFromEnvironment(&http.Request{URL: &url.URL{Scheme: "http", Host: page.String()}})
	if err != nil || proxy == nil {
		return ""
	}
	return proxy.Host
}

// newProbe starts a probe with what the survey says of address.
func newProbe(survey discovery.Survey, address netip.AddrPort) probe {
	p := probe{address: address, oneWay: survey.Broadcast && !survey.Unicast}
	p.near = slices.ContainsFunc(survey.Links, func(l discovery.Link) bool { return l.Prefix.Contains(address.Addr()) })
	for _, g := range slices.Concat(survey.Games, survey.Beyond) {
		sameMachine := isOwn(survey, address.Addr()) && isOwn(survey, g.Address.Addr())
		if g.Address == address || sameMachine && g.Address.Port() == address.Port() {
			p.game, p.heard = g, true
		}
	}
	return p
}

func isOwn(survey discovery.Survey, addr netip.Addr) bool {
	return addr.IsLoopback() || slices.ContainsFunc(survey.Links, func(l discovery.Link) bool { return l.Prefix.Addr() == addr })
}
