package peer

import (
	"time"

	"maze/peer/internal/wire"
)

// lingerFor lets a departing host's last news leave, which closing would discard.
const lingerFor = 15 * time.Millisecond

// leave starts to leave the game, for a reason that is nil if it is by choice.
func (n *node) leave(why error) {
	if n.ended || n.leaveAt != 0 {
		return
	}
	n.err = why
	if n.hosting == nil {
		n.depart()
		return
	}
	n.leaveAt = n.now + lingerFor
	n.hurry()
}

func (n *node) linger() {
	if n.hosting == nil || n.now >= n.leaveAt {
		n.depart()
		return
	}
	n.tick()
	n.broadcast(true)
	n.due = n.leaveAt
}

func (n *node) depart() {
	n.log.Info("leaving", "error", n.err)
	goodbye := wire.Goodbye{Cause: wire.Leaving}
	if n.hosting != nil {
		if heir := n.heir(); heir != nil {
			goodbye.Heir, goodbye.Address = heir.Seat, heir.Address
		}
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
