package peer

import (
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// maxHeirLoss is the most, in percent, that a machine may lose and still be made
// host for the sake of newcomers.
const maxHeirLoss = 25

// succession is how a host that serves its class gives the game to one of them: on
// leaving, at the referee's word, or because newcomers cannot reach it.
//
// The host tells its heir to take over, and goes on serving. Once the heir answers
// as a host, it steps down as it would for any better one. So a handover that fails
// at any point leaves a host, and nothing that it awarded meanwhile is lost.
type succession struct {
	n *node
	h *host

	heir     *roster.Member // nil unless a handover is under way
	pin      bool           // the heir is to stay, whatever its firewall
	nextWord time.Duration
	deadline time.Duration
}

// fit reports that a member could host now, as far as this host can tell.
func (s *succession) fit(m *roster.Member) bool { return !m.Guest && s.h.clients.listening(m) }

// choose returns the best of some candidates and the fit clients, or nil if there is none.
func (s *succession) choose(hindered func(*client) bool, candidates ...election.Candidate) *roster.Member {
	for _, m := range s.n.roster.All() {
		if s.fit(m) {
			claim := wire.Claim{Arrival: m.Arrival, Seat: m.Seat}
			candidates = append(candidates, election.Candidate{Claim: claim, Hindered: hindered(s.h.clients.byLink[m.Link])})
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	return s.n.roster.Find(election.Choose(candidates...).Seat)
}

// successor returns whom to leave the game to, or nil. Only what is known counts against a seat.
func (s *succession) successor() *roster.Member {
	if s.heir != nil {
		return s.heir // which has been told already, or is about to be
	}
	return s.choose(func(c *client) bool { return c.reach.Result == wire.Firewalled || s.h.clients.lossy(c.member) })
}

// better returns a seat that should host in this one's place, or nil. It must be
// proven to be so.
func (s *succession) better() *roster.Member {
	n := s.n
	if s.h.monitor.reach != wire.Firewalled || n.survey.pinned || n.survey.unsettled { // then the survey finds one that reaches most
		return nil
	}
	best := s.choose(func(c *client) bool {
		f := c.measured()
		return c.reach.Result != wire.Reachable || !f.Measured || f.Lossy || f.LossPercent > maxHeirLoss
	}, election.Candidate{Claim: wire.Claim{Seat: uint64(n.self)}, Hosting: true, Hindered: true})
	if best == n.me() {
		return nil
	}
	return best
}

// unreachable reports that newcomers cannot reach this host, and that it stays even so.
func (s *succession) unreachable() bool {
	return s.h.monitor.reach == wire.Firewalled && s.heir == nil && s.better() == nil
}

func (s *succession) begin(heir *roster.Member, pin bool) {
	n := s.n
	n.log.Info("handing over", "address", heir.Address, "chosen", pin)
	// The heir is told just after the next broadcast, so that it starts from the latest news.
	s.heir, s.pin, s.nextWord = heir, pin, max(n.now, s.h.broadcaster.quietUntil)+lingerFor
	s.deadline = s.nextWord + n.timeout + LagAfter
	n.wakeAt(s.nextWord)
}

func (s *succession) advance() {
	switch {
	case s.heir == nil:
		if heir := s.better(); heir != nil {
			s.begin(heir, false)
		}
	case s.n.now < s.deadline:
		s.tellHeir()
	default:
		s.heir = nil
	}
}

// tellHeir names the heir in a goodbye, and again and again in a probe, in case that is lost.
func (s *succession) tellHeir() {
	n := s.n
	if n.now >= s.nextWord {
		s.nextWord = n.now + TickEvery
		s.h.clients.drop(s.heir, wire.Goodbye{Cause: wire.Leaving, Heir: s.heir.Seat, Staying: true, Pinned: s.pin})
		word := n.probes.report(s.heir.Seat)
		word.Call, word.Pinned = wire.TakeOver, s.pin
		n.probes.send(word, s.heir.Address)
	}
	n.wakeAt(s.nextWord)
}
