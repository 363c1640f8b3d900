package peer

import (
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/link"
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
	maxFormer  = 8
)

// following is a client's attachment to its host. It outlives the link, as the
// record of who the host was.
type following struct {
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

// follow takes up the seat that a Welcome grants.
func (n *node) follow(d *dialling, w *wire.Welcome) {
	if n.seated() && n.charter.ID != w.Charter.ID {
		n.former = keepLast(n.former, n.charter.Secret, maxFormer)
	}
	n.charter, n.reign, n.roster, n.seeking = w.Charter, Reign(w.Reign), roster{}, nil
	n.roster.learn(w.Members, d.address)
	n.following = &following{
		link: d.link, host: d.host, address: d.address, heard: n.now, seen: w.Now,
		sequence: w.Sequence, floor: w.Sequence, sentAt: n.now - heartbeatEvery,
	}
	n.clock.Sample(n.now, w.Now, max(n.now-d.sent-w.Held, 0))
	n.company.Heard(n.now)
	n.verdict = election.Accompanied
	n.log.Info("following", "address", d.address, "term", n.reign.Term())
	n.tick()
	n.hurry()
}

func (n *node) detach(goodbye wire.Goodbye) {
	n.network.Close(n.following.link, goodbye.Encode())
	n.following.link = 0
}

func (n *node) onHostEvent(e link.Event) {
	switch e.Kind {
	case link.Datagram:
		if header, state, ok := n.following.assembler.Add(e.Data); ok {
			n.onState(header, state)
		}
	case link.Frame:
		if err := n.onNews(e.Data); err != nil {
			n.log.Warn("bad news", "error", err)
			n.detach(wire.Goodbye{})
		}
	case link.Closed:
		n.following.link = 0
		n.onFarewell(wire.DecodeGoodbye(e.Data))
	default:
	}
	n.hurry()
}

func (n *node) onState(h wire.Header, state wire.State) {
	f := n.following
	if h.Echo > n.now {
		return
	}
	roundTrip := max(n.now-h.Echo-h.Held, 0)
	f.heard = max(f.heard, min(n.now, h.Echo+election.Silence))
	f.hostLink, f.seen = min(Link(h.Link), CutOff), h.Now
	n.clock.Sample(n.now, h.Now, roundTrip)
	n.company.Heard(f.heard) // a host on this machine says for itself whether it is alone
	if h.Sequence > f.sequence {
		for range min(h.Sequence-f.sequence-1, lossWindow) {
			f.loss += (1 - f.loss) / lossWindow
		}
		f.loss -= f.loss / lossWindow
		f.sequence = h.Sequence
	}
	if h.Sequence < f.floor {
		return
	}
	n.roster.advance(state.Applied)
	n.queue.Ack(h.Acked)
	n.game.Receive(state.Game, n.queue.Acked())
}

func (n *node) onNews(data []byte) error {
	frame, err := wire.DecodeFrame(data)
	if err != nil || frame.News == nil {
		return err
	}
	n.following.floor = frame.News.Sequence
	for _, seat := range frame.News.Forgotten {
		if Seat(seat) != n.self {
			n.roster.forget(Seat(seat))
		}
	}
	n.roster.learn(frame.News.Members, n.following.address)
	if slices.Contains(frame.News.Merged, n.unshared) {
		n.unshared = 0
	}
	for _, update := range frame.News.Updates {
		n.history.Add(uint64(n.reign), update)
	}
	return n.adopt(frame.News.Updates)
}

// onFarewell handles the close of the link to the host.
func (n *node) onFarewell(goodbye wire.Goodbye) {
	f := n.following
	if err := errorOf(goodbye, n.config.Version); err != nil {
		n.leave(err)
		return
	}
	if host := n.roster.find(f.host); host != nil && goodbye.Cause == wire.Leaving {
		n.roster.mark(host, Left, n.gameTime())
		if Seat(goodbye.Heir) == n.self && !n.config.Guest {
			n.takeOver()
			return
		}
	}
	n.startSeeking()
	if goodbye.Address.IsValid() {
		n.seeking.Vouched(n.now)
		n.dial(localize(goodbye.Address, f.address))
	}
}

// sendInput sends new commands at once, unacknowledged ones again when they are
// overdue, and otherwise a heartbeat.
func (n *node) sendInput() {
	f := n.following
	if f == nil || f.link == 0 {
		return
	}
	first, batch, pending := n.queue.Acked()+1, n.queue.Batch(), n.queue.Pending()
	if len(batch) == 0 && len(pending) > 0 && f.bulk != first {
		f.bulk = first
		n.network.Send(f.link, wire.Frame{Bulk: &wire.Bulk{Number: first, At: max(pending[0].At, 0), Data: pending[0].Data}}.Encode())
	}
	every := heartbeatEvery
	if len(batch) > 0 {
		every = max(TickEvery, sendGap(n.roster.size())+ackSlack)
	}
	newest, quiet := first-1+uint32(len(batch)), n.now-f.sentAt
	fresh := len(batch) > 0 && newest > f.sent
	// A dozing peer that a state has woken answers it early, to save waking again.
	roused := n.dozing && f.seen != f.told && quiet >= idleEvery*3/4
	if fresh || roused || quiet >= every {
		f.sent, f.sentAt, f.told = newest, n.now, f.seen
		n.network.SendDatagrams(f.link, [][]byte{wire.Input{Sent: n.now, Seen: f.seen, First: first, Commands: batch}.Encode()})
	}
	n.wakeAt(f.sentAt + every)
}
