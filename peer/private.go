package peer

import (
	"fmt"

	"maze/peer/internal/wire"
)

// maxUntold bounds the bytes of one seat's private messages between two states.
// Each counts untoldOverhead more than its length.
const (
	maxUntold      = 4 * MaxPrivate
	untoldOverhead = 256
)

// A Listener is a Game that takes private messages.
type Listener interface {
	// Told takes what the host gave Outbox.Tell for a seat: this peer's own, or
	// that of one of its guests. A Tick follows.
	Told(seat Seat, message []byte)
}

// Tell sends a private message to one seat's Listener, which for a guest is that of
// the peer that holds its seat. No other peer sees it, so no later host has it.
//
// Messages keep their order, and are lost only if the seat's link ends. Tell again
// what matters once Gatekeeper.Admit shows a new link. It fails with ErrNotLinked for
// a seat that has none, and on a client; and with ErrBacklog if too much waits.
func (o Outbox) Tell(seat Seat, message []byte) error {
	h, m := o.host(), o.node.roster.Find(uint64(seat))
	switch {
	case len(message) > MaxPrivate:
		return fmt.Errorf("a private message of %d bytes is over the limit of %d", len(message), MaxPrivate)
	case h != nil && seat == o.node.self:
		return h.untold.add(message)
	case h == nil || m == nil || m.Link == 0:
		return ErrNotLinked
	}
	return h.clients.byLink[m.Link].untold.add(message)
}

// A mailbox holds one seat's private messages until the news of their tick has gone.
type mailbox struct {
	messages [][]byte
	size     int
}

func (b *mailbox) add(message []byte) error {
	if b.size >= maxUntold {
		return ErrBacklog
	}
	b.messages, b.size = append(b.messages, message), b.size+len(message)+untoldOverhead
	return nil
}

func (b *mailbox) take() [][]byte {
	messages := b.messages
	*b = mailbox{}
	return messages
}

// sendPrivate empties every mailbox.
func (h *host) sendPrivate() {
	n := h.n
	for _, m := range n.roster.All() {
		if c := h.clients.byLink[m.Link]; c != nil && c.untold.size > 0 {
			n.network.Send(m.Link, wire.Frame{Private: c.untold.take()}.Encode())
		}
	}
	n.told(n.self, h.untold.take())
}

func (n *node) told(seat Seat, messages [][]byte) {
	if listener, ok := n.game.(Listener); ok {
		for _, message := range messages {
			listener.Told(seat, message)
			n.hurry()
		}
	}
}
