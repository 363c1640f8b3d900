package peer

import (
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// vouchFor is how long after hearing its participant a guest goes on telling the
// host that it is there. It bridges the gaps between calls of Guest.Heard.
const vouchFor = 300 * time.Millisecond

// An attendant is the role of a guest's node. It is a client like any other, except
// that it takes its gateway's word on who the host is, and so never searches.
type attendant struct {
	idle
	n        *node
	guest    *Guest
	dialer   dialer
	upstream *upstream // nil until it is first welcomed

	host     Seat          // whom it is dialling, or linked to
	absentAt time.Duration // when its participant last was
	redialAt time.Duration
	leaveAt  time.Duration // zero unless it is leaving
	goodbye  wire.Goodbye
}

func (a *attendant) linked() bool { return a.upstream != nil && a.upstream.link != 0 }

func (a *attendant) handle(e link.Event) role {
	switch {
	case a.linked() && e.Link == a.upstream.link:
		a.upstream.handle(e) // where a goodbye sends it, its gateway goes first
		if !a.linked() {
			a.hangUp()
		}
	case e.Kind == link.Opened && Seat(e.Seat) != a.host: // another program has that address now
		a.hangUp()
	default:
		_, _ = a.dialer.handle(e, a) // after a bad welcome it dials again
	}
	return a
}

// advance keeps the guest linked to its gateway's host. The guest of a silent participant
// does nothing: by dialling, it could take the seat back from another gateway.
func (a *attendant) advance() role {
	n := a.n
	n.dozing = true // it has no game to tick
	a.forgetCommands()
	present := a.guest.takeCommands(n)
	switch {
	case a.leaveAt != 0 && (n.now >= a.leaveAt || !a.linked()):
		a.goodbye.Cause = wire.Leaving
		n.leave(ErrClosed)
	case a.leaveAt != 0:
		a.upstream.sender.advance()
	case present:
		a.followGateway()
	default:
		a.absentAt = n.now
	}
	return a
}

// forgetCommands drops those that the gateway's copy of the game reflects too. The
// host's word alone will not do: that copy is what would carry them to the next host.
func (a *attendant) forgetCommands() {
	n := a.n
	if m := n.gateway.roster.Find(uint64(n.self)); a.upstream != nil && m != nil && m.Run == n.run {
		n.queue.Ack(min(a.upstream.acked, m.Applied))
	}
}

func (a *attendant) followGateway() {
	n, gateway := a.n, a.n.gateway
	status := gateway.status()
	if s, seeking := gateway.role.(*seeker); seeking && n.machine != gateway.machine {
		s.witness(n.now) // a peer that hears a guest has a working network
	}
	if status.Host != 0 && (status.Host != a.host || a.broken(status)) {
		a.hangUp()
		a.host, a.redialAt, a.dialer.begun = status.Host, 0, 0
	}
	if a.linked() {
		a.upstream.sender.advance()
		return
	}
	if status.Host != 0 && n.now >= a.redialAt {
		if n.seated() { // it is changing hosts, and is no stranger to be locked out
			n.replica.info = gateway.replica.info
		}
		a.dialer.start(status.Address)
	}
	a.dialer.advance()
}

// broken reports that a new link would do better than the one that the guest has.
// It would not while the gateway's own link is silent too.
func (a *attendant) broken(gateway Status) bool {
	n, u := a.n, a.upstream
	if !a.linked() || gateway.Host == n.gateway.self {
		return false
	}
	return u.address != gateway.Address || n.now-max(u.heard, a.absentAt) > gateway.Silence+n.conditions().ForHost()
}

func (a *attendant) hangUp() {
	a.dialer.stop(a.goodbye)
	if a.linked() {
		a.upstream.close(a.goodbye)
	}
	a.redialAt = a.n.now + election.Recent
}

func (a *attendant) leave() role {
	a.hangUp()
	return idle{}
}

func (a *attendant) greet(*wire.Hello) {}

func (a *attendant) onWelcome(d *dial, w *wire.Welcome) (role, error) {
	u, err := attach(a.n, d, w)
	if err == nil {
		a.upstream, a.dialer = u, dialer{n: a.n}
		u.sender.feedback = func() wire.Feedback { return a.guest.feedback(a.n.gateway.clock.RoundTrip()) }
	}
	return a, err
}

func (a *attendant) onRefusal(_ *dial, _ wire.Goodbye, err error) {
	a.hangUp()
	if err != nil {
		a.n.leave(err)
	}
}

// guestGame is all the Game that a guest has: it keeps the newest state.
type guestGame struct {
	guest   *Guest
	gateway *node
}

func (guestGame) Apply(Seat, time.Duration, []byte)    {}
func (guestGame) Tick(Status, Outbox)                  {}
func (guestGame) State() []byte                        { return nil }
func (guestGame) Save(bool) []byte                     { return nil }
func (guestGame) Merge([]byte, bool) error             { return nil }
func (g guestGame) Receive(state []byte, acked uint32) { g.guest.receive(state, acked) }
func (g guestGame) Told(seat Seat, message []byte)     { g.gateway.told(seat, [][]byte{message}) }
