// Package questions holds sets of questions as plain values, and deals the choices
// for each asking. Package builtin generates sets, and setfile reads and writes them.
package questions

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"maze/internal/message"
	"maze/internal/text"
)

// The limits of one question. Widths are in a terminal's columns, of which a Chinese
// character takes two. On 80 columns they come to five lines, and two for each choice.
const (
	MaxTextWidth   = 300
	MaxAnswerWidth = 120
	MaxAnswers     = 20 // right and wrong together
)

// maxTyped bounds a text before it is cleaned, in bytes.
const maxTyped = 4096

// The choices of a true-or-false question, which builtin.Say translates.
const (
	True  = "True"
	False = "False"
)

// Why a question cannot be played.
var (
	ErrNoText      = message.Errorf("it has no question")
	ErrNoAnswer    = message.Errorf("it has no right answer")
	ErrLongText    = message.Errorf("the question is longer than %d letters, or half as many Chinese or Japanese characters", MaxTextWidth)
	ErrLongAnswer  = message.Errorf("an answer is longer than %d letters, or half as many Chinese or Japanese characters", MaxAnswerWidth)
	ErrManyAnswers = message.Errorf("it has more than %d answers", MaxAnswers)
	ErrNoWrong     = message.Errorf("it has no wrong answer to offer")
)

// A Question is one thing to ask. Each of its texts is one clean line.
type Question struct {
	Text    string   `json:"text"`
	Answers []string `json:"answers"` // each is right by itself
	Wrong   []string `json:"wrong"`   // if empty, a Dealer borrows other questions' answers
}

// New returns a question from text as it was typed. It cleans every text, and leaves out
// empty and repeated answers. A wrong answer may differ from a right one in case alone,
// since that may be what is asked.
func New(asked string, right, wrong []string) (Question, error) {
	q := Question{}
	var fits bool
	q.Text, fits = clean(asked, MaxTextWidth)
	if !fits {
		return Question{}, ErrLongText
	}
	if q.Text == "" {
		return Question{}, ErrNoText
	}
	var err error
	if q.Answers, err = cleanAnswers(right); err != nil {
		return Question{}, err
	}
	if q.Wrong, err = cleanAnswers(wrong); err != nil {
		return Question{}, err
	}
	given := len(q.Wrong)
	q.Wrong = slices.DeleteFunc(q.Wrong, q.IsRight)
	switch {
	case len(q.Answers) == 0:
		return Question{}, ErrNoAnswer
	case given > 0 && len(q.Wrong) == 0:
		return Question{}, ErrNoWrong
	case len(q.Answers)+len(q.Wrong) > MaxAnswers:
		return Question{}, ErrManyAnswers
	}
	return q, nil
}

func cleanAnswers(typed []string) (answers []string, err error) {
	for _, s := range typed {
		answer, fits := clean(s, MaxAnswerWidth)
		if !fits {
			return nil, ErrLongAnswer
		}
		if answer != "" && !slices.Contains(answers, answer) {
			answers = append(answers, answer)
		}
		if len(answers) > MaxAnswers {
			return nil, ErrManyAnswers
		}
	}
	return answers, nil
}

// clean never shortens s, since half an answer may be a wrong one.
func clean(s string, width int) (cleaned string, fits bool) {
	if len(s) > maxTyped {
		return "", false
	}
	s = text.Clean(s, 3*maxTyped) // composing can make text three times as long
	return s, len(s) <= width || len(s) <= maxTyped && uniseg.StringWidth(s) <= width
}

// IsRight reports whether choice, as a Dealer dealt it, answers q.
func (q Question) IsRight(choice string) bool { return slices.Contains(q.Answers, choice) }

// Equal reports whether two questions have the same texts in the same order.
func (q Question) Equal(other Question) bool {
	return q.Text == other.Text && slices.Equal(q.Answers, other.Answers) && slices.Equal(q.Wrong, other.Wrong)
}

// A Key names a question in any set and any release, as 16 hexadecimal digits.
type Key string

// Key depends on q's text and right answers alone, so marks follow a question whose wrong
// answers are improved. A set may hold a question twice, and then both have one key.
func (q Question) Key() Key {
	sum := sha256.Sum256([]byte(q.Text + "\n" + strings.Join(slices.Sorted(slices.Values(q.Answers)), "\n")))
	return Key(hex.EncodeToString(sum[:8]))
}
