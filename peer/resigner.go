package peer

import (
	"time"

	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// lingerFor is a resigner's pause after each of its last acts.
const lingerFor = 4 * time.Millisecond

// A resigner is a host that is leaving. It sends its last news, which closing
// would discard; then tells its heir, so that this is hosting by the time that
// the rest dial it; and then tells the rest.
type resigner struct {
	idle
	h       *host
	stage   int
	nextAt  time.Duration
	goodbye wire.Goodbye
}

func (r *resigner) handle(e link.Event) role {
	if e.Kind == link.Closed {
		r.h.clients.handle(e)
	}
	return r
}

func (r *resigner) advance() role {
	h, n := r.h, r.h.n
	if n.now < r.nextAt {
		n.wakeAt(r.nextAt)
		return r
	}
	r.stage++
	switch r.stage {
	case 1:
		n.tick()
		h.broadcaster.send(true)
		h.sendPrivate()
	case 2:
		r.goodbye.Cause = wire.Leaving
		if heir := h.succession.successor(); heir != nil {
			r.goodbye.Heir, r.goodbye.Address = heir.Seat, heir.Address
			h.clients.drop(heir, r.goodbye)
		}
	default:
		h.stepDown(n.roster, r.goodbye)
		h.dialer.stop(r.goodbye)
		return idle{}
	}
	r.nextAt = n.now + lingerFor
	n.wakeAt(r.nextAt)
	return r
}

func (r *resigner) leave() role { return r }

func (r *resigner) describe(s *Status) { r.h.describe(s) }
