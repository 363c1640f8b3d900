package peer

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

const (
	// A host asks each absent seat every askEvery, but only asksPerTick of
	// them at a time: see election's hurryFor for what dead addresses cost.
	askEvery    = 250 * time.Millisecond
	asksPerTick = 2
	// Seats that have been away for longAway are asked one time in rarely.
	longAway = 2 * time.Minute
	rarely   = 8

	// inviteAfter gives two hosts time to settle a partition between themselves.
	inviteAfter = 1500 * time.Millisecond

	maxRefusals = 64
)

// rivals is a host's search for the far side of a partition, and for its host.
type rivals struct {
	n         *node
	h         *host
	next      int // index into the roster
	passes    int
	nextPass  time.Duration
	refusedBy []uint64 // games that would not take this one in
	// yieldFrom is when an heir's class has had time to come over. Before that it counts
	// too few machines, and would lose to the very rival that it was chosen to take in.
	yieldFrom time.Duration

	inviteAt time.Duration // see invitation; zero while there is no cause
	offer    int
}

func (r *rivals) absent(m *roster.Member) bool {
	return Seat(m.Seat) != r.n.self && m.Presence != roster.Left && !r.h.clients.listening(m)
}

// askEveryone asks all absent seats at once who their host is. That tells them
// of this one, and opens this machine's firewall to them.
func (r *rivals) askEveryone() {
	var addresses []netip.AddrPort
	for _, m := range r.n.roster.All() {
		if r.absent(m) {
			addresses = append(addresses, m.Address)
		}
	}
	r.n.probes.ask(addresses...)
}

// askAbsent asks the next few absent seats, in turn.
func (r *rivals) askAbsent() {
	n, members := r.n, r.n.roster.All()
	if r.next >= len(members) {
		if n.now < r.nextPass {
			return
		}
		r.next, r.nextPass = 0, n.now+askEvery
		r.passes++
		r.offer = r.invitation()
	}
	for asks := 0; asks < asksPerTick && r.next < len(members); r.next++ {
		m := members[r.next]
		if !r.absent(m) {
			m.Answers = 0
		} else if m.Presence == roster.Here || n.gameTime()-m.Since < longAway || r.passes%rarely == 0 {
			question := n.probes.report()
			question.Offer = r.offer
			n.probes.send(question, m.Address)
			m.Answers.Asked()
			asks++
		}
	}
}

// inReach counts the machines that this host serves well, or that mostly answer it.
func (r *rivals) inReach() int {
	return r.n.roster.Voters(func(m *roster.Member) bool { return r.h.clients.wellServed(m) || m.Answers.Mostly() })
}

// invitation returns how many machines this host could serve, if that is a majority
// and it has for a while served a minority. The rest then follow a host that it
// cannot reach, and so cannot merge with: they have to come one by one.
func (r *rivals) invitation() (machines int) {
	n := r.n
	if !n.mostAreServed() {
		machines = r.inReach()
	}
	if machines == 0 || !n.roster.Majority(machines) {
		r.inviteAt = 0
		return 0
	}
	if r.inviteAt = cmp.Or(r.inviteAt, n.now+inviteAfter); n.now < r.inviteAt {
		return 0
	}
	return machines
}

func (r *rivals) onReport(from netip.AddrPort, report wire.Report) {
	m := r.n.roster.Find(report.Claim.Seat)
	if m != nil && report.Answer {
		m.Answers.Answered()
	}
	host := wire.Localize(report.Host, from)
	switch report.Stance {
	case wire.Hosting:
		r.yield(from, report.Claim)
	case wire.Following:
		if m == nil || !r.h.clients.listening(m) {
			r.n.probes.ask(host)
		}
	case wire.Folded:
		r.yield(host, report.Claim)
	default:
	}
}

// yield offers to step down for a better host. This peer goes on hosting until
// it is welcomed, so an offer that comes to nothing costs its clients nothing.
func (r *rivals) yield(to netip.AddrPort, rival wire.Claim) {
	if r.n.now < r.yieldFrom || !election.Beats(rival, r.n.probes.report().Claim) || slices.Contains(r.refusedBy, rival.Game) {
		return
	}
	dialer := &r.h.dialer
	if d := dialer.dial; d != nil && election.Beats(rival, d.rival) {
		dialer.start(to)
	}
	dialer.startHeard(to, true)
	if d := dialer.dial; d.address == to && d.link == 0 {
		d.rival = rival
	}
}
