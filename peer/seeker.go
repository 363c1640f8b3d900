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

const (
	// Where links stall, a few machines can all lose the host by chance. With fewer
	// than quorum to agree, a seeker that has just been heard waits fewWait more.
	quorum  = 4
	fewWait = 500 * time.Millisecond
	// hearsayFor is how long a new host may take to gather its class, and be believed meanwhile.
	hearsayFor = 2 * time.Second
)

// A seeker is a client whose host is silent. It looks for another, or becomes it.
type seeker struct {
	idle
	n        *node
	upstream *upstream
	dialer   dialer
	search   *election.Search
	count    *election.HeadCount
	line     []netip.AddrPort // the others who could host, in order of succession
	leads    []netip.AddrPort

	began   time.Duration
	looked  time.Duration // when advance last ran
	inTouch time.Duration // since when answers have come with no gap
	// hostAnswered is when the host that it is still attached to first answered.
	hostAnswered time.Duration
}

func newSeeker(n *node, u *upstream) *seeker {
	s := &seeker{n: n, upstream: u, dialer: dialer{n: n}, leads: []netip.AddrPort{u.address}, began: n.now, looked: n.now}
	var present []uint64
	earlier := 0
	for _, m := range n.roster.All() {
		if isHere(m) {
			present = append(present, m.Machine)
		}
		if Seat(m.Seat) == n.self {
			earlier = len(s.line)
		} else if !m.Guest && m.Presence != roster.Left {
			s.line = append(s.line, m.Address)
		}
	}
	s.search = election.NewSearch(n.now, len(s.line), earlier)
	s.count = election.NewHeadCount(uint64(n.machine), present)
	n.log.Info("seeking", "earlier", earlier)
	return s
}

func (s *seeker) handle(e link.Event) role {
	if goodbye := s.upstream.handle(e); goodbye != nil && s.upstream.namesHeir(*goodbye) {
		return inherit(s.n, s.stop(), goodbye.Pinned)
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
	// The host may come back by itself. If it has been sent a hello, it is about to drop the old link.
	if s.upstream.alive() && (!s.dialer.awaiting() || s.dialer.dial.host != s.upstream.host) {
		s.dialer.stop(wire.Goodbye{})
		s.upstream.thaw()
		return &follower{n: n, upstream: s.upstream}
	}
	if !s.dialer.awaiting() {
		s.upstream.thaw()
	}
	if n.now-s.looked > election.Recent {
		s.search.Restart(n.now) // this process was stopped or starved, and answers may be waiting
	}
	if s.looked = n.now; s.mayLead() {
		return newHost(n, s.stop())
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
	s.upstream.advance()
	return s
}

func (s *seeker) mayLead() bool {
	n := s.n
	if n.config.Guest || s.upstream.alive() || !s.search.MayLead(n.now) || !n.isolation.MayLead(n.now, s.search.Fresh()) {
		return false
	}
	return n.timeout == election.Silence || n.now-s.inTouch >= fewWait || s.count.Lost(n.now) >= quorum
}

// stop ends the search for a takeover, and returns the link to the old host.
func (s *seeker) stop() *upstream {
	s.dialer.stop(wire.Goodbye{})
	s.upstream.thaw()
	return s.upstream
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

func (s *seeker) onReport(from netip.AddrPort, r wire.Report) role {
	n := s.n
	if s.upstream.handsOver(r) {
		return inherit(n, s.stop(), r.Pinned)
	}
	s.upstream.volunteer.onReport(from, r)
	s.count.Add(n.now, r.Machine, r.Stance != wire.Seeking)
	if r.Answer && Machine(r.Machine) != n.machine {
		if n.now-n.isolation.LastHeard() > s.search.Fresh() {
			// The questions so far may have gone unanswered through a stall here.
			s.search.Restart(n.now)
			s.inTouch = n.now
			s.meet(from)
		}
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
		host := wire.Localize(r.Host, from)
		if s.heeds(host, r) {
			s.search.Vouched(n.now)
		}
		s.meet(from)
		s.meet(host)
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
	return s
}

// heeds reports that word of a living host, which this peer may never reach, is a
// reason to wait. It is not if most have lost that host, or if it serves few.
func (s *seeker) heeds(host netip.AddrPort, r wire.Report) bool {
	early := s.n.now-s.began < hearsayFor
	return early && host != s.upstream.address || !s.count.Majority(s.n.now) && (early || !r.Minority)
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
	s.upstream.frozen = true
	hello.Mark = s.n.replica.history.Last()
}

// onWelcome lets go of the old host, only now: until then a false alarm costs nothing.
func (s *seeker) onWelcome(d *dial, w *wire.Welcome) (role, error) {
	s.upstream.close(wire.Goodbye{})
	s.upstream.held = nil
	return follow(s.n, d, w)
}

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
