package peer

import (
	"time"

	"maze/peer/internal/wire"
)

// lingerFor is a departing host's pause after each of its last acts. It sends its
// last news, which closing would discard; then tells its heir, so that this is
// hosting by the time that the rest dial it; and then tells the rest.
const lingerFor = 4 * time.Millisecond

// leaving is how far a host has got with that.
type leaving struct {
	stage   int
	nextAt  time.Duration
	goodbye wire.Goodbye
}

// leave starts to leave the game, for a reason that is nil if it is by choice.
func (n *node) leave(why error) {
	if n.ended || n.leaving != nil {
		return
	}
	n.log.Info("leaving", "error", why)
	n.err, n.leaving = why, &leaving{goodbye: wire.Goodbye{Cause: wire.Leaving}}
	if n.hurry(); n.hosting == nil {
		n.depart()
	}
}

// linger takes the place of advance while leaving.
func (n *node) linger() {
	l := n.leaving
	if n.due = l.nextAt; n.now < l.nextAt {
		return
	}
	switch l.stage++; {
	case n.hosting != nil && l.stage == 1:
		n.tick()
		n.broadcast(true)
	case n.hosting != nil && l.stage == 2:
		if heir := n.heir(); heir != nil {
			l.goodbye.Heir, l.goodbye.Address = heir.Seat, heir.Address
			n.dropClient(heir, l.goodbye)
		}
	default:
		n.depart()
	}
	l.nextAt = n.now + lingerFor
	n.due = l.nextAt
}

func (n *node) depart() {
	goodbye := n.leaving.goodbye
	if n.hosting != nil {
		n.stepDown(goodbye)
	} else if n.following != nil {
		n.detach(goodbye)
	}
	n.stopDialling(goodbye)
	n.clearPorch(wire.Goodbye{})
	n.ended = true
}

// heir returns the earliest seat that can host and is known to be listening.
func (n *node) heir() *member {
	for _, m := range n.roster.members {
		if !m.Guest && n.listening(m) {
			return m
		}
	}
	return nil
}
