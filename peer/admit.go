package peer

import (
	"net/netip"
	"slices"
	"sync"

	"maze/peer/internal/admission"
	"maze/peer/internal/election"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// maxMerged bounds the digests that a host remembers. To forget one costs a request.
const maxMerged = 64

// An admitter gives seats to the connections that package admission has vetted.
//
// A peer that changes hosts hands over its roster and game, for the new host to
// merge. Those of a whole class are mostly the same to the byte, and to merge one
// twice changes nothing. So a hello holds only a digest, and the host asks for
// the handovers that it has not seen.
type admitter struct {
	n      *node
	h      *host
	merged []wire.Digest
}

// ours reports that a connection already has a seat in this game, or hosts
// another which this one may take in.
func (a *admitter) ours(p *admission.Pending) bool {
	info, hello := &a.n.replica.info, p.Hello
	return admission.GameSecret.Check(hello.Secret, info.Secret, p.Binding) ||
		hello.Claim != nil && hello.Fold && info.Fold && (hello.Passcode != nil) == (a.n.config.Passcode != "")
}

// lacksHandover reports that a connection offers something that this host may lack.
func (a *admitter) lacksHandover(p *admission.Pending) bool {
	offer := p.Hello.Handover
	return offer != 0 && p.Handover == nil && !slices.Contains(a.merged, offer) && a.ours(p)
}

func (a *admitter) askForHandovers() {
	for _, p := range a.n.pending.All() {
		if p.Vetted && a.lacksHandover(p) {
			a.n.pending.Ask(p)
		}
	}
}

func (a *admitter) ready(p *admission.Pending) bool { return p.Vetted && !a.lacksHandover(p) }

// urgent reports that seats which have come over to a new host are not to wait for the next
// broadcast, since a link may stall meanwhile. A crowd comes in batches, all but its last.
func (a *admitter) urgent() bool {
	back := 0
	for _, p := range a.n.pending.All() {
		if m := a.n.roster.Find(p.Seat); a.ready(p) && p.Hello.Claim == nil && m != nil && m.Presence == roster.Here && m.Link == 0 {
			back++
		}
	}
	cs := &a.h.clients
	return back > 0 && (cs.present < crowd || 1+len(cs.byLink)+back >= cs.present)
}

// recounting reports that a host which offers to step down must wait while this
// one counts its machines afresh. A laptop's clock stops while it sleeps, so on
// waking it believes that it has just heard a whole class, which is long gone.
func (a *admitter) recounting(p *admission.Pending) bool {
	if p.Hello.Claim == nil {
		return false
	}
	return election.Beats(a.n.probes.report(0).Claim, *p.Hello.Claim) && !election.Beats(a.h.claim(p.Since), *p.Hello.Claim)
}

// admitReady gives a seat to each connection that may have one.
func (a *admitter) admitReady() (admitted []*admission.Pending) {
	n := a.n
	for _, p := range n.pending.All() {
		if !a.ready(p) || a.recounting(p) {
			continue
		}
		if goodbye := a.admit(p); goodbye != nil {
			n.log.Info("refused", "address", p.Address, "cause", goodbye.Cause, "reason", goodbye.Reason)
			n.pending.Refuse(p, *goodbye)
			continue
		}
		n.log.Info("admitted", "seat", p.Seat, "address", p.Address)
		n.pending.Remove(p)
		admitted = append(admitted, p)
	}
	return admitted
}

// admit seats a connection, or returns the goodbye that refuses it.
func (a *admitter) admit(p *admission.Pending) *wire.Goodbye {
	n, hello := a.n, p.Hello
	known, ours := n.roster.Find(p.Seat), a.ours(p)
	switch {
	case Seat(p.Seat) == n.self:
		return &wire.Goodbye{Cause: wire.Replaced}
	// The host that would stay has the last word, on its count as it is now. So
	// neither host relies on a count that the other stated some time ago.
	case hello.Claim != nil && (!ours || !election.Beats(n.probes.report(0).Claim, *hello.Claim)):
		return &wire.Goodbye{Cause: wire.Outranked}
	case known == nil && !n.roster.HasRoom():
		return &wire.Goodbye{Cause: wire.NoSeat}
	}
	applicant := Applicant{
		Seat: Seat(p.Seat), Machine: Machine(hello.Machine), Greeting: hello.Greeting,
		Migrating: ours || known != nil && known.Run == hello.Run,
	}
	if refusal := askGatekeeper(n.game, applicant); refusal != nil {
		return new(refusal.goodbye())
	}
	// The roster comes first, so that a folded game's seats keep their order.
	if p.Handover != nil && !a.merge(applicant, p.Address, p.Handover, p.Digest) {
		return &wire.Goodbye{}
	}
	m := n.roster.Find(p.Seat)
	if m == nil {
		m = n.roster.Enrol(wire.Member{Seat: p.Seat})
	}
	if m == nil {
		return &wire.Goodbye{Cause: wire.NoSeat}
	}
	a.h.clients.attach(m, p, applicant)
	if hello.Claim != nil {
		n.survey.knockNow()
	}
	return nil
}

func askGatekeeper(game Game, a Applicant) *Refusal {
	if keeper, ok := game.(Gatekeeper); ok {
		return keeper.Admit(a)
	}
	return nil
}

// merge takes in a handover, unless the game cannot read it.
func (a *admitter) merge(from Applicant, address netip.AddrPort, handover *wire.Handover, digest wire.Digest) (ok bool) {
	n := a.n
	var err error
	if merger, ok := n.game.(HandoverMerger); ok {
		err = merger.MergeHandover(from, handover.Saved)
	} else {
		err = n.game.Merge(handover.Saved, false)
	}
	if err != nil {
		n.log.Warn("bad handover", "address", address, "error", err)
		return false
	}
	n.roster.Merge(handover.Members, address, n.now, n.gameTime())
	if from.Migrating { // the game may have ignored the rest
		a.merged = keepLast(a.merged, digest, maxMerged)
	}
	n.hurry()
	return true
}

// welcome sends the game to those just admitted: the updates that each has
// missed, or failing that the whole of it.
func (a *admitter) welcome(admitted []*admission.Pending) {
	if len(admitted) == 0 {
		return
	}
	n, r := a.n, &a.n.replica
	members, whole := n.roster.Lines(), sync.OnceValue(func() []byte { return n.game.Save(true) })
	for _, p := range admitted {
		c := a.h.clients.byLink[p.Link]
		if c == nil {
			continue
		}
		w := wire.Welcome{
			Game: r.info, Reign: uint64(r.reign), Now: n.gameTime(), Held: n.now - p.Since, Sequence: a.h.broadcaster.sequence,
			Timeout: n.timeout, Members: members, Mark: r.history.Last(), Passcode: admission.HostPasscode.Make([]byte(n.config.Passcode), p.Binding),
		}
		if p.Hello.Carried {
			w.Members = []wire.Member{c.member.Member}
		} else {
			w.Missed, w.Resume = r.history.Since(p.Hello.Mark)
			if !w.Resume {
				w.Saved = whole()
			}
		}
		if !a.h.broadcaster.fits("saved form", MaxSaved, w.Saved) {
			return
		}
		n.network.Send(p.Link, wire.Frame{Welcome: &w}.Encode())
		c.wantsNews, a.h.monitor.republish = !p.Hello.Carried, true
	}
}
