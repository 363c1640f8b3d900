package session

import (
	"cmp"
	"fmt"
	"time"

	"maze/peer"
	"maze/session/internal/netgame"
	"maze/session/internal/saved"
	"maze/session/marks"
	"maze/session/view"
)

// ErrNotOwner is why Own, Preside and Publish refuse.
var ErrNotOwner error = &view.OrderError{Denial: view.OnlyTheOwner}

// Own makes this seat the owner's keeper: it has the owner's authority, gets the Requests,
// and may Publish. That holds under every later host, and View.Owning shows when it begins.
//
// The first secret becomes the game's key, and must come from a seat that has View.Founder.
// After that, any seat may give the same secret.
func (s *Session) Own(secret []byte) error { return s.own(secret, true) }

// Preside is Own for a second program of the owner's. It gives the authority alone, and
// leaves the requests with the keeper.
func (s *Session) Preside(secret []byte) error { return s.own(secret, false) }

func (s *Session) own(secret []byte, keep bool) error {
	return s.asOwner(func(self view.Seat) bool { return s.game.Own(self, secret, keep) })
}

func (s *Session) asOwner(do func(self view.Seat) bool) error {
	refusal := ErrNotOwner
	ended := s.peer.Do(func(status peer.Status, _ peer.Outbox) {
		if do(view.Seat(status.Self)) {
			refusal = nil
		}
	})
	return cmp.Or(ended, refusal)
}

// A Roll is what the owner tells the game of its class.
type Roll struct {
	HasClass bool
	Register marks.Register
	// Names may be the whole class's. Only those in the Register leave this machine, and
	// under made-up names none does.
	Names map[marks.Pupil]string
}

// maxRollLines bounds each list of a Register, as one message does.
const maxRollLines = 2000

// Publish replaces the game's roll, after Own. Every later host is told it too.
func (s *Session) Publish(roll Roll) error {
	r := roll.Register
	if lines := max(len(r.Sittings), len(r.Moves), len(r.Struck)); lines > maxRollLines {
		return fmt.Errorf("a register has at most %d seats, moves or struck rounds, not %d", maxRollLines, lines)
	}
	return s.asOwner(func(view.Seat) bool { return s.game.Publish(roll.HasClass, r, roll.Names) })
}

// FinishedRounds returns every finished round of the lesson, oldest first, struck ones too.
// Give it the edition that it last returned, or 0: if nothing has changed since, it returns
// no rounds and costs next to nothing. It still works once the session has ended.
func (s *Session) FinishedRounds(seen int) (rounds []view.FinishedRound, edition int) {
	s.lookEvenIfEnded(func(status peer.Status) {
		rounds, edition = s.game.FinishedRounds(seen, time.Now().Add(-status.Now))
	})
	return rounds, edition
}

// TypedNames returns, on the keeper, the names that were typed where made-up ones are shown.
// It still works once the session has ended.
func (s *Session) TypedNames() (names map[view.Seat]string) {
	s.lookEvenIfEnded(func(peer.Status) { names = s.game.TypedNames() })
	return names
}

// Register returns who sits where as the game has it, in which no pupil has the gradebook's
// id. Do not write to it. It still works once the session has ended.
func (s *Session) Register() (register marks.Register) {
	s.lookEvenIfEnded(func(peer.Status) { register = s.game.Read().Roll().Register })
	return register
}

func (s *Session) lookEvenIfEnded(read func(peer.Status)) {
	if s.peer.Look(read) != nil {
		<-s.peer.Done()
		s.afterEnd.Lock()
		defer s.afterEnd.Unlock()
		read(s.game.Status())
	}
}

// An Inheritance is the class of a game that was saved before there was a gradebook.
type Inheritance = saved.Inheritance

// TakeInheritance returns it once, after Resume. It is empty for any other game. No later
// Checkpoint holds it, so store it first.
func (s *Session) TakeInheritance() (inherited Inheritance) {
	_ = s.peer.Look(func(peer.Status) { inherited = s.game.TakeInheritance() }) // ended: there is none
	return inherited
}

// An AnswerCursor is how far a reader of one Session's Answers has got. The zero value is the start.
type AnswerCursor = netgame.AnswerCursor

// Answers returns, after Own or Preside, the lesson's answers that are new since a cursor, and
// the next cursor. While there are none it costs next to nothing. An answer may come again,
// corrected, so store each under its Seat and ID. It still works once the session has ended.
func (s *Session) Answers(since AnswerCursor) (answers []view.JudgedAnswer, next AnswerCursor) {
	s.lookEvenIfEnded(func(peer.Status) { answers, next = s.game.Answers(since) })
	return answers, next
}
