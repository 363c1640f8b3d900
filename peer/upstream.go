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

const (
	// heartbeatEvery is a little over idleEvery and the pace of a typical command,
	// so that it seldom needs a packet or a wake-up of its own.
	heartbeatEvery = 130 * time.Millisecond
	// ackSlack is added to the host's gap before a command is taken for lost.
	ackSlack = 5 * time.Millisecond
	// lossWindow is about how many datagrams Status.Loss covers.
	lossWindow = 64
)

// An upstream is a client's link to its host. It outlives the link, as the
// record of who the host was.
type upstream struct {
	n       *node
	link    link.ID // zero once closed
	host    Seat
	address netip.AddrPort

	// heard is when the link last worked both ways. A host whose states arrive,
	// but who never hears the replies, is no host.
	heard    time.Duration
	hostLink Link
	loss     float64

	assembler wire.Assembler
	sequence  uint32        // of the newest state
	floor     uint32        // states before this are older than news already merged
	seen      time.Duration // the host's time in the newest state

	sentAt time.Duration
	told   time.Duration // seen, as of then
	sent   uint32        // the newest command in a datagram so far
	bulk   uint32        // the newest command sent by stream
}

func (u *upstream) alive() bool { return u.link != 0 && u.n.now < u.heard+election.Silence }

func (u *upstream) close(goodbye wire.Goodbye) {
	u.n.network.Close(u.link, goodbye.Encode())
	u.link = 0
}

// handle takes an event, if it is this link's. It returns the goodbye, if the
// link has ended and the peer is to stay in the game.
func (u *upstream) handle(e link.Event) *wire.Goodbye {
	n := u.n
	if u.link == 0 || e.Link != u.link {
		return nil
	}
	switch n.hurry(); e.Kind {
	case link.Datagram:
		if header, state, ok := u.assembler.Add(e.Data); ok && header.Echo <= n.now {
			u.onState(header, state)
		}
	case link.Frame:
		if err := u.onNews(e.Data); err != nil {
			n.log.Warn("bad news", "error", err)
			u.close(wire.Goodbye{})
			return &wire.Goodbye{}
		}
	case link.Closed:
		u.link = 0
		goodbye := wire.DecodeGoodbye(e.Data)
		if err := errorOf(goodbye, n.config.Version); err != nil {
			n.leave(err)
			return nil
		}
		if host := n.roster.Find(uint64(u.host)); host != nil && goodbye.Cause == wire.Leaving {
			n.roster.Mark(host, roster.Left, n.gameTime())
		}
		return &goodbye
	default:
	}
	return nil
}

// namesHeir reports that a goodbye makes this peer the host.
func (u *upstream) namesHeir(g wire.Goodbye) bool {
	return g.Cause == wire.Leaving && Seat(g.Heir) == u.n.self && !u.n.config.Guest
}

func (u *upstream) onState(h wire.Header, state wire.State) {
	n := u.n
	u.heard = max(u.heard, min(n.now, h.Echo+election.Silence))
	u.hostLink, u.seen = min(Link(h.Link), CutOff), h.Now
	n.clock.Sample(n.now, h.Now, max(n.now-h.Echo-h.Held, 0))
	n.isolation.Heard(u.heard) // a host on this machine says for itself whether it is alone
	if h.Sequence > u.sequence {
		for range min(h.Sequence-u.sequence-1, lossWindow) {
			u.loss += (1 - u.loss) / lossWindow
		}
		u.loss -= u.loss / lossWindow
		u.sequence = h.Sequence
	}
	if h.Sequence >= u.floor {
		n.roster.Advance(state.Applied)
		n.queue.Ack(h.Acked)
		n.game.Receive(state.Game, n.queue.Acked())
	}
}

func (u *upstream) onNews(data []byte) error {
	frame, err := wire.DecodeFrame(data)
	if err != nil || frame.News == nil {
		return err
	}
	n, r, news := u.n, &u.n.replica, frame.News
	u.floor = news.Sequence
	for _, seat := range news.Forgotten {
		if Seat(seat) != n.self {
			n.roster.Forget(seat)
		}
	}
	n.roster.Learn(news.Members, u.address)
	if slices.Contains(news.Merged, r.unconfirmed) {
		r.unconfirmed = 0
	}
	for _, update := range news.Updates {
		r.history.Add(uint64(r.reign), update)
	}
	return r.adopt(news.Updates)
}

// sendInput sends new commands at once, unacknowledged ones again when they are
// overdue, and otherwise a heartbeat.
func (u *upstream) sendInput() {
	n := u.n
	if u.link == 0 {
		return
	}
	first, batch, pending := n.queue.Acked()+1, n.queue.Batch(), n.queue.Pending()
	if len(batch) == 0 && len(pending) > 0 && u.bulk != first {
		u.bulk = first
		n.network.Send(u.link, wire.Frame{Bulk: &wire.Bulk{Number: first, At: max(pending[0].At, 0), Data: pending[0].Data}}.Encode())
	}
	every := heartbeatEvery
	if len(batch) > 0 {
		every = max(TickEvery, sendGap(n.roster.Size())+ackSlack)
	}
	newest, quiet := first-1+uint32(len(batch)), n.now-u.sentAt
	fresh := len(batch) > 0 && newest > u.sent
	// A dozing peer that a state has woken answers it early, to save waking again.
	woken := n.dozing && u.seen != u.told && quiet >= idleEvery*3/4
	if fresh || woken || quiet >= every {
		u.sent, u.sentAt, u.told = newest, n.now, u.seen
		n.network.SendDatagrams(u.link, [][]byte{wire.Input{Sent: n.now, Seen: u.seen, First: first, Commands: batch}.Encode()})
	}
	n.wakeAt(u.sentAt + every)
}

func (u *upstream) describe(s *Status) {
	s.Address, s.Link, s.Silence, s.Loss = u.address, u.hostLink, u.n.now-u.heard, u.loss
	if s.Silence >= LagAfter {
		if s.Link = Lagging; u.n.isolation.Verdict == election.CutOff {
			s.Link = CutOff
		}
	}
}
