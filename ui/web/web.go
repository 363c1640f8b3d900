// Package web is the gateway: it serves the game's page, and holds a seat for
// each browser that plays or watches there. See docs/gateway.md.
//
// One goroutine reads the session's Scene and encodes it once for all pages. Each
// page has a reader and a writer of its own, so a slow one holds up nobody else.
package web

import (
	"cmp"
	"context"
	"log/slog"
	"net/netip"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"maze/internal/store/resume"
	"maze/session"
	"maze/session/view"
)

const (
	// standbys is how many peers after the host listen, for pages to fail over to.
	standbys = 3
	// reviewEvery is how often a gateway asks whether it should be listening.
	reviewEvery = time.Second
)

// Options are for Serve. The zero value is good.
type Options struct {
	Interface string // the one network interface to use; "" for all
	// Port is the TCP port to try first. Zero means the number of the session's UDP port.
	Port uint16
	// Allow has networks to serve, besides private ones and this machine's own.
	Allow []netip.Prefix
	// Passcode is the game's, for the projector to show.
	Passcode string
	Keeper   Keeper         // without one, there are no downloads
	Visits   []resume.Visit // as an earlier gateway of the game left them
	Log      *slog.Logger   // nil discards
}

// A Gateway serves the page for one session.
type Gateway struct {
	session *session.Session
	options Options
	ctx     context.Context // ends with the gateway
	stop    context.CancelFunc
	workers sync.WaitGroup
	closing sync.RWMutex // keeps workers from being added to while Close waits

	port      atomic.Uint32 // zero while not listening
	visitors  visitors
	origins   origins
	polls     polls
	guestBook guestBook
	obstacles obstacles
	scenes    sceneCache
	audience  *audience
	names     atomic.Uint64 // how many have been suggested
	slowJob   sync.Mutex    // held while a file is read or a code is hashed, so that those take one core at most
}

// Serve starts a gateway. It listens while its peer is the host, is one of the
// next three in line, is the owner's, or has pages. A failure to listen is logged and tried again.
// The caller must Close the gateway before the session.
func Serve(s *session.Session, options Options) *Gateway {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	options.Port = cmp.Or(options.Port, s.Port())
	g := &Gateway{session: s, options: options, scenes: sceneCache{session: s}, visitors: visitors{allowed: options.Allow}}
	g.ctx, g.stop = context.WithCancel(context.Background())
	g.audience = newAudience(g)
	g.guestBook.restore(options.Visits)
	if g.scenes.recent() == nil {
		g.stop() // the session has ended
		return g
	}
	d := &duty{gateway: g}
	d.review()
	g.workers.Go(d.run)
	g.workers.Go(g.audience.run)
	return g
}

// Port returns the TCP port that the gateway listens on, or zero if it does not now.
func (g *Gateway) Port() uint16 { return uint16(g.port.Load()) }

// Close sends the pages to another gateway, and waits for every goroutine. It may
// be called more than once.
func (g *Gateway) Close() {
	g.closing.Lock()
	g.stop()
	g.closing.Unlock()
	g.workers.Wait()
}

// addWorker counts a goroutine of the HTTP server's among the workers, unless the
// gateway is closing.
func (g *Gateway) addWorker() bool {
	g.closing.RLock()
	defer g.closing.RUnlock()
	if g.ctx.Err() != nil {
		return false
	}
	g.workers.Add(1)
	return true
}

// URL returns the address of the page that a gateway serves.
func URL(gateway netip.AddrPort) string { return "http://" + gateway.String() + "/" }

// Address returns the page to send a newcomer to, or "" if the game has none.
func Address(v view.View) string {
	if len(v.Pages) == 0 {
		return ""
	}
	return URL(v.Pages[0])
}

// WithPasscode returns what a QR code holds: a page's address, from which it takes the passcode, if any.
func WithPasscode(page, passcode string) string {
	if page == "" || passcode == "" {
		return page
	}
	return page + "#passcode=" + url.QueryEscape(passcode)
}

// A sceneCache bounds how often requests can disturb the game's loop.
type sceneCache struct {
	session *session.Session

	mu    sync.Mutex
	scene *session.Scene
	taken time.Time
}

// recent returns a scene that is at most a frame old. Once the session has ended
// that is the last, or nil.
func (c *sceneCache) recent() *session.Scene { return c.within(frameEvery) }

func (c *sceneCache) within(age time.Duration) *session.Scene {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.taken) >= age {
		c.scene, c.taken = cmp.Or(c.session.Scene(), c.scene), time.Now()
	}
	return c.scene
}
