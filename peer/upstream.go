package peer

import (
	"errors"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/link"
	"maze/peer/internal/quality"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

const (
	// lossWindow is about how many datagrams Status.Loss covers.
	lossWindow = 64
	// clockSlack is how far out the shared clock may be.
	clockSlack = 50 * time.Millisecond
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
	heard     time.Duration
	hostLink  Link
	unsettled bool // the host says that it serves too few
	loss      float64

	assembler wire.Assembler
	sequence  uint32        // of the newest state
	floor     uint32        // states before this are older than news already merged
	acked     uint32        // the newest command that a state has reflected
	seen      time.Duration // the host's time in the newest state

	// While a hello is on its way to another host, the game must stay as the hello
	// describes it. So states are only heard, and news waits here.
	frozen   bool
	held     [][]byte
	heldSize int

	sender sender
}

func newUpstream(n *node, d *dial, w *wire.Welcome) *upstream {
	u := &upstream{n: n, link: d.link, host: d.host, address: d.address, heard: n.now, seen: w.Now, acked: n.queue.Acked(), sequence: w.Sequence, floor: w.Sequence}
	u.sender = sender{n: n, upstream: u, sentAt: n.now - heartbeatEvery, nextLook: n.now + settleFor}
	u.sender.feedback = func() wire.Feedback { return n.meter.Feedback(n.now) }
	return u
}

func (u *upstream) alive() bool { return u.link != 0 && u.n.now < u.heard+u.n.timeout }

// thaw lets the game follow this host again.
func (u *upstream) thaw() {
	held := u.held
	u.frozen, u.held, u.heldSize = false, nil, 0
	for _, data := range held {
		if !u.onFrame(data) {
			return
		}
	}
}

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
	n.hurry()
	switch e.Kind {
	case link.Datagram:
		if header, state, ok := u.assembler.Add(e.Data); ok && header.Echo <= n.now {
			u.onState(header, state)
		}
	case link.Frame:
		if !u.onFrame(e.Data) {
			return &wire.Goodbye{}
		}
	case link.Closed:
		u.link = 0
		goodbye := wire.DecodeGoodbye(e.Data)
		if err := errorOf(goodbye, n.config.Version, u.address); err != nil {
			n.leave(err)
			return nil
		}
		if host := n.roster.Find(uint64(u.host)); host != nil && goodbye.Cause == wire.Leaving && !goodbye.Staying {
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

// handsOver reports that a probe does.
func (u *upstream) handsOver(r wire.Report) bool {
	return r.Call == wire.TakeOver && Seat(r.Claim.Seat) == u.host && r.Stance == wire.Hosting && !u.n.config.Guest
}

func (u *upstream) onState(h wire.Header, state wire.State) {
	n, roundTrip := u.n, max(u.n.now-h.Echo-h.Held, 0)
	usual := n.clock.RoundTrip() + clockSlack
	n.clock.Sample(n.now, h.Now, roundTrip)
	// A state that was held up on the way says that the host was alive back then.
	heldUp := max(n.gameTime()-h.Now-usual, 0)
	u.heard = max(u.heard, min(n.now-heldUp, h.Echo+n.timeout))
	u.hostLink, u.unsettled, u.seen = min(Link(h.Link), CutOff), h.Unsettled, h.Now
	n.isolation.Heard(u.heard) // a host on this machine says for itself whether it is alone
	n.timeout = election.Timeout(h.Timeout)
	if h.Sequence > u.sequence {
		n.meter.Add(quality.Sample{Sequence: h.Sequence, Sent: h.Now, Arrived: n.now, RoundTrip: roundTrip, Overdue: n.now-n.lateAt < heldUpAfter})
		for range min(h.Sequence-u.sequence-1, lossWindow) {
			u.loss += (1 - u.loss) / lossWindow
		}
		u.loss -= u.loss / lossWindow
		u.sequence = h.Sequence
	} else if h.Sequence < u.sequence {
		n.meter.Overtaken()
	}
	if h.Sequence >= u.floor && !u.frozen {
		n.roster.Advance(state.Applied)
		u.acked = max(u.acked, min(h.Acked, n.queue.Newest())) // a guest may have sent more by way of another gateway
		if n.gateway == nil {
			n.queue.Ack(u.acked)
		}
		n.game.Receive(state.Game, u.acked)
	}
}

// onFrame takes news, or closes the link if it cannot.
func (u *upstream) onFrame(data []byte) (ok bool) {
	var err error
	switch {
	case !u.frozen:
		err = u.onNews(data)
	case u.heldSize+len(data) > link.MaxFrame:
		err = errors.New("too much of it is waiting")
	default:
		u.held, u.heldSize = append(u.held, data), u.heldSize+len(data)
	}
	if err != nil {
		u.n.log.Warn("bad news", "error", err)
		u.close(wire.Goodbye{})
	}
	return err == nil
}

func (u *upstream) onNews(data []byte) error {
	frame, err := wire.DecodeFrame(data)
	if err != nil {
		return err
	}
	if frame.News == nil {
		u.n.told(u.n.self, frame.Private)
		return nil
	}
	n, r, news := u.n, &u.n.replica, frame.News
	u.floor = news.Sequence
	for _, seat := range news.Forgotten {
		if Seat(seat) != n.self {
			n.roster.Forget(seat)
		}
	}
	n.roster.Learn(news.Members, u.address)
	if news.Network != nil {
		n.view.setNetwork(*news.Network)
	}
	if slices.Contains(news.Merged, r.unconfirmed) {
		r.unconfirmed = 0
	}
	for _, update := range news.Updates {
		r.history.Add(uint64(r.reign), update)
	}
	return r.adopt(news.Updates)
}

func (u *upstream) describe(s *Status) {
	s.Address, s.Link, s.Silence, s.Loss = u.address, u.hostLink, u.n.now-u.heard, u.loss
	if s.Silence >= LagAfter {
		s.Link = Lagging
		if u.n.isolation.Verdict == election.CutOff {
			s.Link = CutOff
		}
	}
}
