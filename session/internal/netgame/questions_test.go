package netgame

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"maze/internal/questions"
	"maze/peer"
	"maze/session/view"
)

// sums returns a set in which the right answer to "n" is "right n".
func sums(name string, size, wrong int) *view.QuestionSet {
	set := questions.Set{Name: name}
	for n := range size {
		q := questions.Question{Text: fmt.Sprint(name, n), Answers: []string{fmt.Sprint("right ", name, n)}}
		for w := range wrong {
			q.Wrong = append(q.Wrong, fmt.Sprint("wrong ", w))
		}
		set.Questions = append(set.Questions, q)
	}
	playable, err := view.NewQuestionSet(set)
	if err != nil {
		panic(err)
	}
	return playable
}

var fortySums = sums("sum", 40, 3)

func quizzing(seed uint64, size int, mode view.Mode) *class {
	setup := smallGame()
	setup.Settings.Questions, setup.Settings.Mode = fortySums, mode
	return playing(seed, size, setup)
}

func (p *pupil) quiz() view.Quiz { return p.QuizOf(p.peer.Status(), p.seat()) }

func (p *pupil) energy() int { return p.state.Runner(p.seat()).Energy }

// choiceFor returns the order that answers a prompt rightly, or wrongly.
func choiceFor(open *view.Prompt, right bool) view.Order {
	choice := slices.IndexFunc(open.Choices, func(c string) bool { return (c == "right "+open.Text) == right })
	return view.Order{Verb: view.Choose, Asking: open.Asking, Choice: choice}
}

// answer waits for a pupil's next question, answers it, and returns its text.
func (c *class) answer(t *testing.T, p *pupil, right bool) string {
	t.Helper()
	c.run(p.quiz().Wait + newsTime)
	open := p.quiz().Open
	if open == nil {
		t.Fatalf("%s has no question: %+v", p.name, p.quiz())
	}
	if err := p.give(choiceFor(open, right)); err != nil {
		t.Fatal(err)
	}
	c.run(newsTime)
	return open.Text
}

func TestARunnerStopsWithNoCorrectionWhenItsEnergyIsSpent(t *testing.T) {
	for _, delay := range []time.Duration{time.Millisecond, 120 * time.Millisecond} {
		c := quizzing(1, 2, view.Classic)
		p := c.pupils[1]
		c.answer(t, p, true)
		c.answer(t, p, true)
		had := c.pupils[0].state.Runner(p.seat()).Energy
		c.base.Delay = delay

		p.chase()
		c.run(20 * time.Second)

		if r := p.player.Prediction; had != 84 || r.Steps != had || r.Corrections != 0 || p.energy() != 0 {
			t.Errorf("at %v, %d energy gave %d steps and %d corrections, and left %d", delay, had, r.Steps, r.Corrections, p.energy())
		}
	}
}

func TestTheVerdictComesWithinOneRoundTrip(t *testing.T) {
	c := quizzing(1, 2, view.Classic)
	p := c.pupils[1]
	c.base = peer.Path{Delay: 20 * time.Millisecond}
	c.run(time.Second)
	open := p.quiz().Open

	_ = p.give(choiceFor(open, false))
	c.run(45 * time.Millisecond)

	if q := p.quiz(); q.Last == nil || q.Last.Right || q.Last.Question.Answers[0] != "right "+open.Text || q.Open != nil || q.Wait == 0 {
		t.Errorf("the quiz is %+v, with %+v", q, q.Last)
	}
}
