package peer

import (
	"bytes"
	"fmt"
	"time"

	"maze/peer/internal/wire"
)

// Air time follows packets, not bytes, and each state costs an acknowledgement
// too. So a host sends on change, but no closer together than a gap that grows
// with the game; repeats a change each tick for a while, in case it was lost; and
// otherwise only shows that it is alive.
const (
	// classGap is twice the time for which QUIC holds back an acknowledgement. Up
	// to there, a command that is sent between two states costs one packet, not two.
	classGap  = 50 * time.Millisecond
	maxGap    = 100 * time.Millisecond
	repeatFor = 150 * time.Millisecond
	idleEvery = 120 * time.Millisecond // four of them fit in election.Silence
)

// sendGap is 2 ms a seat up to classGap, and 1 ms a seat in a game larger than that.
func sendGap(seats int) time.Duration {
	each := time.Duration(seats) * time.Millisecond
	return min(max(min(2*each, classGap), each), maxGap)
}

// A broadcaster is what a host has sent, and has yet to send.
type broadcaster struct {
	n           *node
	h           *host
	sequence    uint32
	state       []byte
	updates     [][]byte
	merged      []wire.Digest // late handovers, to be confirmed
	ackDue      bool          // commands await their acknowledgement
	repeatUntil time.Duration
	quietUntil  time.Duration
	repeatAt    time.Duration
}

// send gives news and the state to every client, if there is cause to.
func (b *broadcaster) send(force bool) {
	n, state := b.n, b.n.game.State()
	if !b.fits("state", MaxState, state) {
		return
	}
	news := b.takeNews()
	if force || !news.Empty() || b.ackDue || !bytes.Equal(state, b.state) {
		b.state, b.ackDue, b.repeatUntil = bytes.Clone(state), false, max(b.repeatUntil, n.now+repeatFor)
	} else if n.now < b.repeatAt {
		n.wakeAt(b.repeatAt)
		return
	}

	// The table of links rides along, and is never a reason to send.
	var frame []byte
	news.Network = b.h.monitor.news()
	if !news.Empty() {
		frame = wire.Frame{News: &news}.Encode()
	}
	b.sequence++
	header := wire.Header{Sequence: b.sequence, Now: n.gameTime(), Link: uint8(b.h.link()), Timeout: n.timeout, Unsettled: n.survey.unsettled}
	body := wire.State{Applied: n.roster.Applied(), Game: state}.Encode()
	for _, m := range n.roster.All() {
		if c := b.h.clients.byLink[m.Link]; c != nil {
			if frame != nil && c.wantsNews {
				n.network.Send(m.Link, frame)
			}
			header.Echo, header.Held, header.Acked = c.echo, n.now-c.echoAt, m.Applied
			n.network.SendDatagrams(m.Link, header.Datagrams(body))
		}
	}
	n.queue.Ack(n.me().Applied)
	n.game.Receive(b.state, n.queue.Acked())

	b.quietUntil, b.repeatAt = n.now+sendGap(b.h.clients.present), n.now+idleEvery
	if n.now < b.repeatUntil {
		b.repeatAt = max(b.quietUntil, n.now+TickEvery)
	}
	n.wakeAt(b.repeatAt)
}

// takeNews returns what brings clients up to date.
func (b *broadcaster) takeNews() wire.News {
	news := wire.News{Sequence: b.sequence + 1, Updates: b.updates, Merged: b.merged}
	news.Members, news.Forgotten = b.n.roster.TakeChanges()
	b.updates, b.merged = nil, nil
	if !b.fits("updates", MaxSaved, news.Updates...) {
		return wire.News{}
	}
	for _, update := range news.Updates {
		b.n.replica.history.Add(uint64(b.n.replica.reign), update)
	}
	return news
}

// fits checks what a game wants sent. Too much is a fault in the game, and ends
// the peer with an error that says so, where dropping it would be a mystery.
func (b *broadcaster) fits(what string, limit int, parts ...[]byte) bool {
	size := 0
	for _, p := range parts {
		size += len(p)
	}
	if size > limit {
		b.n.leave(fmt.Errorf("the game's %s of %d bytes is over the limit of %d", what, size, limit))
	}
	return size <= limit
}
