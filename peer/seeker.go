package peer

import (
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// maxLeads bounds the addresses, beside the first few seats', that are asked every
// time: hosts, and those who have been worth waiting for.
const maxLeads = 4

// A seeker is a client whose host is silent. It looks for another, or becomes it.
type seeker struct {
	idle
	n        *node
	upstream *upstream
	dialer   dialer
	search   *election.Search
	line     []netip.AddrPort // the others who could host, in order of succession
	leads    []netip.AddrPort

	looked time.Duration // when advance last ran
	alone  bool          // as of then
	// hostAnswered is when the host that it is still attached to first answered.
	hostAnswered time.Duration
}

func newSeeker(n *node, u *upstream) *seeker {
	s := &seeker{n: n, upstream: u, dialer: dialer{n: n}, leads: []netip.AddrPort{u.address}, looked: n.now}
	earlier := 0
	for _, m := range n.roster.All() {
		if Seat(m.Seat) == n.self {
			earlier = len(s.line)
		} else if !m.Guest && m.Presence != roster.Left {
			s.line = append(s.line, m.Address)
		}
	}
	s.search = election.NewSearch(n.now, len(s.line), earlier)
	n.log.Info("seeking", "earlier", earlier)
	return s
}

func (s *seeker) handle(e link.Event) role {
	if goodbye := s.upstream.handle(e); goodbye != nil && s.upstream.namesHeir(*goodbye) {
		return s.takeOver()
	} else if goodbye != nil {
		s.redirect(*goodbye)
	}
	next, _ := s.dialer.handle(e, s) // after a bad welcome the search goes on
	return next
}

// redirect follows the old host's word on where the game has gone, if it gave any.
func (s *seeker) redirect(goodbye wire.Goodbye) {
	if goodbye.Address.IsValid() {
		s.search.Vouched(s.n.now)
		s.dialer.start(wire.Localize(goodbye.Address, s.upstream.address))
	}
}

func (s *seeker) advance() role {
	n := s.n
	if s.upstream.alive() { // the host has come back by itself
		s.dialer.stop(wire.Goodbye{})
		return &follower{n: n, upstream: s.upstream}
	}
	// Silence says nothing if this process was stopped, or the network was dead.
	alone := n.isolation.Verdict != election.InTouch
	if n.now-s.looked > election.Recent || s.alone && !alone {
		s.search.Restart(n.now)
	}
	s.looked, s.alone = n.now, alone
	if !n.config.Guest && s.search.MayLead(n.now) && n.isolation.MayLead(n.now) {
		return s.takeOver()
	}
	s.dialer.slack = s.search.Slack()
	s.dialer.advance()
	if seats, due := s.search.Ask(n.now); due {
		asked := slices.Clone(s.leads)
		for _, i := range seats {
			if !slices.Contains(s.leads, s.line[i]) {
				asked = append(asked, s.line[i])
			}
		}
		n.probes.ask(asked...)
	}
	n.wakeAt(min(s.search.Due(n.now), n.now+TickEvery))
	n.tick()
	s.upstream.sendInput()
	return s
}

func (s *seeker) takeOver() role {
	s.dialer.stop(wire.Goodbye{})
	return newHost(s.n, s.upstream)
}

func (s *seeker) leave() role {
	s.upstream.close(wire.Goodbye{Cause: wire.Leaving})
	s.dialer.stop(wire.Goodbye{Cause: wire.Leaving})
	return idle{}
}

func (s *seeker) describe(status *Status) { s.upstream.describe(status) }

func (s *seeker) meet(address netip.AddrPort) {
	if !slices.Contains(s.leads, address) {
		s.leads = keepLast(s.leads, address, maxLeads)
	}
}

func (s *seeker) onReport(from netip.AddrPort, r wire.Report) {
	n := s.n
	if r.Answer && Machine(r.Machine) != n.machine {
		n.isolation.Heard(n.now)
	}
	switch n.hurry(); r.Stance {
	case wire.Hosting:
		// A question shows that a host is there, and that its firewall now lets
		// this peer in. Only an answer shows that it can hear.
		if s.meet(from); r.Answer {
			s.search.Vouched(n.now)
		} else {
			s.search.HostCalled(n.now)
		}
		if !s.mayCatchUp(from, r) {
			s.dialer.startHeard(from, r.Answer)
		}
	case wire.Following:
		s.search.Vouched(n.now)
		s.meet(from)
		s.meet(wire.Localize(r.Host, from))
	case wire.Folded:
		s.search.Vouched(n.now)
		s.dialer.start(wire.Localize(r.Host, from))
	default:
		// A peer that thinks itself alone may only have old addresses.
		if n.isolation.Verdict != election.InTouch {
			s.meet(from)
		}
		if r.Answer && election.Precedes(r.Claim, n.probes.report().Claim) {
			s.search.EarlierAnswered(n.now)
			s.meet(from)
		}
	}
}

// mayCatchUp reports that a host's word is no reason yet to dial it, because this
// peer has a link to it that may only be slow. A handshake would add to the load
// that slows it. The link has had its chance once two round trips have outrun it.
func (s *seeker) mayCatchUp(host netip.AddrPort, r wire.Report) bool {
	if s.upstream.link == 0 || s.upstream.address != host {
		return false
	}
	if r.Answer && s.hostAnswered == 0 {
		s.hostAnswered = s.n.now
	}
	return !r.Answer || r.Asked < s.hostAnswered
}

// timeAnswer learns from how long an answer took. One that is too old to act on
// still holds this peer back if no other is much quicker, for then it is this peer
// or the whole network that is slow, and another host would be no help.
func (s *seeker) timeAnswer(r wire.Report) {
	n, took := s.n, s.n.now-r.Asked
	s.search.Answered(n.now, took)
	s.dialer.slack = s.search.Slack()
	if took > LagAfter && took <= LagAfter+s.search.Slack() && (r.Stance != wire.Seeking || election.Precedes(r.Claim, n.probes.report().Claim)) {
		s.search.Vouched(n.now)
	}
}

func (s *seeker) greet(hello *wire.Hello) {
	// The hello describes this copy, so an old host that wakes must not change it.
	s.upstream.close(wire.Goodbye{})
	hello.Mark = s.n.replica.history.Last()
}

func (s *seeker) onWelcome(d *dial, w *wire.Welcome) (role, error) { return follow(s.n, d, w) }

func (s *seeker) onRefusal(d *dial, goodbye wire.Goodbye, err error) {
	switch {
	case err != nil && s.n.roster.Find(uint64(d.host)) != nil: // a stranger cannot send a seat away
		s.n.leave(err)
	case goodbye.Address.IsValid():
		s.dialer.start(wire.Localize(goodbye.Address, d.address))
	default:
		s.dialer.stop(wire.Goodbye{})
	}
}
