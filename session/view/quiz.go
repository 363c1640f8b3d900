package view

import (
	"time"

	"maze/internal/questions"
	"maze/internal/questions/builtin"
	"maze/session/deck"
)

// MaxEnergy is how many steps a runner can hold.
const MaxEnergy = 120

// A QuestionSet is the questions of a game. It shows only its Name.
type QuestionSet = deck.Deck

// NewQuestionSet returns a set for Settings.Questions, or why it cannot be played. Its cost
// grows with the set, to a third of a second.
func NewQuestionSet(set questions.Set) (*QuestionSet, error) {
	if err := set.Check(); err != nil {
		return nil, err
	}
	d := deck.New(set.Name, set.Pack())
	deck.Size(d)
	return d, nil
}

// A Quiz is one seat's own part in the questions. It is zero for a seat that has none.
type Quiz struct {
	// Open may be answered now, whether the runner stands or runs. It is nil outside of
	// play, and for the Wait after an answer.
	Open *Prompt
	Wait time.Duration
	Last *Verdict // on the latest answer of this round; show it during the Wait

	Asked, Right int // in this round
	Streak       int // right answers in a row
	Worth        int // the energy that the next right answer gives

	// Revise is what the seat has got wrong in this lesson, the latest first and each
	// question once. It is there only between rounds, and holds at most MaxRevise.
	Revise []Verdict
}

// Limits on the lists in a view.
const (
	MaxRevise = 20
	MaxMissed = 5
)

// An Asking names one question as it is put to one seat once. It is never zero.
type Asking uint32

// A Prompt is a question that awaits its answer. Nothing in it tells which choice is right.
type Prompt struct {
	Asking  Asking
	Text    string
	Choices []string // two to four

	say func(builtin.Language, string) string
}

// NewPrompt returns the prompt for one asking of q.
func NewPrompt(asking Asking, q questions.Question, choices []string) *Prompt {
	return &Prompt{asking, q.Text, choices, func(l builtin.Language, text string) string { return builtin.Say(l, q, text) }}
}

// Say returns the Text or one of the Choices for a reader of l, as builtin.Say does.
func (p *Prompt) Say(l builtin.Language, text string) string { return p.say(l, text) }

// A Verdict is an answer as the host has judged it. Show its texts through builtin.Say.
type Verdict struct {
	Number   int                // counts the seat's answers, from 1
	Question questions.Question // with its right Answers
	Chosen   string
	Right    bool
}

// A Missed is a question that several seats got wrong in a round.
type Missed struct {
	Question     questions.Question
	Asked, Wrong int
	Commonest    string // wrong answer
}

// A Progress is how one seat is getting on.
type Progress struct {
	Seat                     Seat
	Asked, Right             int  // in this lesson
	LatelyAsked, LatelyRight int  // of its last ten answers
	Struggling               bool // of four or more of those, at most half were right
}

// An AnswerID tells one of a seat's answers from its others in the game. They rise with time.
type AnswerID uint64

// A JudgedAnswer is one answer, for the owner to record.
type JudgedAnswer struct {
	Seat  Seat
	ID    AnswerID
	Round RoundID // may be under way, or one that a machine played alone
	// Question and Chosen are empty if the game has lost the set that they came from.
	Question questions.Question
	Chosen   string
	Right    bool // by the game's copy of the set
	Again    bool // the seat had just missed this question, and been shown the answer
}
