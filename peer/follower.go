package peer

import (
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
	n.replica.follow(w, d)
	n.clock.Sample(n.now, w.Now, max(n.now-d.sent-w.Held, 0))
	n.isolation.Heard(n.now)
	n.isolation.Judge(n.now)
	n.log.Info("following", "address", d.address, "term", n.replica.reign.Term())
	return &follower{n: n, upstream: &upstream{
		n: n, link: d.link, host: d.host, address: d.address, heard: n.now, seen: w.Now,
		sequence: w.Sequence, floor: w.Sequence, sentAt: n.now - heartbeatEvery,
	}}, nil
}

func (f *follower) start() { f.n.tick() }

func (f *follower) handle(e link.Event) role {
	switch goodbye := f.upstream.handle(e); {
	case goodbye == nil:
		return f
	case f.upstream.namesHeir(*goodbye):
		return newHost(f.n, f.upstream)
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
	f.n.wakeAt(f.upstream.heard + election.Silence)
	f.n.tick()
	f.upstream.sendInput()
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
	if f.n.now-f.upstream.heard < election.Recent {
		r.Stance, r.Host = wire.Following, f.upstream.address
	}
}
