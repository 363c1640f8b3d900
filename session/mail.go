package session

import (
	"maps"
	"sync"

	"maze/session/view"
)

const (
	maxRequests = 2 * view.MaxPlayers
	maxReplies  = 4
)

// Requests receives what seats ask of the owner, after Own. It is for one reader, who
// answers each with the order view.Answer. Past 512 unread, more are dropped.
func (s *Session) Requests() <-chan view.Request { return s.mail.requests }

// Replies receives the owner's answers to this seat, each once. Past four unread, the
// oldest is dropped. Changed fires after each.
func (s *Session) Replies() <-chan view.Reply { return s.mail.replies }

// Replies is Session.Replies for the guest's seat.
func (g *Guest) Replies() <-chan view.Reply { return g.replies }

// mail hands private messages from the peer's loop to their readers.
type mail struct {
	requests chan view.Request
	replies  chan view.Reply

	mu     sync.Mutex
	guests map[view.Seat]*Guest
}

func newMail() *mail {
	return &mail{requests: make(chan view.Request, maxRequests), replies: make(chan view.Reply, maxReplies), guests: map[view.Seat]*Guest{}}
}

func (m *mail) add(g *Guest) {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.guests, func(_ view.Seat, old *Guest) bool { return old.guest.Err() != nil })
	m.guests[g.Seat()] = g
}

func (m *mail) request(r view.Request) {
	select {
	case m.requests <- r:
	default:
	}
}

func (m *mail) reply(own bool, seat view.Seat, reply view.Reply) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if guest := m.guests[seat]; guest != nil {
		push(guest.replies, reply)
	} else if own {
		push(m.replies, reply)
	}
}

// push makes room by dropping the oldest. It is for one sender.
func push(c chan view.Reply, reply view.Reply) {
	if len(c) == cap(c) {
		select {
		case <-c:
		default:
		}
	}
	c <- reply
}
