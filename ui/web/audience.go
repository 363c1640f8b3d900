package web

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"maze/maps"
)

const (
	// frameEvery is half a step, so that a rival's every cell is sent. The cost of
	// frames is in their number, so past crowd pages they come half as often.
	frameEvery = 50 * time.Millisecond
	crowd      = 100
)

// The audience is a gateway's pages, and the goroutine that offers them frames.
type audience struct {
	gateway *Gateway
	arrived chan struct{}
	board   atomic.Pointer[maps.Map] // whose cells the pages' steps name

	attending  sync.Mutex
	attendants int

	mu    sync.Mutex
	pages []*page // replaced, never changed
}

func newAudience(g *Gateway) *audience {
	return &audience{gateway: g, arrived: make(chan struct{}, 1)}
}

func (a *audience) add(p *page) {
	a.board.CompareAndSwap(nil, a.gateway.scenes.recent().Map)
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pages = append(slices.Clip(a.pages), p)
	select {
	case a.arrived <- struct{}{}:
	default:
	}
}

func (a *audience) remove(p *page) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pages = slices.DeleteFunc(slices.Clone(a.pages), func(other *page) bool { return other == p })
}

func (a *audience) list() []*page {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.pages
}

// attend counts the pages that share the gateway's own seat. A server's seat has
// the controls only while somebody is at one.
func (a *audience) attend(change int) {
	a.attending.Lock()
	defer a.attending.Unlock()
	a.attendants += change
	a.gateway.session.Attend(a.attendants > 0)
}

// run sleeps while there are no pages.
func (a *audience) run() {
	var parts snapshot
	for {
		var next <-chan time.Time
		arrived := a.arrived
		if pages := a.list(); len(pages) > 0 {
			every := frameEvery
			if len(pages) > crowd {
				every *= 2
			}
			next, arrived = time.After(every), nil
			scene := a.gateway.scenes.within(0)
			a.board.Store(scene.Map)
			parts.update(scene, time.Now())
			for _, p := range pages {
				p.offer(&parts)
			}
		}
		select {
		case <-next:
		case <-arrived:
		case <-a.gateway.ctx.Done():
			return
		}
	}
}
