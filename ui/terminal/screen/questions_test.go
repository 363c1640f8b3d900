package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/questions"
	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/keys"
)

var (
	sum     = questions.Question{Text: "7 × 8", Answers: []string{"56"}, Wrong: []string{"54", "63", "48"}}
	capital = questions.Question{
		Text: "Which city is the capital of Australia?", Answers: []string{"Canberra"}, Wrong: []string{"Sydney, by the sea", "Melbourne", "Perth"},
	}
)

// longest returns a question at the limits, made of one word over and over. Its texts end in 5 to 9.
func longest(word string) questions.Question {
	text := func(width, end int) string {
		return canvas.Break(strings.Repeat(word, width), width-1)[0] + fmt.Sprint(end)
	}
	answer := func(end int) string { return text(questions.MaxAnswerWidth, end) }
	return questions.Question{Text: text(questions.MaxTextWidth, 5), Answers: []string{answer(6)}, Wrong: []string{answer(7), answer(8), answer(9)}}
}

func setNamed(name string) *view.QuestionSet {
	set, err := view.NewQuestionSet(questions.Set{Name: name, Questions: []questions.Question{sum}})
	if err != nil {
		panic(err)
	}
	return set
}

// quizzed gives v questions. In play q is open, as asking 7, and its second choice is right.
func quizzed(v view.View, q questions.Question) view.View {
	v.Settings.Questions, v.Quiz.Worth = setNamed("times-tables"), 36
	for i := range v.Players {
		v.Players[i].Metered, v.Players[i].Energy = true, 50
	}
	switch v.Phase {
	case view.Play:
		v.Quiz.Open = view.NewPrompt(7, q, slices.Concat(q.Wrong[:1], q.Answers, q.Wrong[1:]))
	case view.Podium:
		v.Quiz.Asked, v.Quiz.Right = 17, 14
		v.Quiz.Revise = []view.Verdict{{Question: q, Chosen: "54"}, {Question: longest("word "), Chosen: "no idea"}}
		v.Missed = []view.Missed{{Question: capital, Asked: 9, Wrong: 6, Commonest: "Perth"}}
	default:
	}
	return v
}

func spent(v view.View) view.View {
	for i := range v.Players {
		v.Players[i].Energy = 0
	}
	return v
}

// judged returns the story of someone who has just answered q.
func judged(q questions.Question, chosen string) func(*harness) {
	return func(h *harness) {
		h.play(quizzed(class("class", 6, view.Play), q))
		h.change(func() {
			h.view.Quiz = view.Quiz{Wait: 2500 * time.Millisecond, Streak: 3, Last: &view.Verdict{Question: q, Chosen: chosen, Right: q.IsRight(chosen)}}
		})
	}
}

// choosing returns the story of an owner who opens one of the menu's two rows on questions.
func choosing(row string) func(*harness) {
	return func(h *harness) {
		v := owned(quizzed(class("small", 6, view.Play), sum))
		v.Progress = []view.Progress{
			{Seat: 2, LatelyAsked: 10, LatelyRight: 5, Struggling: true}, {Seat: 3, LatelyAsked: 10, LatelyRight: 9},
			{Seat: 4, LatelyAsked: 4, LatelyRight: 1, Struggling: true},
		}
		h.play(v)
		h.press('m')
		h.press(slices.Repeat([]keys.Key{keys.Down}, map[string]int{"Questions": 5, "Who is struggling": 6}[row])...)
		h.press(keys.Enter)
	}
}

func TestDigitAnswersTheOpenQuestion(t *testing.T) {
	for _, key := range []keys.Key{'3', '"'} { // the same key on AZERTY
		withScreen(t, showingThen(quizzed(class("small", 3, view.Play), sum), func(h *harness) {
			h.press(key)

			h.wantCalls("choose 7 2")
		}))
	}
}

func TestDigitThatIsHeldDownAnswersOnce(t *testing.T) {
	withScreen(t, showingThen(quizzed(class("small", 3, view.Play), sum), func(h *harness) {
		for range 30 {
			h.press('2')
			h.wait(30 * time.Millisecond)
		}

		h.wantCalls("choose 7 1")
	}))
}

func TestLongestQuestionIsWholeAndLeavesTheRunnerInSight(t *testing.T) {
	for _, word := range []string{"word ", "漢字", strings.Repeat("long", 10) + " "} {
		q := longest(word)
		withScreen(t, showingThen(quizzed(class("class", 6, view.Play), q), func(h *harness) {
			shown := strings.Join(strings.Fields(h.text()), "")

			for _, text := range slices.Concat([]string{q.Text, "@"}, q.Answers, q.Wrong) {
				if !strings.Contains(shown, strings.ReplaceAll(text, " ", "")) {
					t.Errorf("%q is not on the screen:\n%s", text, h.text())
				}
			}
		}))
	}
}

func TestPupilWhoWatchesIsNotShownTheMostMissed(t *testing.T) {
	v := asPupil(projected(quizzed(class("small", 3, view.Podium), sum)))
	v.Quiz = view.Quiz{}
	withScreen(t, showingThen(v, func(h *harness) {
		h.press('v')

		h.wantNoText("Canberra")
	}))
}

func TestListToReviseClosesWhenARoundStarts(t *testing.T) {
	withScreen(t, func(h *harness) {
		screens["quiz-revise"](h)

		h.change(func() { h.view = quizzed(class("small", 6, view.Countdown), sum) })

		h.wantNoText("56")
	})
}

func TestLessonEndsWithTheListToRevise(t *testing.T) {
	withScreen(t, showingThen(quizzed(class("small", 3, view.Podium), sum), func(h *harness) {
		h.with(func() { h.ended = session.ErrEnded })

		close(h.done)
		h.wait(heartbeat)

		h.wantMatch(`7 × 8 +✓ +56`)
	}))
}

func TestMenuChoosesAKeptSet(t *testing.T) {
	withScreen(t, func(h *harness) {
		choosing("Questions")(h)
		h.pick("Rivers")

		h.press(keys.Enter)

		h.wantMatch(`Questions… +Rivers`)
	})
}
