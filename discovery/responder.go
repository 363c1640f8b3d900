package discovery

import (
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

// maxReplies is how many questions get a unicast reply each second. It keeps a
// host from being used to flood a forged address; the multicast answer serves
// whoever is left over.
const maxReplies = 200

// A responder answers questions by unicast: it is the zone of an mdns.Server.
//
// That server binds the wildcard address, so it hears broadcasts on every
// interface, and does not tell its zone who asked. Hence there is one for the
// whole machine, and it names an address only where there is no choice.
type responder struct {
	server *mdns.Server
	best   link // the first link when the server started

	mu      sync.Mutex
	advert  *advert
	addr    netip.Addr
	second  time.Time // when the count of replies began
	replies int
}

// serve answers with ad from now on, starting the server if need be.
func (r *responder) serve(ad *advert, ls links, log *slog.Logger) {
	r.mu.Lock()
	r.advert, r.addr = ad, onlyAddress(ls)
	r.mu.Unlock()
	// Except on Linux, a server hears multicast only on the link that it was given.
	if len(ls) > 0 && ls[0] != r.best {
		r.close()
		r.server, r.best = nil, ls[0]
	}
	for i := 0; r.server == nil && i < len(ls); i++ {
		// On failure the next link is tried, and all again at the next call.
		r.server, _ = mdns.NewServer(&mdns.Config{
			Zone:   r,
			Iface:  ls[i].netInterface(),
			Logger: slog.NewLogLogger(log.Handler(), slog.LevelDebug-1), // a line per bad packet
		})
	}
}

// onlyAddress returns the machine's address, loopback aside, if it has just one.
func onlyAddress(ls links) netip.Addr {
	if len(ls) == 1 || len(ls) > 1 && !ls[0].loopback() && ls[1].loopback() {
		return ls[0].prefix.Addr()
	}
	return netip.Addr{}
}

// Records implements mdns.Zone.
func (r *responder) Records(q dns.Question) []dns.RR { return r.answer(q, time.Now()) }

func (r *responder) answer(q dns.Question, now time.Time) []dns.RR {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.Sub(r.second) >= time.Second {
		r.second, r.replies = now, 0
	}
	if r.replies == maxReplies {
		return nil
	}
	records := r.advert.records(q, r.addr)
	if len(records) > 0 {
		r.replies++
	}
	return records
}

func (r *responder) close() {
	if r.server != nil {
		_ = r.server.Shutdown() // always nil
	}
}
