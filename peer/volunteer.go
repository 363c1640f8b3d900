package peer

import (
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

const (
	// deputies is how many machines, of those next in line, keep watch on a host.
	deputies = 4

	lookEvery = 250 * time.Millisecond
	turnLasts = 4 * lookEvery // enough to scout, and then to begin a survey

	// An offer is repeated, since the host that needs it hears little.
	offerEvery = 60 * time.Millisecond
	offerFor   = time.Second
	// The pause between surveys doubles for as long as the trouble lasts.
	firstSurveyPause = 500 * time.Millisecond
	maxSurveyPause   = 8 * time.Second

	// outsiderFor is how long a machine that the host lacks counts as being about.
	outsiderFor = 3 * time.Second
	knockEvery  = time.Second
)

// A volunteer is the part of a client that offers to replace a host in trouble:
// one whose link is lossy, or that serves a minority. It counts the machines that
// it could serve itself, and the host decides.
type volunteer struct {
	n         *node
	upstream  *upstream
	outsiders []outsider

	survey   *election.Survey // nil between surveys
	surveyed []netip.AddrPort
	scouted  bool
	nextLook time.Duration
	pause    time.Duration

	offer                 int // machines
	nextOffer, offerUntil time.Duration
	nextKnock             time.Duration
}

type outsider struct {
	address netip.AddrPort
	heard   time.Duration
}

// line returns the first member on each of the machines next in line, up to a limit.
func (v *volunteer) line(limit int) []*roster.Member {
	host := v.n.roster.Find(uint64(v.upstream.host))
	return v.n.roster.Machines(limit, func(m *roster.Member) bool {
		return host != nil && m.Machine != host.Machine && !m.Guest && m.Presence == roster.Here
	})
}

func (v *volunteer) deputies() []*roster.Member { return v.line(deputies) }

func (v *volunteer) isDeputy() bool { return slices.Contains(v.deputies(), v.n.me()) }

// hasTurn reports that this machine may survey as the deputies do, since the host
// serves few and none of them may be the one that reaches most. The rest of the line
// takes turns, as many at a time, because a survey by everyone would swamp the network.
func (v *volunteer) hasTurn() bool {
	if v.n.mostAreServed() {
		return false
	}
	line := v.line(wire.MaxSeats)
	place, turns := slices.Index(line, v.n.me()), (len(line)-1)/deputies
	return place >= deputies && int(v.n.gameTime()/turnLasts)%turns == place/deputies-1
}

func (v *volunteer) onReport(from netip.AddrPort, r wire.Report) {
	n := v.n
	if Machine(r.Machine) == n.machine {
		return
	}
	if v.survey != nil && r.Answer {
		v.survey.Answered(r.Machine, r.Asked)
	}
	if m := n.roster.Find(r.Claim.Seat); m == nil || m.Presence != roster.Here {
		v.outsiders = slices.DeleteFunc(v.outsiders, func(o outsider) bool { return o.address.Addr() == from.Addr() })
		v.outsiders = keepLast(v.outsiders, outsider{from, n.now}, election.MaxSurveyed)
	}
}

func (v *volunteer) advance() {
	n := v.n
	v.outsiders = slices.DeleteFunc(v.outsiders, func(o outsider) bool { return n.now-o.heard > outsiderFor })
	lossy := n.meter.Lossy()
	if lossy && n.now >= v.nextKnock { // so that this machine's firewall lets their surveys in
		v.nextKnock = n.now + knockEvery
		n.probes.ask(addressesOf(v.deputies())...)
	}
	switch {
	case v.survey != nil:
		v.runSurvey()
	case n.now < v.offerUntil:
		v.repeatOffer()
	case n.now < v.nextLook:
	case !lossy && n.mostAreServed() || !v.isDeputy() && !v.hasTurn():
		v.pause, v.nextLook = 0, n.now+lookEvery
	case !v.scouted:
		v.scout()
	case lossy || len(v.outsiders) > 0:
		v.startSurvey()
	default:
		v.rest()
	}
}

// scout asks once after the machines that the host lacks. Those that follow
// another host would otherwise never be heard here.
func (v *volunteer) scout() {
	n := v.n
	n.probes.ask(addressesOf(n.roster.Machines(election.MaxSurveyed, func(m *roster.Member) bool {
		return m.Presence == roster.Silent && !m.Guest && n.gameTime()-m.Since < longAway
	}))...)
	v.scouted, v.nextLook = true, n.now+lookEvery
}

// rest puts off the next look, until a pause after any offer.
func (v *volunteer) rest() {
	v.pause = min(max(2*v.pause, firstSurveyPause), maxSurveyPause)
	v.scouted, v.nextLook = false, max(v.n.now, v.offerUntil)+v.pause
}

func (v *volunteer) startSurvey() {
	n := v.n
	// Those long gone are left out: see election's hurryFor for what dead addresses cost.
	v.surveyed = addressesOf(n.roster.Machines(election.MaxSurveyed, func(m *roster.Member) bool {
		about := isHere(m) || m.Presence == roster.Silent && n.gameTime()-m.Since < outsiderFor
		return about && !m.Guest && Machine(m.Machine) != n.machine
	}))
	for _, o := range v.outsiders {
		if len(v.surveyed) < election.MaxSurveyed && !slices.Contains(v.surveyed, o.address) {
			v.surveyed = append(v.surveyed, o.address)
		}
	}
	v.survey = election.NewSurvey(n.now)
	v.runSurvey()
}

func (v *volunteer) runSurvey() {
	n := v.n
	if v.survey.Ask(n.now) {
		n.probes.ask(v.surveyed...)
	}
	machines, over := v.survey.Result(n.now)
	if !over {
		n.wakeAt(v.survey.Due())
		return
	}
	if v.survey, v.offer = nil, machines; machines > 1 {
		v.offerUntil = n.now + offerFor
		v.repeatOffer()
	}
	v.rest()
}

func (v *volunteer) repeatOffer() {
	n := v.n
	if n.now >= v.nextOffer {
		v.nextOffer = n.now + offerEvery
		offer := n.probes.report()
		offer.Offer = v.offer
		n.probes.send(offer, v.upstream.address)
	}
	n.wakeAt(v.nextOffer)
}

func isHere(m *roster.Member) bool { return m.Presence == roster.Here }

func addressesOf(members []*roster.Member) []netip.AddrPort {
	addresses := make([]netip.AddrPort, len(members))
	for i, m := range members {
		addresses[i] = m.Address
	}
	return addresses
}
