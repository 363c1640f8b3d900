package peer

import (
	"net/netip"
	"time"

	"maze/internal/message"
	"maze/peer/internal/admission"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	// joinWithin is how long a newcomer tries an address that does not answer.
	joinWithin = 3 * time.Second
	// joinBusy is how long it tries one that answers pings, as a host does that is
	// behind with a crowd's handshakes.
	joinBusy = 10 * time.Second
	// joinWelcome is how long it then waits for a seat. A host can be slow on
	// purpose, after wrong passcodes.
	joinWelcome = 2*admission.MaxPenalty + 5*time.Second
)

// A joiner is a peer that is dialling for its first seat.
type joiner struct {
	idle
	n        *node
	dialer   dialer
	giveUpAt time.Duration
}

func newJoiner(n *node, address netip.AddrPort) *joiner {
	j := &joiner{n: n, dialer: dialer{n: n}, giveUpAt: n.now + joinWithin}
	j.dialer.start(address)
	return j
}

func (j *joiner) handle(e link.Event) role {
	n, d := j.n, j.dialer.dial
	next, err := j.dialer.handle(e, j)
	if err != nil {
		n.leave(message.Errorf("the host at %v sent a game that cannot be read: %w", d.address, err))
	}
	return next
}

// onPong gives more time to an address that is not silent after all.
func (j *joiner) onPong(from netip.AddrPort, _ uint64) {
	if from == j.dialer.dial.address {
		j.giveUpAt = max(j.giveUpAt, joinBusy)
	}
}

func (j *joiner) advance() role {
	n, d := j.n, j.dialer.dial
	if d.link == 0 && n.now >= j.giveUpAt || d.link != 0 && n.now >= d.sent+joinWelcome {
		n.leave(&NoAnswerError{Address: d.address, Waited: n.now})
	} else if j.dialer.attempt() && j.dialer.begun > 1 {
		n.network.SendProbe(d.address, wire.Ping{}.Encode())
	}
	return j
}

func (j *joiner) leave() role {
	j.dialer.stop(wire.Goodbye{Cause: wire.Leaving})
	return idle{}
}

func (j *joiner) greet(*wire.Hello) {}

func (j *joiner) onWelcome(d *dial, w *wire.Welcome) (role, error) { return follow(j.n, d, w) }

func (j *joiner) onRefusal(d *dial, goodbye wire.Goodbye, err error) {
	j.giveUpAt = min(j.giveUpAt+j.n.now-d.sent, joinWelcome) // that wait was not silence
	if err != nil {
		j.n.leave(err)
	} else if goodbye.Address.IsValid() {
		j.dialer.start(wire.Localize(goodbye.Address, d.address))
	}
}
