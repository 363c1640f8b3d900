package web

import (
	"net/netip"
	"sync"
	"time"

	"maze/discovery"
	"maze/internal/message"
)

const (
	// turnedAwayFor is how long the teacher is told of a browser that was not served.
	turnedAwayFor = time.Minute
	// likelySubnet is the length of the prefix that is suggested for it.
	likelySubnet = 24
)

// obstacles are what a gateway knows to keep browsers out.
type obstacles struct {
	mu       sync.Mutex
	onlyIPv6 bool
	outsider netip.Addr
	cameAt   time.Time
}

func (o *obstacles) turnAway(outsider netip.Addr) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if time.Since(o.cameAt) >= turnedAwayFor { // a class of them is one piece of news
		o.outsider, o.cameAt = outsider, time.Now()
	}
}

func (o *obstacles) setOnlyIPv6(only bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.onlyIPv6 = only
}

// Obstacle returns what the teacher should know keeps browsers out, or nil. It may be
// [discovery.ErrOnlyIPv6]. It does not block.
func (g *Gateway) Obstacle() error {
	o := &g.obstacles
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.onlyIPv6:
		return discovery.ErrOnlyIPv6
	case time.Since(o.cameAt) < turnedAwayFor:
		return message.Errorf("a browser at %s, on another network, was turned away; if it is a pupil's, start maze with --allow %s",
			o.outsider, netip.PrefixFrom(o.outsider, likelySubnet).Masked())
	}
	return nil
}
