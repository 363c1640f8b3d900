package quiz

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"maze/internal/packed"
	"maze/internal/questions"
	"maze/session/deck"
	"maze/session/view"
)

// backAfter is how many answers later a question that was missed comes back.
const backAfter = 3

// An Asking is one question as one seat is to answer it.
type Asking struct {
	Name     view.Asking
	Question questions.Question
	Choices  questions.Choices

	seat   view.Seat
	answer Answer // but for what the choice decides
	dealt  uint32
}

// Ask returns what a seat is asked next. That follows from its sheet, the deck and the game's
// secret, so every peer knows it and the host need send nothing.
func Ask(d *deck.Deck, s Sheet, secret []byte) (a Asking, ok bool) {
	if d == nil || deck.Size(d) == 0 {
		return a, false
	}
	a = Asking{seat: s.Seat, answer: Answer{Number: s.Next()}, dealt: s.Dealt}
	draw := func(purpose string, values ...uint64) uint64 {
		sum := sha256.Sum256(packed.AppendFixed(packed.AppendFixed(append([]byte(purpose), secret...), uint64(s.Seat)), values...))
		return binary.BigEndian.Uint64(sum[:])
	}
	recent := s.Answers[max(len(s.Answers)-backAfter, 0):]
	var i int
	if len(recent) == backAfter && !recent[0].Right {
		i, a.answer.Again = deck.Find(d, recent[0].Question)
	}
	// Each pass through the deck has an order of its own. One that has just been asked is passed over.
	for try, size := 0, uint32(deck.Size(d)); !a.answer.Again && try <= backAfter; try++ {
		i = rand.New(rand.NewPCG(draw("order", uint64(a.dealt/size)), 0)).Perm(int(size))[a.dealt%size]
		a.dealt++
		_, id := deck.At(d, i)
		if size <= backAfter || !slices.ContainsFunc(recent, func(old Answer) bool { return old.Question == id }) {
			break
		}
	}
	a.Question, a.answer.Question = deck.At(d, i)
	a.Choices = deck.Deal(d, i, draw("choices", uint64(s.Next())))
	a.Name = max(view.Asking(draw("name", uint64(s.Next()), uint64(a.answer.Question))), 1)
	return a, true
}

// Answered returns what a choice adds to the seat's sheet, but for when that opens again.
func (a Asking) Answered(choice int, round view.RoundID, reign uint32) Sheet {
	answer := a.answer
	answer.Round, answer.Reign, answer.Right = round, reign, choice == a.Choices.Right
	answer.Option = uint8(slices.Index(options(a.Question), a.Choices.Texts[choice]))
	return Sheet{Seat: a.seat, Answers: []Answer{answer}, Dealt: a.dealt}
}

// Chosen returns the text of an answer to q.
func (a Answer) Chosen(q questions.Question) string {
	if all := options(q); int(a.Option) < len(all) {
		return all[a.Option]
	}
	return ""
}

func options(q questions.Question) []string { return slices.Concat(q.Answers, q.Wrong) }
