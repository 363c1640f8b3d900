package peer

import (
	"cmp"
	"time"

	"golang.org/x/time/rate"

	"maze/peer/internal/admission"
	"maze/peer/internal/commands"
	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/quality"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

const (
	// dropAfter is how long a host keeps the link of a client that does not hear it.
	dropAfter = 10 * time.Second
	// commandRate bounds one seat's commands a second. The excess is not
	// acknowledged, so it comes again later.
	commandRate = 200
	// bulkRate bounds the bytes a second of one seat's large commands and
	// handovers. A seat that exceeds it is dropped.
	bulkRate = link.MaxFrame
)

// clients is a host's links to the other seats.
type clients struct {
	n       *node
	h       *host
	byLink  map[link.ID]*client
	present int // seats that are here, linked or not
}

// A client is one member's link to this host.
type client struct {
	member    *roster.Member
	applicant Applicant // as it was admitted
	wantsNews bool      // it has been welcomed with the game
	untold    mailbox
	echo      time.Duration // the newest time that it sent
	echoAt    time.Duration
	commands  *rate.Limiter
	bulk      *rate.Limiter

	since    time.Duration
	feedback *wire.Feedback // nil until it sends some
	reach    quality.ReachTest
}

func (c *client) measured() wire.Feedback {
	if c.feedback == nil {
		return wire.Feedback{}
	}
	return *c.feedback
}

// attach makes a pending link the one for a member's seat.
func (cs *clients) attach(m *roster.Member, p *admission.Pending, applicant Applicant) {
	hello, before := p.Hello, m.Member
	cs.h.monitor.onAdmission(Seat(m.Seat), m.Run == hello.Run)
	if m.Run != hello.Run {
		cs.drop(m, wire.Goodbye{Cause: wire.Replaced})
		m.Run, m.Applied = hello.Run, 0
	}
	cs.drop(m, wire.Goodbye{})
	m.Link, m.Machine, m.Address, m.Guest, m.Applied = p.Link, hello.Machine, p.Address, hello.Guest, max(m.Applied, hello.Acked)
	cs.byLink[p.Link] = &client{
		member: m, applicant: applicant, echo: hello.Sent, echoAt: p.Since, since: cs.n.now,
		commands: rate.NewLimiter(commandRate, commands.Window), bulk: rate.NewLimiter(bulkRate, 2*bulkRate),
	}
	if m.Member != before { // in a migration, most lines stay as they are
		cs.n.roster.Mark(m, roster.Here, 0)
	}
	cs.hear(m, cs.n.now)
}

func (cs *clients) drop(m *roster.Member, goodbye wire.Goodbye) {
	if m.Link != 0 {
		cs.n.network.Close(m.Link, goodbye.Encode())
		delete(cs.byLink, m.Link)
		m.Link = 0
	}
}

// handle takes an event, if it is from a client.
func (cs *clients) handle(e link.Event) {
	n, c := cs.n, cs.byLink[e.Link]
	switch {
	case c == nil:
	case e.Kind == link.Datagram:
		if in, err := wire.DecodeInput(e.Data); err == nil {
			cs.onInput(c, in)
		}
	case e.Kind == link.Frame && !cs.onFrame(c, e.Data):
		cs.drop(c.member, wire.Goodbye{})
	case e.Kind == link.Closed:
		cs.drop(c.member, wire.Goodbye{})
		if wire.DecodeGoodbye(e.Data).Cause == wire.Leaving {
			n.roster.Mark(c.member, roster.Left, n.gameTime())
			n.hurry()
		}
	}
}

func (cs *clients) onInput(c *client, in wire.Input) {
	n := cs.n
	if in.Sent > c.echo {
		c.echo, c.echoAt, c.feedback = in.Sent, n.now, cmp.Or(in.Feedback, c.feedback)
		if c.measured().Lossy {
			c.member.LossyUntil = n.now + LagAfter
		}
	}
	// What counts is when the state that it has seen was sent, not when its word
	// arrives: a host that wakes from a pause finds old packets waiting.
	cs.hear(c.member, n.now-max(n.gameTime()-in.Seen, 0))
	for _, command := range commands.Fresh(c.member.Applied, in.First, in.Commands) {
		if !c.commands.AllowN(time.Unix(0, int64(n.now)), 1) {
			return
		}
		cs.h.apply(c.member, command)
	}
}

func (cs *clients) onFrame(c *client, data []byte) (ok bool) {
	if !c.bulk.AllowN(time.Unix(0, int64(cs.n.now)), len(data)) {
		return false
	}
	frame, err := wire.DecodeFrame(data)
	switch {
	case err != nil:
		return false
	case frame.Bulk != nil && frame.Bulk.Number == c.member.Applied+1:
		cs.h.apply(c.member, wire.Command{At: frame.Bulk.At, Data: frame.Bulk.Data})
	case frame.Handover != nil:
		digest, b := wire.DigestOf(data), &cs.h.broadcaster
		b.merged = keepLast(b.merged, digest, wire.MaxSeats)
		return cs.h.admitter.merge(c.applicant, c.member.Address, frame.Handover, digest)
	}
	return true
}

func (cs *clients) hear(m *roster.Member, at time.Duration) {
	n := cs.n
	m.Heard = max(m.Heard, at)
	if Machine(m.Machine) != n.machine {
		n.isolation.Heard(at)
	}
	if m.Presence != roster.Here && n.now-at < LagAfter {
		n.roster.Mark(m, roster.Here, 0)
	}
}

// listening reports that a member has acknowledged something sent lately.
func (cs *clients) listening(m *roster.Member) bool {
	return m.Link != 0 && cs.n.now-m.Heard < cs.n.timeout
}

// lossy reports that a member has just said that it loses too much to play.
func (cs *clients) lossy(m *roster.Member) bool { return cs.n.now < m.LossyUntil }

// serves reports that a member is this host, or has acknowledged something sent
// after a given time, over a link that is good enough to play on.
func (cs *clients) serves(m *roster.Member, since time.Duration) bool {
	return Seat(m.Seat) == cs.n.self || m.Link != 0 && m.Heard > since && !cs.lossy(m)
}

// sound reports that a member is this host, or has a link that has not lately been lossy.
func (cs *clients) sound(m *roster.Member) bool {
	wasLossy := m.LossyUntil != 0 && cs.n.now < m.LossyUntil+timeoutHolds
	return Seat(m.Seat) == cs.n.self || m.Link != 0 && !wasLossy
}

// checkTimeouts notes who has gone silent, and counts who has not.
func (cs *clients) checkTimeouts() {
	n := cs.n
	n.me().Heard, cs.present = n.now, 0
	for _, m := range n.roster.All() {
		unheard := n.now - m.Heard
		if m.Presence == roster.Here && unheard >= cs.h.monitor.agreed+LagAfter-election.Silence {
			n.roster.Mark(m, roster.Silent, n.gameTime()-unheard)
		}
		if unheard >= dropAfter {
			cs.drop(m, wire.Goodbye{})
		}
		if m.Presence == roster.Here {
			cs.present++
		}
	}
}
