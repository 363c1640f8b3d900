package peer

import (
	"fmt"
	"time"

	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// An Outbox is how a game acts. It is good only during the call that it is given to.
type Outbox struct{ node *node }

// host returns the host whose game is ticking, or nil on a client.
func (o Outbox) host() *host {
	if r, ok := o.node.role.(*resigner); ok {
		return r.h
	}
	h, _ := o.node.role.(*host)
	return h
}

// Command sends a command to the host's Game.Apply, and returns its number for
// comparing with Game.Receive's acked. It is repeated until it is acknowledged,
// to a new host if need be.
func (o Outbox) Command(at time.Duration, command []byte) (number uint32, err error) {
	if len(command) > MaxCommand {
		return 0, fmt.Errorf("a command of %d bytes is over the limit of %d", len(command), MaxCommand)
	}
	number, ok := o.node.queue.Push(wire.Command{At: at, Data: command})
	if !ok {
		return 0, ErrBacklog
	}
	o.node.hurry()
	return number, nil
}

// Update sends a change to every other peer's Game.Merge, to be adopted. Unlike
// a state it is never lost, and keeps its order. It does nothing on a client.
func (o Outbox) Update(change []byte) {
	if h := o.host(); h != nil {
		h.broadcaster.updates = append(h.broadcaster.updates, change)
	}
}

// Wake asks for the next Game.Tick to come no later than a given game time.
func (o Outbox) Wake(at time.Duration) {
	n := o.node
	n.alarm = true
	n.wakeAt(n.now + max(at-n.gameTime(), time.Millisecond/10))
}

// Doze says that nothing in the game is moving, so that the next Game.Tick can
// wait for a message, or about 130 ms. It spares a battery.
func (o Outbox) Doze() { o.node.dozing = true }

// Expel drops a seat, which may be the host's own, and tells it why. To keep it
// out, refuse it in Gatekeeper.Admit too. It does nothing on a client.
func (o Outbox) Expel(seat Seat, why Refusal) {
	n, h := o.node, o.host()
	switch m := n.roster.Find(uint64(seat)); {
	case h == nil:
	case seat == n.self:
		n.leave(&why)
	case m != nil && m.Presence != roster.Left:
		h.clients.drop(m, why.goodbye())
		n.roster.Mark(m, roster.Left, n.gameTime())
	}
}

// HandOver makes a seat the host, and leaves this peer in the game as its client.
// That seat, which may be the host's own, then stays host whatever its firewall,
// unless most machines cannot play there and could elsewhere. It fails with
// ErrCannotHost for a guest or a silent seat, during another handover, and on a client.
func (o Outbox) HandOver(seat Seat) error {
	h, _ := o.node.role.(*host)
	switch m := o.node.roster.Find(uint64(seat)); {
	case h == nil || h.succession.heir != nil:
		return ErrCannotHost
	case seat == o.node.self:
		o.node.survey.pinned = true
	case m == nil || !h.succession.fit(m):
		return ErrCannotHost
	default:
		h.succession.begin(m, true)
	}
	return nil
}

// Settle ends Config.Fold. Call it on every peer when play begins.
func (o Outbox) Settle() { o.node.replica.info.Fold = false }
