package peer

import (
	"slices"
	"time"

	"maze/peer/internal/quality"
	"maze/peer/internal/wire"
)

const (
	// deputies is how many machines test whether newcomers can reach the host.
	deputies = 4
	// heartbeatEvery is a little over idleEvery and the pace of a typical command,
	// so that it seldom needs a packet or a wake-up of its own.
	heartbeatEvery = 130 * time.Millisecond
	// ackSlack is added to the host's gap before a command is taken for lost.
	ackSlack = 10 * time.Millisecond
	// feedbackEvery is how often a datagram also says how the link stands.
	feedbackEvery = 400 * time.Millisecond
)

// A sender is the half of an upstream that speaks: commands, heartbeats and feedback.
type sender struct {
	n        *node
	upstream *upstream

	sentAt time.Duration
	told   time.Duration // upstream.seen, as of then
	sent   uint32        // the newest command in a datagram so far
	bulk   uint32        // the newest command sent by stream

	feedback     func() wire.Feedback
	nextFeedback time.Duration
	nextLook     time.Duration
	hostReach    quality.ReachTest
}

// advance sends new commands at once, unacknowledged ones again when they are
// overdue, and otherwise a heartbeat.
func (s *sender) advance() {
	n, u := s.n, s.upstream
	if u.link == 0 {
		return
	}
	s.testHost()
	first, batch, pending := n.queue.Acked()+1, n.queue.Batch(), n.queue.Pending()
	if len(batch) == 0 && len(pending) > 0 && s.bulk != first {
		s.bulk = first
		n.network.Send(u.link, wire.Frame{Bulk: &wire.Bulk{Number: first, At: max(pending[0].At, 0), Data: pending[0].Data}}.Encode())
	}
	every := heartbeatEvery
	if len(batch) > 0 {
		every = max(TickEvery, sendGap(n.conditions().Seats)+ackSlack)
	}
	newest, quiet := first-1+uint32(len(batch)), n.now-s.sentAt
	fresh := len(batch) > 0 && newest > s.sent
	// A dozing peer that a state has woken answers it early, to save waking again. One that
	// is to wake anyway waits, since it may then have a command to send.
	woken := n.dozing && !n.alarm && u.seen != s.told && quiet >= idleEvery*3/4
	if fresh || woken || quiet >= every {
		s.sent, s.sentAt, s.told = newest, n.now, u.seen
		in := wire.Input{Sent: n.now, Seen: u.seen, First: first, Commands: batch, Feedback: s.dueFeedback()}
		n.network.SendDatagrams(u.link, [][]byte{in.Encode()})
	}
	n.wakeAt(s.sentAt + every)
}

// dueFeedback returns nil unless some is due. On a lossy link it always is.
func (s *sender) dueFeedback() *wire.Feedback {
	n := s.n
	if n.now < s.nextFeedback && !n.meter.Lossy() {
		return nil
	}
	f := s.feedback()
	f.Reach, s.nextFeedback = s.hostReach.Result, n.now+feedbackEvery
	return &f
}

// testHost has a deputy find out whether newcomers can reach the host.
func (s *sender) testHost() {
	n, u := s.n, s.upstream
	if n.now < s.nextLook {
		return
	}
	s.nextLook = n.now + lookEvery
	if !s.isDeputy() {
		s.hostReach, s.nextLook = quality.ReachTest{}, n.now+time.Second
	} else if s.hostReach.Due(n.now, n.now-u.heard, n.meter.Feedback(n.now)) {
		n.probes.testReach(n.roster.Find(uint64(u.host)))
	}
}

// isDeputy reports that this peer is the first on one of the next few machines in line.
func (s *sender) isDeputy() bool {
	n := s.n
	host := n.roster.Find(uint64(s.upstream.host))
	if host == nil {
		return false
	}
	line := n.roster.OnePerMachine(host.Machine)
	return slices.Contains(line[:min(len(line), deputies)], n.me())
}

func (s *sender) onPong(seat uint64) {
	if Seat(seat) == s.upstream.host {
		s.hostReach.Answered(s.n.now)
	}
}
