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
	maxBacklog = 5 << 20

	// Only maxBigFrames clients' frames over bigFrame are read at once, and one
	// from each address. Any frame must arrive within frameTime of its first byte.
	bigFrame     = 64 << 10
	maxBigFrames = 8
	frameTime    = 10 * time.Second

	// Per second. Excess datagrams and probes are dropped; a client that sends
	// excess frames is dropped itself.
	maxInputRate       = 400
	maxStateRate       = 5000
	maxProbeRate       = 10000
	maxClientFrameRate = 100

	// maxStreamRate is the bytes a second that are read from one stream. The
	// loop is far quicker, so frames do not pile up ahead of it.
	maxStreamRate = 4 << 20
)

func perSecond(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n), n) }

// A connLimiter counts incoming connections, from their first packet on.
type connLimiter struct {
	mu      sync.Mutex
	total   int
	callers map[netip.Addr]*caller
}

// A caller is an address that has connections open.
type caller struct {
	conns    int
	bigFrame semaphore
}

type callerKey struct{}

// callerOf returns the caller that connLimiter.admit attached to a connection, or nil
// if this peer dialled it.
func callerOf(qc *quic.Conn) *caller {
	c, _ := qc.Context().Value(callerKey{}).(*caller)
	return c
}

func (l *connLimiter) admit(ctx context.Context, info *quic.ClientInfo) (context.Context, error) {
	ip := pathOf(info.RemoteAddr).remote.Addr()
	l.mu.Lock()
	defer l.mu.Unlock()
	c := l.callers[ip]
	if c == nil {
		c = &caller{bigFrame: make(semaphore, 1)}
	}
	if l.total >= maxConns || c.conns >= maxConnsPerIP {
		return nil, errors.New("too many connections")
	}
	l.total++
	c.conns++
	l.callers[ip] = c
	context.AfterFunc(ctx, func() { l.release(ip, c) })
	return context.WithValue(ctx, callerKey{}, c), nil
}

func (l *connLimiter) release(ip netip.Addr, c *caller) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total--
	c.conns--
	if c.conns == 0 {
		delete(l.callers, ip)
	}
}

type semaphore chan struct{}

func (s semaphore) acquire(ctx context.Context) bool {
	select {
	case s <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s semaphore) release() { <-s }
