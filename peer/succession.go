package peer

import (
	"cmp"
	"net/netip"
	"time"

	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

const (
	// offersFor is how long a host waits for a better offer than the first.
	offersFor = 300 * time.Millisecond
	// transferSlack, on top of the timeout for silence, is how long each half of a
	// transfer may take. After that the host carries on as if it had not begun.
	transferSlack = time.Second
	// maxHeirLoss is the most, in percent, that a machine may lose and still be
	// made host for the sake of newcomers.
	maxHeirLoss = 25
)

// succession decides when a host that stays in the game gives up hosting, and to whom.
//
// A transfer has two halves. The host tells its heir to take over, and goes on
// serving until it hears that the heir has. Then it sends its clients there, and
// steps down as it would for any better host. So a transfer that fails at any
// point leaves a host, and nothing that it awarded meanwhile is lost.
type succession struct {
	n *node
	h *host
	// pinned means that this host was picked by the referee, or as the only one
	// that most can reach. It does not give way just because of its firewall.
	pinned   bool
	transfer *transfer // nil unless one is under way

	best     *roster.Member // of those who have offered
	offer    int
	decideAt time.Duration
}

type transfer struct {
	heir     *roster.Member
	pin      bool
	nextWord time.Duration
	deadline time.Duration
	taken    netip.AddrPort // where the heir has been heard hosting
}

// fit reports that a member could host now, as far as this host can tell.
func (s *succession) fit(m *roster.Member) bool { return !m.Guest && s.h.clients.listening(m) }

// reachableHeir returns the earliest seat that newcomers can reach and whose link is good.
func (s *succession) reachableHeir() *roster.Member {
	for _, m := range s.n.roster.All() {
		if c := s.h.clients.byLink[m.Link]; s.fit(m) && c.reach.Result == wire.Reachable {
			if f := c.measured(); f.Measured && !f.Lossy && f.LossPercent <= maxHeirLoss {
				return m
			}
		}
	}
	return nil
}

// heir returns whom to leave the game to: the earliest seat, unless something is
// known against it and not against a later one.
func (s *succession) heir() (heir *roster.Member) {
	for _, m := range s.n.roster.All() {
		if c := s.h.clients.byLink[m.Link]; s.fit(m) {
			if c.reach.Result != wire.Firewalled && !c.lossy() {
				return m
			}
			heir = cmp.Or(heir, m)
		}
	}
	return heir
}

// unreachable reports that newcomers cannot reach this host, and that it stays even so.
func (s *succession) unreachable() bool {
	return s.h.monitor.reach == wire.Firewalled && s.transfer == nil && (s.pinned || s.reachableHeir() == nil)
}

// onOffer takes a volunteer's count of the machines that it could serve.
func (s *succession) onOffer(r wire.Report) {
	m := s.n.roster.Find(r.Claim.Seat)
	if m == nil || m.Guest {
		return
	}
	if s.best == nil {
		s.decideAt = s.n.now + offersFor
	}
	if s.best == nil || r.Offer > s.offer || r.Offer == s.offer && m.Arrival < s.best.Arrival {
		s.best, s.offer = m, r.Offer
	}
}

// decide gives way to the best offer, if this host serves a minority and that is more.
// Unless this host's link is what is at fault, the offer must be of a majority,
// and this host must have no hope of one: else two could pass the game back and forth.
func (s *succession) decide() {
	seats := s.n.roster
	served := seats.Voters(s.h.clients.wellServed)
	weak := 2*served <= seats.Voters(isHere)
	if !seats.Majority(served) && s.offer > served && (weak || seats.Majority(s.offer) && !seats.Majority(s.h.rivals.inReach())) {
		s.begin(s.best, !weak, "offer")
	}
	s.best = nil
}

func (s *succession) begin(heir *roster.Member, pin bool, why string) {
	n := s.n
	n.log.Info("handing over", "address", heir.Address, "why", why)
	// The heir is told just after the next broadcast, so that it starts from the latest news.
	first := max(n.now, s.h.broadcaster.quietUntil) + lingerFor
	s.transfer, s.best = &transfer{heir: heir, pin: pin, nextWord: first, deadline: first + n.timeout + transferSlack}, nil
	n.wakeAt(first)
}

func (s *succession) advance() {
	n, t := s.n, s.transfer
	switch {
	case t != nil && n.now >= t.deadline:
		s.transfer = nil
	case t != nil:
		s.tellHeir()
	case s.best != nil && n.now >= s.decideAt:
		s.decide()
	case s.h.monitor.reach == wire.Firewalled && !s.pinned:
		if heir := s.reachableHeir(); heir != nil {
			s.begin(heir, false, "firewall")
		}
	}
}

// tellHeir names the heir in a goodbye, and again
// and again in a probe, in case that is lost.
func (s *succession) tellHeir() {
	n, t := s.n, s.transfer
	if n.now >= t.nextWord {
		t.nextWord = n.now + TickEvery
		s.h.clients.drop(t.heir, wire.Goodbye{Cause: wire.Leaving, Heir: t.heir.Seat, Staying: true, Pinned: t.pin})
		word := n.probes.report()
		word.Heir, word.Pinned = t.heir.Seat, t.pin
		n.probes.send(word, t.heir.Address)
	}
	n.wakeAt(t.nextWord)
}

// onReport takes the place of rivals.onReport during a transfer.
func (s *succession) onReport(from netip.AddrPort, r wire.Report) {
	n, t := s.n, s.transfer
	if r.Claim.Seat != t.heir.Seat || r.Stance != wire.Hosting {
		return
	}
	if !t.taken.IsValid() {
		t.taken, t.deadline = from, n.now+n.timeout+transferSlack
		s.h.stepDown(n.roster, wire.Goodbye{Cause: wire.Moved, Address: from})
	}
	s.h.rivals.yield(from, r.Claim)
}

// movedTo returns the address of an heir that has taken over, if one has.
func (s *succession) movedTo() netip.AddrPort {
	if s.transfer == nil {
		return netip.AddrPort{}
	}
	return s.transfer.taken
}
