// Package election holds the rules that decide who hosts: when a peer that has
// lost its host may take over, when it must instead conclude that it is the one
// cut off, and which of two hosts stays. They are given the time and do no I/O.
package election

import "time"

const (
	// Silence is how long a host may go unheard before its clients look for another,
	// on a quiet network.
	Silence = 500 * time.Millisecond
	// MaxTimeout is as far as that timeout grows where links stall.
	MaxTimeout = 1500 * time.Millisecond
	// Recent is how long before its timeout a peer stops vouching for its host, so
	// that when a host dies nobody still vouches by the time that anybody asks.
	Recent = Silence / 2

	askEvery = 60 * time.Millisecond
	firstAsk = 4 // seats
	// askFor gives an earlier seat three chances to answer.
	askFor = 150 * time.Millisecond
	// deferFor is how long one answer from an earlier seat holds a peer back.
	deferFor = 300 * time.Millisecond
	// vouchFor is how long word of a living host holds a peer back. It outlasts
	// Silence, the time for which one answer proves that a peer is not alone: so
	// a peer that hears badly is always either held back or alone.
	vouchFor = 600 * time.Millisecond
	// busyPerSeat is how long each seat's handshake may keep a new host from answering.
	busyPerSeat = 3 * time.Millisecond

	// Seats far down the line are in no hurry, for the new host will call them.
	// Each starts stagger after the one before, and each further seatsPerTempo
	// go slower: 250 at full speed would bury the first in line in questions.
	stagger       = time.Millisecond
	seatsPerTempo = 32

	// After hurryFor a search slows down. Datagrams for a dead address wait 3 s
	// for ARP, and too many of them fill the socket's buffer and block it.
	hurryFor     = time.Second
	slowAskEvery = 120 * time.Millisecond
	slowExtra    = 2 // seats asked in turn, beside the first few

	// maxGrace bounds how much longer a peer waits because answers are slow.
	maxGrace = 2 * time.Second
)

// Timeout brings a timeout that another peer has named within bounds.
func Timeout(named time.Duration) time.Duration { return min(max(named, Silence), MaxTimeout) }

// A Search is one peer's attempt to find a host or become one. It knows the
// other seats only by their index in the order of succession.
type Search struct {
	seats   int           // how many others could host
	earlier int           // how many of them come before this peer
	tempo   time.Duration // multiplies every wait

	delay delay

	hurryUntil time.Duration
	nextAsk    time.Duration
	width      int
	turn       int

	covered   bool // every earlier seat has been asked
	called    bool // see HostCalled
	holdUntil time.Duration
	ledUntil  time.Duration // until then, someone is known who will lead or has a host
}

// NewSearch starts a search among seats others, of which earlier come first.
func NewSearch(now time.Duration, seats, earlier int) *Search {
	s := &Search{seats: seats, earlier: earlier, tempo: time.Duration(1 + earlier/seatsPerTempo)}
	s.Restart(now)
	return s
}

// Restart discounts the questions so far, for when their going unanswered says
// nothing about who is there: the network was dead, or this process stalled.
func (s *Search) Restart(now time.Duration) {
	s.nextAsk, s.width, s.covered = now+time.Duration(s.earlier)*stagger, 0, false
	s.hurryUntil = max(s.hurryUntil, now+hurryFor)
}

// Ask returns the indexes of the seats to ask now, and whether it is time to
// ask at all. The lost host, and whoever has been worth waiting for, are to be
// asked along with them.
//
// The circle doubles until someone worth waiting for answers, so that a class
// does not all ask each other. The first in line hears no such answer, and so
// asks everyone, which opens its firewall to them.
func (s *Search) Ask(now time.Duration) (seats []int, due bool) {
	if now < s.nextAsk {
		return nil, false
	}
	s.delay.expire(now)
	if now >= s.ledUntil+s.grace() {
		s.width *= 2
	}
	s.width = min(max(s.width, firstAsk), s.seats)
	hurried := now < s.hurryUntil || !s.covered || s.seats <= firstAsk
	if !s.covered && s.width >= s.earlier {
		s.covered, s.holdUntil = true, max(s.holdUntil, now+askFor*s.tempo)
	}
	if hurried {
		s.nextAsk = now + s.pace(askEvery)
		return firstFew(s.width), true
	}
	s.nextAsk = now + s.pace(slowAskEvery)
	seats = firstFew(firstAsk)
	for range min(slowExtra, s.seats-firstAsk) {
		seats = append(seats, firstAsk+s.turn%(s.seats-firstAsk))
		s.turn++
	}
	return seats, true
}

// pace returns the gap between questions. It stays under Silence however slow the
// answers are, or the peer would think itself alone between them.
func (s *Search) pace(every time.Duration) time.Duration {
	return max(every*s.tempo, min(s.Slack(), Recent))
}

func firstFew(n int) []int {
	indexes := make([]int, n, n+slowExtra)
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}

// Answered records how long any answer took.
func (s *Search) Answered(now, took time.Duration) { s.delay.add(now, took) }

// Slack returns twice the time by which even the quickest answers overrun what
// the waits allow for. It is zero unless this machine or the network is overloaded.
// Without it, slow answers would pass for none, and the wider search and the
// rival hosts that followed would keep them slow for good.
func (s *Search) Slack() time.Duration { return 2 * max(s.delay.least()-askFor, 0) }

func (s *Search) grace() time.Duration { return min(s.Slack(), maxGrace) }

// Fresh returns the longest gap between answers that shows no stall at this end.
func (s *Search) Fresh() time.Duration { return askFor*s.tempo + s.Slack() }

// EarlierAnswered records an answer from a seat that comes before this peer.
// Its questions do not count: a seat that cannot hear must not be waited for.
func (s *Search) EarlierAnswered(now time.Duration) { s.waitUntil(now + deferFor*s.tempo) }

// Vouched records word of a living host.
func (s *Search) Vouched(now time.Duration) { s.waitUntil(now + vouchFor*s.tempo) }

// HostCalled records a question from a host. A new one is about to be dialled by
// everyone, and will be slow to answer. Only the first counts, since a host that
// cannot hear goes on asking.
func (s *Search) HostCalled(now time.Duration) {
	if !s.called {
		busyUntil := now + time.Duration(s.seats)*busyPerSeat
		s.called, s.ledUntil, s.holdUntil = true, max(s.ledUntil, busyUntil), max(s.holdUntil, busyUntil)
	}
}

func (s *Search) waitUntil(t time.Duration) {
	s.ledUntil, s.holdUntil = max(s.ledUntil, t), max(s.holdUntil, t)
	// Should that lead go cold, every earlier seat is asked again before this
	// peer concludes that none is left.
	s.width, s.covered, s.hurryUntil = 0, false, max(s.hurryUntil, t+askFor)
}

// MayLead reports that nobody has a host and nobody earlier is there.
func (s *Search) MayLead(now time.Duration) bool { return s.covered && now >= s.holdUntil+s.grace() }

// Due returns when Ask or MayLead next has something new to say.
func (s *Search) Due(now time.Duration) time.Duration {
	if free := s.holdUntil + s.grace(); free > now {
		return min(s.nextAsk, free)
	}
	return s.nextAsk
}
