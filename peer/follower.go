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
	u, err := attach(n, d, w)
	if err != nil {
		return nil, err
	}
	return &follower{n: n, upstream: u}, nil
}

// attach adopts what a Welcome holds, and returns the link that it came by.
func attach(n *node, d *dial, w *wire.Welcome) (*upstream, error) {
	if err := n.replica.catchUp(w, d.mark); err != nil {
		return nil, err
	}
	if Reign(w.Reign) != n.replica.reign {
		n.meter.Restart()
	}
	n.replica.follow(w, d)
	n.survey.promisedUntil, n.timeout = 0, election.Timeout(w.Timeout)
	n.clock.Sample(n.now, w.Now, max(n.now-d.sent-w.Held, 0))
	n.isolation.Heard(n.now)
	n.isolation.Judge(n.now, n.timeout)
	n.log.Info("following", "address", d.address, "term", n.replica.reign.Term())
	return newUpstream(n, d, w), nil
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
	if f.n.survey.advanceClient(f.upstream.unsettled) {
		return inherit(f.n, f.upstream, true)
	}
	f.n.wakeAt(f.upstream.heard + f.n.timeout)
	f.n.tick()
	f.upstream.sender.advance()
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

func (f *follower) stance(r *wire.Report, _ uint64) {
	if f.n.now-f.upstream.heard < f.n.timeout-election.Recent {
		r.Stance, r.Host = wire.Following, f.upstream.address
	}
}

func (f *follower) onReport(from netip.AddrPort, r wire.Report) role {
	if f.upstream.handsOver(r) {
		return inherit(f.n, f.upstream, r.Pinned)
	}
	if r.Call != wire.Come || !f.upstream.unsettled || Seat(r.Claim.Seat) == f.upstream.host {
		return f
	}
	if own := f.n.survey.table.Find(f.n.now, uint64(f.upstream.host)); own != nil && election.Beats(own.Claim, r.Claim) {
		return f
	}
	f.upstream.close(wire.Goodbye{})
	return newSeeker(f.n, f.upstream).onReport(from, r)
}

func (f *follower) onPong(_ netip.AddrPort, seat uint64) { f.upstream.sender.onPong(seat) }
