package peer

import (
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/quality"
	"maze/peer/internal/wire"
)

const (
	// maxLeads bounds the addresses that are asked every time, beside the lost host's:
	// hosts, and those who have been worth waiting for.
	maxLeads = 4
	// Where links stall, fewer than this many machines can all lose the host by chance.
	fewMachines = 4
)

// A seeker is a client whose host is silent. It looks for another, or becomes it.
type seeker struct {
	idle
	n        *node
	upstream *upstream
	dialer   dialer
	search   *election.Search
	line     []netip.AddrPort // the others who could host, in order of succession
	leads    []netip.AddrPort
	place    int

	began     time.Duration
	settledAt time.Duration // when it last knew of a host that serves most machines
	called    bool          // by a host
	hearsay   bool          // is all that holds it back: word that the lost host lives
	// hostAnswered is when the host that it is still attached to first answered.
	hostAnswered time.Duration
}

func newSeeker(n *node, u *upstream) *seeker {
	s := &seeker{n: n, upstream: u, dialer: dialer{n: n}, began: n.now}
	if !u.unsettled {
		s.settledAt = n.now
	}
	var here []bool
	for _, m := range n.roster.All() {
		if Seat(m.Seat) == n.self {
			s.place = len(s.line)
		} else if m.CouldHost() && Seat(m.Seat) != u.host {
			s.line, here = append(s.line, m.Address), append(here, isHere(m))
		}
	}
	s.search = election.NewSearch(n.now, here, s.conditions())
	n.log.Info("seeking", "earlier", s.place)
	return s
}

func (s *seeker) conditions() election.Conditions {
	c := s.n.conditions()
	c.Place = s.place
	return c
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
		host := wire.Localize(goodbye.Address, s.upstream.address)
		s.waitFor(host, s.conditions().ForHost())
		s.dialer.start(host)
	}
}

func (s *seeker) waitFor(address netip.AddrPort, wait time.Duration) {
	s.meet(address)
	s.hearsay = false
	s.search.Hold(s.n.now + wait)
}

func (s *seeker) advance() role {
	n, c := s.n, s.conditions()
	// The host may come back by itself. If it has been sent a hello, it is about to drop the old link.
	if s.upstream.alive() && (!s.dialer.awaiting() || s.dialer.dial.host != s.upstream.host) {
		return &follower{n: n, upstream: s.stop()}
	}
	if !s.dialer.awaiting() {
		s.upstream.thaw()
	}
	if n.survey.advanceClient(n.now-s.settledAt >= c.Stretch(c.ForHost())) {
		return inherit(n, s.stop(), true)
	}
	s.ask(c)
	if s.mayLead(c) {
		return newHost(n, s.stop())
	}
	s.dialer.advance()
	n.wakeAt(s.search.Due())
	n.tick()
	s.upstream.sender.advance()
	return s
}

func (s *seeker) ask(c election.Conditions) {
	if s.hearsay && s.mostHaveLost() {
		s.hearsay = false
		s.search.Release()
	}
	seats, due := s.search.Ask(s.n.now, c)
	if !due {
		return
	}
	asked := append(slices.Clone(s.leads), s.upstream.address)
	for _, i := range seats {
		if !slices.Contains(s.leads, s.line[i]) {
			asked = append(asked, s.line[i])
		}
	}
	s.n.probes.ask(asked...)
}

// mayLead reports that nobody has a host, and that nobody earlier is there.
func (s *seeker) mayLead(c election.Conditions) bool {
	n := s.n
	switch {
	case n.config.Guest || s.upstream.alive():
		return false
	case n.isolation.Alone(n.now):
		return s.search.Unopposed(c)
	case !s.search.Heard(n.now):
		return false
	case n.timeout > election.Silence && s.lost() < fewMachines:
		return s.search.Proven(c, election.Silence)
	case s.place == 0 && s.mostHaveLost(): // it has nobody's slow answer to wait for
		return true
	}
	return s.search.Proven(c, 0)
}

// lost counts this machine, and those that have just said that they have no host.
func (s *seeker) lost() int {
	n := s.n
	since := n.now - s.conditions().Stretch(n.timeout)
	return n.survey.count(func(row *election.Row) bool { return row.Stance == wire.Seeking && row.Heard > since }, nil)
}

