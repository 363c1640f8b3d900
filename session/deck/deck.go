// Package deck holds a game's set of questions. A view carries a Deck in its settings, so
// whatever gives a right answer away is a function here, and not a method.
package deck

import (
	"crypto/sha256"
	"encoding/binary"
	"sync"

	"maze/internal/packed"
	"maze/internal/questions"
	"maze/internal/text"
)

// A Deck is a set as it is sent, which is unpacked once, when it is first needed. It
// never changes, so goroutines may share it.
type Deck struct {
	name   string
	packed []byte
	open   func() contents
}

type contents struct {
	dealer *questions.Dealer
	ids    []ID
	index  map[ID]int
}

// New returns the deck of a set that has been packed. One that is damaged has no questions.
func New(name string, data []byte) *Deck {
	return &Deck{text.Clean(name, questions.MaxName), data, sync.OnceValue(func() contents {
		set, _ := questions.Unpack(data)
		c := contents{dealer: questions.NewDealer(set), index: make(map[ID]int, len(set.Questions))}
		for i := range set.Questions {
			id := IDOf(c.dealer.Question(i))
			c.ids, c.index[id] = append(c.ids, id), i
		}
		return c
	})}
}

// Name returns the set's name. A nil deck has none.
func (d *Deck) Name() string {
	if d == nil {
		return ""
	}
	return d.name
}

// Packed returns what New was given.
func Packed(d *Deck) []byte { return d.packed }

// Size returns the number of questions. The first call unpacks them, which takes a sixth
// of a second for the largest set, so make that off the game's loop.
func Size(d *Deck) int { return len(d.open().ids) }

// At returns question i, with the wrong answers that it borrows.
func At(d *Deck, i int) (questions.Question, ID) { return d.open().dealer.Question(i), d.open().ids[i] }

// Deal returns the choices for one asking of question i.
func Deal(d *Deck, i int, seed uint64) questions.Choices { return d.open().dealer.Deal(i, seed) }

// Find returns the index of a question. A nil deck has none.
func Find(d *Deck, id ID) (i int, found bool) {
	if d != nil {
		i, found = d.open().index[id]
	}
	return i, found
}

// An ID names a question with all its answers, right and wrong, in their order.
type ID uint64

// IDOf returns a question's ID.
func IDOf(q questions.Question) ID {
	sum := sha256.Sum256(packed.CBOR(&q))
	return ID(binary.BigEndian.Uint64(sum[:]))
}
