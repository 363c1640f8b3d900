package questions

import (
	"maze/internal/message"
	"maze/internal/packed"
	"maze/internal/text"
)

// The limits of a set.
const (
	MaxQuestions = 2000
	MaxPacked    = 480_000 // bytes that Pack returns
	MaxName      = 120     // bytes
)

// Why a set cannot be played.
var (
	ErrEmpty    = message.Errorf("it has no question that can be played")
	ErrTooMany  = message.Errorf("it has more than %d questions; divide it into smaller sets", MaxQuestions)
	ErrTooLarge = message.Errorf("its questions and answers take more than %d kB; divide it into smaller sets", MaxPacked/1000)
)

// A Set is the questions of one game.
type Set struct {
	Name      string
	Questions []Question
}

// Check returns why s cannot be played, or nil. The sets that builtin, setfile and Unpack
// return have passed. A part of one may not, if it leaves no wrong answers to borrow.
func (s Set) Check() error {
	switch {
	case len(s.Questions) == 0:
		return ErrEmpty
	case len(s.Questions) > MaxQuestions:
		return ErrTooMany
	case len(s.Pack()) > MaxPacked:
		return ErrTooLarge
	case s.Name != text.Clean(s.Name, MaxName):
		return packed.ErrMalformed
	}
	dealer := NewDealer(s)
	for i, q := range s.Questions {
		cleaned, err := New(q.Text, q.Answers, q.Wrong)
		switch {
		case err != nil:
		case !cleaned.Equal(q):
			err = packed.ErrMalformed // New did not make it
		case !dealer.CanDeal(i):
			err = ErrNoWrong
		}
		if err != nil {
			return message.Errorf("question %d: %w", i+1, err)
		}
	}
	return nil
}

// Pack returns s as bytes to send or store. Equal sets give equal bytes.
func (s Set) Pack() []byte {
	b := packed.AppendBytes(nil, []byte(s.Name))
	b = packed.AppendUints(b, uint64(len(s.Questions)))
	for _, q := range s.Questions {
		b = packed.AppendBytes(b, []byte(q.Text))
		b = appendAnswers(appendAnswers(b, q.Answers), q.Wrong)
	}
	return b
}

func appendAnswers(b []byte, answers []string) []byte {
	b = packed.AppendUints(b, uint64(len(answers)))
	for _, answer := range answers {
		b = packed.AppendBytes(b, []byte(answer))
	}
	return b
}

// Unpack undoes Pack, and checks the set, so data may come from anyone.
func Unpack(data []byte) (Set, error) {
	if len(data) > MaxPacked {
		return Set{}, ErrTooLarge
	}
	r := packed.NewReader(data)
	s := Set{Name: string(r.Bytes())}
	for range r.Uint(MaxQuestions) {
		s.Questions = append(s.Questions, Question{string(r.Bytes()), readAnswers(&r), readAnswers(&r)})
	}
	if err := r.Err(); err != nil {
		return Set{}, err
	}
	if err := s.Check(); err != nil {
		return Set{}, err
	}
	return s, nil
}

func readAnswers(r *packed.Reader) (answers []string) {
	for range r.Uint(MaxAnswers) {
		answers = append(answers, string(r.Bytes()))
	}
	return answers
}
