package peer

import (
	"fmt"
	"net/netip"

	"maze/peer/internal/link"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// A prober sends and answers the plain datagrams that travel outside any connection.
type prober struct{ n *node }

// report returns where this peer stands, as a question to one seat, or with zero to any.
func (p prober) report(to uint64) wire.Report {
	n := p.n
	r := wire.Report{Asked: n.now, Machine: uint64(n.machine), Unsettled: n.survey.unsettled}
	r.Claim = wire.Claim{Arrival: n.me().Arrival, Game: n.replica.info.ID, Seat: uint64(n.self)}
	if !n.config.Guest {
		r.Claim.Machines = 1
		n.survey.claim(&r.Claim)
		r.Firewalled = r.Claim.Promised && n.view.link(n.me()).Reach == wire.Firewalled
	}
	n.role.stance(&r, to)
	return r
}

// ask sends "who is your host?" to seats of this game.
func (p prober) ask(addresses ...netip.AddrPort) {
	if len(addresses) > 0 {
		p.send(p.report(0), addresses...)
	}
}

func (p prober) send(r wire.Report, addresses ...netip.AddrPort) {
	sealed := r.Seal(p.n.replica.info.Secret)
	for _, address := range addresses {
		p.n.network.SendProbe(address, sealed)
	}
}

// testReach pings a member as a newcomer would. The answer bears its seat.
func (p prober) testReach(m *roster.Member) {
	p.n.network.SendProbeFromNewPort(m.Address, wire.Ping{Number: m.Seat}.Encode())
}

func (p prober) answer(to netip.AddrPort, question, r wire.Report, secret []byte) {
	if !question.Answer {
		r.Answer, r.Asked, r.Round = true, question.Asked, question.Round
		p.n.network.SendProbe(to, r.Seal(secret))
	}
}

// foldSecret seals reports between games that share no secret. It is no secret,
// and only keeps apart those that plainly differ: a passcode is proved when they connect.
func (p prober) foldSecret() []byte {
	c := &p.n.config
	return fmt.Appendf(nil, "fold %q %d %t", c.Protocol, c.Version, c.Passcode != "")
}

func (p prober) handle(e link.Event) {
	n := p.n
	if ping, ok := wire.DecodePing(e.Data); ok && ping.Answer {
		n.role.onPong(e.From, ping.Number)
	} else if ok {
		n.network.SendProbe(e.From, wire.Ping{Answer: true, Number: ping.Number, Version: uint64(n.config.Version)}.Encode())
	} else if n.seated() && !n.leaving {
		p.open(e.From, e.Data)
	}
}

// open takes a report from this game, from one that it may fold with, or from
// one that has been folded into it.
func (p prober) open(from netip.AddrPort, data []byte) {
	n := p.n
	if r, ok := wire.OpenReport(data, n.replica.info.Secret); ok && Seat(r.Claim.Seat) != n.self {
		if r.Answer && r.Asked <= n.now {
			n.survey.table.Time(n.now, n.now-r.Asked)
		}
		if !p.outdated(r) {
			n.survey.table.Add(n.now, from, r)
			p.answer(from, r, p.report(r.Claim.Seat), n.replica.info.Secret)
			n.become(n.role.onReport(from, r))
		}
		return
	}
	if h, hosting := n.role.(*host); hosting && n.replica.info.Fold && h.succession.heir == nil {
		if r, ok := wire.OpenReport(data, p.foldSecret()); ok && r.Stance == wire.Hosting && r.Claim.Game != n.replica.info.ID && !p.outdated(r) {
			p.answer(from, r, p.report(0), p.foldSecret())
			h.yield(from, r.Claim)
		}
	}
	for _, secret := range n.replica.former {
		if r, ok := wire.OpenReport(data, secret); ok {
			if mine := p.report(0); mine.Stance != wire.Seeking {
				mine.Stance = wire.Folded
				p.answer(from, r, mine, secret)
			}
		}
	}
}

// outdated reports an answer to a question from too long ago, such as waits for
// a process that was paused. Where most answers are that slow, it is this peer or the
// whole network that is, and another host would be no help.
func (p prober) outdated(r wire.Report) bool {
	return r.Answer && (r.Asked > p.n.now || p.n.now-r.Asked > LagAfter+p.n.conditions().Slack)
}
