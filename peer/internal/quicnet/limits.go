package quicnet

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"
)

// These bound what others can make a peer hold or do.
const (
	maxConns      = 768
	maxConnsPerIP = 384 // a full game can be played from one machine

	// Unread stream data per link. A host has many links and reads little.
	hostWindow   = 128 << 10
	clientWindow = 1 << 20

	// maxBacklog is what may wait for a link that is slow to read, before it is dropped.
	maxBacklog = 3 << 20

	// Only maxBigFrames frames over bigFrame are read at once, and any frame
	// must arrive within frameTime of its first byte.
	bigFrame     = 64 << 10
	maxBigFrames = 8
	frameTime    = 10 * time.Second

	// Per second. Excess datagrams and probes are dropped; a client that sends
	// excess frames is dropped itself.
	maxInputRate       = 400
	maxStateRate       = 5000
	maxProbeRate       = 10000
	maxClientFrameRate = 100
)

func perSecond(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n), n) }

// A door counts incoming connections, from their first packet on.
type door struct {
	mu    sync.Mutex
	total int
	byIP  map[netip.Addr]int
}

func (d *door) enter(ctx context.Context, info *quic.ClientInfo) (context.Context, error) {
	ip := addressOf(info.RemoteAddr).Addr()
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.total >= maxConns || d.byIP[ip] >= maxConnsPerIP {
		return nil, errors.New("too many connections")
	}
	if d.byIP == nil {
		d.byIP = map[netip.Addr]int{}
	}
	d.total++
	d.byIP[ip]++
	context.AfterFunc(ctx, func() { d.leave(ip) })
	return ctx, nil
}

func (d *door) leave(ip netip.Addr) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.total--
	if d.byIP[ip]--; d.byIP[ip] == 0 {
		delete(d.byIP, ip)
	}
}
