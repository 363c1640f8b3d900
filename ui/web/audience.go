package web

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"maze/maps"
	"maze/session"
)

const (
	// frameEvery is half a step, so that a rival's every cell is sent. The cost of
	// frames is in their number, so past crowd pages they come half as often.
	frameEvery = 50 * time.Millisecond
	crowd      = 100
	// A host judges an answer within firstLook, if it is this gateway's own.
	firstLook = time.Millisecond
	laterLook = 8 * time.Millisecond
)

// The audience is a gateway's pages, and the goroutine that offers them frames.
type audience struct {
	gateway  *Gateway
	arrived  chan struct{}
	answered chan struct{}
	board    atomic.Pointer[maps.Map] // whose cells the pages' steps name

	attending  sync.Mutex
	attendants int

	mu    sync.Mutex
	pages []*page // replaced, never changed
}

func newAudience(g *Gateway) *audience {
	return &audience{gateway: g, arrived: make(chan struct{}, 1), answered: make(chan struct{}, 1)}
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

// hurry says that a page has answered a question.
func (a *audience) hurry() {
	select {
	case a.answered <- struct{}{}:
	default:
	}
}

// run sleeps while there are no pages.
func (a *audience) run() {
	var parts snapshot
	var next, look <-chan time.Time
	for {
		select {
		case <-a.arrived:
			if next == nil {
				next = a.offerFrames(&parts)
			}
		case <-next:
			next = a.offerFrames(&parts)
		case <-a.answered:
			look = cmp.Or(look, time.After(firstLook))
		case <-look:
			look = a.offerVerdicts(&parts)
		case <-a.gateway.ctx.Done():
			return
		}
	}
}

// offerFrames returns when the next are due, or nil if there are no pages.
func (a *audience) offerFrames(parts *snapshot) (next <-chan time.Time) {
	pages, every := a.list(), frameEvery
	if len(pages) == 0 {
		return nil
	} else if len(pages) > crowd {
		every *= 2
	}
	next = time.After(every)
	a.offer(parts, a.gateway.scenes.within(0), pages)
	return next
}

// offerVerdicts sends each page the verdict on its answer without waiting for the next frame,
// unless there is a crowd. It returns when to look again, or nil if no page waits.
func (a *audience) offerVerdicts(parts *snapshot) (look <-chan time.Time) {
	pages := a.list()
	if len(pages) > crowd {
		return nil
	}
	scene := a.gateway.scenes.within(0)
	var ready []*page
	for _, p := range pages {
		if awaits, judged := p.awaitsVerdict(scene); judged {
			ready = append(ready, p)
		} else if awaits {
			look = time.After(laterLook)
		}
	}
	if ready != nil {
		a.offer(parts, scene, ready)
	}
	return look
}

func (a *audience) offer(parts *snapshot, scene *session.Scene, pages []*page) {
	a.board.Store(scene.Map)
	parts.update(scene, time.Now())
	for _, p := range pages {
		p.offer(parts)
	}
}
