package peer

import (
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

const (
	// maxLeads bounds the addresses, beside the first few seats', that are asked every
	// time: hosts, and those who have been worth waiting for.
	maxLeads = 4
	// cableEvery spaces out the system calls that tell whether the link is down.
	cableEvery = 250 * time.Millisecond
)

// seeking is a client's search for a host.
type seeking struct {
	*election.Search
	line   []netip.AddrPort // the others who could host, in order of succession
	leads  []netip.AddrPort
	looked time.Duration // when seek last ran
	// hostAnswered is when the host that it is still attached to first answered.
	hostAnswered time.Duration
}

// cable is the last answer to whether this machine's own link is down.
type cable struct {
	unplugged bool
	staleAt   time.Duration
	toward    netip.Addr // another machine in the game
}

func (n *node) startSeeking() {
	if n.seeking != nil {
		return
	}
	s := &seeking{leads: []netip.AddrPort{n.following.address}, looked: n.now}
	earlier := 0
	for _, m := range n.roster.members {
		if Seat(m.Seat) == n.self {
			earlier = len(s.line)
		} else if !m.Guest && !m.is(Left) {
			s.line = append(s.line, m.Address)
		}
	}
	s.Search = election.NewSearch(n.now, len(s.line), earlier)
	n.seeking = s
	n.log.Info("seeking", "earlier", earlier)
}

// seek is the election's share of advance.
func (n *node) seek() {
	f := n.following
	if silentAt := f.heard + election.Silence; f.link != 0 && n.now < silentAt {
		n.seeking = nil // the host may have come back by itself
		n.stopDialling(wire.Goodbye{})
		n.wakeAt(silentAt)
		return
	}
	n.startSeeking()
	s := n.seeking
	if n.now-s.looked > election.Recent {
		s.Restart(n.now) // this process was stopped or starved, and answers may be waiting
	}
	s.looked = n.now
	if !n.config.Guest && s.MayLead(n.now) && n.company.MayLead(n.now, n.verdict) {
		n.takeOver()
		return
	}
	if seats, due := s.Ask(n.now); due {
		question := n.report().Seal(n.charter.Secret)
		for _, address := range s.leads {
			n.network.SendProbe(address, question)
		}
		for _, i := range seats {
			if !slices.Contains(s.leads, s.line[i]) {
				n.network.SendProbe(s.line[i], question)
			}
		}
	}
	n.wakeAt(s.Due(n.now))
}

func (s *seeking) addLead(address netip.AddrPort) {
	if !slices.Contains(s.leads, address) {
		s.leads = keepLast(s.leads, address, maxLeads)
	}
}

// onSeekerReport takes in what a seeker hears from another seat.
func (n *node) onSeekerReport(from netip.AddrPort, r wire.Report) {
	s := n.seeking
	switch r.Stance {
	case wire.Hosting:
		// A question shows that a host is there, and that its firewall now lets
		// this peer in. Only an answer shows that it can hear.
		if s.addLead(from); r.Answer {
			s.Vouched(n.now)
		} else {
			s.HostCalled(n.now)
		}
		if !n.mayCatchUp(from, r) {
			n.dialHost(from, r.Answer)
		}
	case wire.Following:
		s.Vouched(n.now)
		s.addLead(from)
		s.addLead(localize(r.Host, from))
	case wire.Folded:
		s.Vouched(n.now)
		n.dial(localize(r.Host, from))
	default:
		// A peer that thinks itself alone may only have old addresses.
		if n.verdict != election.Accompanied {
			s.addLead(from)
		}
		if r.Answer && n.precedes(r.Claim) {
			s.EarlierAnswered(n.now)
			s.addLead(from)
		}
	}
}

// mayCatchUp reports that a host's word is no reason yet to dial it, because this
// peer has a link to it that may only be slow. A handshake would add to the load
// that slows it. The link has had its chance once two round trips have outrun it.
func (n *node) mayCatchUp(host netip.AddrPort, r wire.Report) bool {
	s, f := n.seeking, n.following
	if f.link == 0 || f.address != host {
		return false
	}
	if r.Answer && s.hostAnswered == 0 {
		s.hostAnswered = n.now
	}
	return !r.Answer || r.Asked < s.hostAnswered
}

// timeAnswer learns from how long an answer took. One that is too old to act on
// still holds this peer back if no other is much quicker, for then it is this peer
// or the whole network that is slow, and another host would be no help.
func (n *node) timeAnswer(r wire.Report) {
	s, took := n.seeking, n.now-r.Asked
	s.Answered(n.now, took)
	if n.outdated(r) && took <= LagAfter+s.Slack() && (r.Stance != wire.Seeking || n.precedes(r.Claim)) {
		s.Vouched(n.now)
	}
}

// precedes reports that another seeker could host, and is ahead of this one in the succession.
// Each goes by the number that it holds for itself, so two never defer to each other.
func (n *node) precedes(other wire.Claim) bool {
	mine, couldHost := n.claim(), other.Machines > 0
	other.Machines = mine.Machines
	return couldHost && election.Beats(other, mine)
}

// judgeCompany decides whether this peer is alone.
func (n *node) judgeCompany() {
	before := n.verdict
	n.verdict = n.company.Judge(n.now, n.otherMachines, n.unplugged)
	if before == n.verdict {
		return
	}
	n.log.Info("company", "verdict", n.verdict)
	if n.seeking != nil && n.verdict == election.Accompanied {
		n.seeking.Restart(n.now)
	}
}

func (n *node) otherMachines() int {
	return n.roster.machines(func(m *member) bool {
		other := m.is(Here) && Machine(m.Machine) != n.machine
		if other {
			n.cable.toward = m.Address.Addr()
		}
		return other
	})
}

func (n *node) unplugged() bool {
	if c := &n.cable; n.now >= c.staleAt {
		c.unplugged, c.staleAt = n.network.Unplugged(c.toward), n.now+cableEvery
	}
	return n.cable.unplugged
}