func (s *seeker) mostHaveLost() bool { return s.n.roster.Majority(s.lost()) }

// stop ends the search, and returns the link to the old host.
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
	if address != s.upstream.address && !slices.Contains(s.leads, address) {
		s.leads = keepLast(s.leads, address, maxLeads)
	}
}

func (s *seeker) onReport(from netip.AddrPort, r wire.Report) role {
	n, c := s.n, s.conditions()
	if s.upstream.handsOver(r) {
		return inherit(n, s.stop(), r.Pinned)
	}
	if n.isolation.Verdict != election.InTouch {
		s.meet(from) // a peer that thinks itself alone may only have old addresses
	}
	if r.Answer && Machine(r.Machine) != n.machine {
		s.witness(r.Asked)
	}
	if r.Answer && r.Stance != wire.Seeking && !r.Unsettled {
		s.settledAt = n.now
	}
	host, own := wire.Localize(r.Host, from), election.CandidateOf(n.probes.report(0))
	switch {
	case r.Stance == wire.Hosting:
		s.onHost(from, r, c)
	case r.Stance == wire.Folded:
		s.waitFor(host, c.ForHost())
		s.dialer.start(host)
	case r.Stance == wire.Following:
		s.meet(host)
		if s.heeds(host, r) {
			only := s.hearsay || !s.search.Held(n.now, c)
			s.waitFor(from, c.ForHost())
			s.hearsay = only && host == s.upstream.address
		}
	// Only answers count, since the sender of a question may be deaf.
	case r.Answer && election.Choose(own, election.CandidateOf(r)) != own:
		s.waitFor(from, c.ForEarlierSeat())
	case r.Answer && s.search.Proven(c, 0):
		n.hurry()
	}
	return s
}

// witness records that another machine has heard what this peer sent at a given time.
func (s *seeker) witness(sent time.Duration) {
	s.search.Witness(sent, s.conditions())
	s.n.isolation.Heard(s.n.now)
}

// onHost takes a host's word. A question shows that it is there, and that its firewall
// now lets this peer in. Only an answer shows that it can hear, so only the first
// question of a new host is waited for.
func (s *seeker) onHost(from netip.AddrPort, r wire.Report, c election.Conditions) {
	s.meet(from)
	if r.Answer || !s.called && from != s.upstream.address {
		s.called, s.leads = true, nil // the others need no asking while there is a host
		s.waitFor(from, c.ForHost())
	}
	if r.Call != wire.Wait && !s.mayCatchUp(from, r, c) && !s.isStopgap(from, r) {
		s.dialer.turnTo(from, r.Claim, r.Answer || r.Call == wire.Come)
	}
}

// isStopgap reports that a host serves few, while the lost one served most and may only have stalled.
func (s *seeker) isStopgap(host netip.AddrPort, r wire.Report) bool {
	mayReturn := !s.upstream.unsettled && s.n.now-s.upstream.heard < quality.ScanTimeout
	return mayReturn && host != s.upstream.address && r.Unsettled && r.Call != wire.Come
}

// heeds reports that word of a living host, which this peer may never reach, is a
// reason to wait. It is not if most have lost that host, or if it serves few.
func (s *seeker) heeds(host netip.AddrPort, r wire.Report) bool {
	early := s.n.now-s.began < s.conditions().Stretch(election.Patience)
	return early && host != s.upstream.address || (early || !r.Unsettled) && !s.mostHaveLost()
}

// mayCatchUp reports that a host's word is no reason yet to dial it, because this
// peer has a link to it that may only be slow. A handshake would add to the load
// that slows it. The link has had its chance once answers have outrun it for a while.
func (s *seeker) mayCatchUp(host netip.AddrPort, r wire.Report, c election.Conditions) bool {
	if s.upstream.link == 0 || s.upstream.address != host {
		return false
	}
	if r.Answer && s.hostAnswered == 0 {
		s.hostAnswered = s.n.now
	}
	return !r.Answer || r.Asked < c.Stretch(s.hostAnswered+c.ForCrowd())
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
