package peer

import (
	"net/netip"

	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// A follower is a client whose host is alive, as far as it knows.
type follower struct {
	idle
	n        *node
	upstream *upstream
}

// follow takes up the seat that a Welcome grants.
func follow(n *node, d *dial, w *wire.Welcome) (role, error) {
	if err := n.replica.catchUp(w, d.mark); err != nil {
		return nil, err
	}
	if Reign(w.Reign) != n.replica.reign {
		n.meter.Restart()
	}
	n.replica.follow(w, d)
	n.clock.Sample(n.now, w.Now, max(n.now-d.sent-w.Held, 0))
	n.isolation.Heard(n.now)
	n.isolation.Judge(n.now, n.timeout)
	n.log.Info("following", "address", d.address, "term", n.replica.reign.Term())
	return &follower{n: n, upstream: newUpstream(n, d, w)}, nil
}

func (f *follower) start() { f.n.tick() }

func (f *follower) handle(e link.Event) role {
	switch goodbye := f.upstream.handle(e); {
	case goodbye == nil:
		return f
	case f.upstream.namesHeir(*goodbye):
		return inherit(f.n, f.upstream, goodbye.Pinned)
	default:
		s := newSeeker(f.n, f.upstream)
		s.redirect(*goodbye)
		return s
	}
}

func (f *follower) advance() role {
	if !f.upstream.alive() {
		return newSeeker(f.n, f.upstream)
	}
	f.n.wakeAt(f.upstream.heard + f.n.timeout)
	f.n.tick()
	f.upstream.advance()
	return f
}

func (f *follower) leave() role {
	f.upstream.close(wire.Goodbye{Cause: wire.Leaving})
	return idle{}
}

func (f *follower) describe(s *Status) {
	f.upstream.describe(s)
	s.Host = f.upstream.host
}

func (f *follower) stance(r *wire.Report) {
	if f.n.now-f.upstream.heard < f.n.timeout-election.Recent {
		r.Stance, r.Host, r.Minority = wire.Following, f.upstream.address, !f.n.mostAreServed()
	}
}

func (f *follower) onReport(from netip.AddrPort, r wire.Report) role {
	if f.upstream.handsOver(r) {
		return inherit(f.n, f.upstream, r.Pinned)
	}
	f.upstream.volunteer.onReport(from, r)
	if r.Offer > 0 && r.Stance == wire.Hosting && from != f.upstream.address && !f.n.mostAreServed() {
		// Its host serves a minority, and this one could serve most.
		f.upstream.close(wire.Goodbye{})
		s := newSeeker(f.n, f.upstream)
		s.search.Vouched(f.n.now)
		s.dialer.startHeard(from, true)
		return s
	}
	return f
}

func (f *follower) onPong(_ netip.AddrPort, seat uint64) { f.upstream.sender.onPong(seat) }
