package peer

import (
	"bytes"
	"fmt"
	"time"

	"maze/peer/internal/wire"
)

// Cost follows packets, not bytes. So a host sends on change, but no closer
// together than a gap that grows with the game; repeats a change each tick for a
// while, in case it was lost; and otherwise only shows that it is alive.
const (
	gapPerSeat = time.Millisecond
	maxGap     = 100 * time.Millisecond
	repeatFor  = 150 * time.Millisecond
	idleEvery  = 120 * time.Millisecond // four of them fit in election.Silence
)

func sendGap(seats int) time.Duration { return min(time.Duration(seats)*gapPerSeat, maxGap) }

// A broadcaster is what a host has sent, and has yet to send.
type broadcaster struct {
	present    int // seats that are here
	sequence   uint32
	state      []byte
	updates    [][]byte
	stirred    bool // commands await their acknowledgement
	changedAt  time.Duration
	quietUntil time.Duration
	repeatAt   time.Duration
}

// broadcast sends news and the state to every client, if there is cause to.
func (n *node) broadcast(force bool) {
	h := n.hosting
	state := n.game.State()
	if len(state) > MaxState {
		n.leave(fmt.Errorf("the game's state of %d bytes is over the limit of %d", len(state), MaxState))
		return
	}
	news := n.takeNews()
	if force || news != nil || h.stirred || !bytes.Equal(state, h.state) {
		h.state, h.stirred, h.changedAt = bytes.Clone(state), false, n.now
	} else if n.now < h.repeatAt {
		n.wakeAt(h.repeatAt)
		return
	}

	h.sequence++
	header := wire.Header{Sequence: h.sequence, Now: n.gameTime(), Link: uint8(n.hostLink())}
	body := wire.State{Applied: n.roster.applied(), Game: state}.Encode()
	for _, m := range n.roster.members {
		if c := m.client; c != nil {
			if news != nil && c.welcomed {
				n.network.Send(c.link, news)
			}
			header.Echo, header.Held, header.Acked = c.echo, n.now-c.echoAt, m.Applied
			n.network.SendDatagrams(c.link, header.Datagrams(body))
		}
	}
	n.queue.Ack(n.roster.find(n.self).Applied)
	n.game.Receive(h.state, n.queue.Acked())

	h.quietUntil, h.repeatAt = n.now+sendGap(h.present), n.now+idleEvery
	if n.now-h.changedAt < repeatFor {
		h.repeatAt = max(h.quietUntil, n.now+TickEvery)
	}
	n.wakeAt(h.repeatAt)
}

// takeNews returns the frame that brings clients up to date, or nil if they are.
func (n *node) takeNews() []byte {
	h := n.hosting
	news := wire.News{Sequence: h.sequence + 1, Updates: h.updates, Merged: h.late}
	news.Members, news.Forgotten = n.roster.takeChanges()
	h.updates, h.late = nil, nil
	if len(news.Members)+len(news.Forgotten)+len(news.Updates)+len(news.Merged) == 0 || !n.fits("updates", news.Updates...) {
		return nil
	}
	for _, update := range news.Updates {
		n.history.Add(uint64(n.reign), update)
	}
	return wire.Frame{News: &news}.Encode()
}

// fits checks what a game wants sent. Too much is a fault in the game, and ends
// the peer with an error that says so, where dropping it would be a mystery.
func (n *node) fits(what string, parts ...[]byte) bool {
	size := 0
	for _, p := range parts {
		size += len(p)
	}
	if size > MaxSaved {
		n.leave(fmt.Errorf("the game's %s of %d bytes is over the limit of %d", what, size, MaxSaved))
	}
	return size <= MaxSaved
}
