package netgame

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/questions"
	"maze/maps"
	"maze/peer"
	"maze/session/deck"
	"maze/session/internal/protocol"
	"maze/session/internal/quiz"
	"maze/session/internal/rules"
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

func quizzing(size int) *class {
	setup := smallGame()
	setup.Settings.Questions = fortySums
	return playing(1, size, setup)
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
		c := quizzing(2)
		p := c.pupils[1]
		c.answer(t, p, true)
		c.answer(t, p, true)
		had := c.pupils[0].state.Runner(p.seat()).Energy
		c.base.Delay = delay

		p.chase()
		c.run(20 * time.Second)

		if r := p.player.Prediction; had != 49 || r.Steps != had || r.Corrections != 0 || p.energy() != 0 {
			t.Errorf("at %v, %d energy gave %d steps and %d corrections, and left %d", delay, had, r.Steps, r.Corrections, p.energy())
		}
	}
}

func TestTheVerdictComesWithinOneRoundTrip(t *testing.T) {
	c := quizzing(2)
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

func TestTheHostRefusesAStepWithNoEnergy(t *testing.T) {
	c := quizzing(2)
	host, p := c.pupils[0], c.pupils[1]
	p.chase()
	c.run(10 * time.Second)
	before := host.state.Runner(p.seat()).At

	for _, d := range maps.Directions() {
		move := protocol.EncodeMove(rules.Move{Stage: p.state.Round().Stage, From: before, Direction: d})
		p.peer.Do(func(s peer.Status, out peer.Outbox) { _, _ = out.Command(s.Now, move) })
		c.run(time.Second)

		if at := host.state.Runner(p.seat()).At; at != before {
			t.Fatalf("the runner went from %v to %v", before, at)
		}
	}
}

func TestOnlyTheFirstAnswerToAnAskingCounts(t *testing.T) {
	c := quizzing(2)
	p := c.pupils[1]
	open := p.quiz().Open

	for _, right := range []bool{false, false, true} {
		_ = p.give(choiceFor(open, right))
	}
	c.run(10 * time.Second)
	_ = p.give(choiceFor(open, true))
	c.run(newsTime)

	if q := p.quiz(); q.Asked != 1 || q.Right != 0 {
		t.Errorf("the quiz is %+v", q)
	}
}

func TestAnAnswerDuringTheWaitOrOutOfRangeIsIgnored(t *testing.T) {
	c := quizzing(2)
	p := c.pupils[1]
	c.answer(t, p, false)
	next, _ := p.state.Ask(p.seat())

	_ = p.give(view.Order{Verb: view.Choose, Asking: next.Name, Choice: next.Choices.Right})
	c.run(10 * time.Second)
	_ = p.give(view.Order{Verb: view.Choose, Asking: next.Name, Choice: -1})
	_ = p.give(view.Order{Verb: view.Choose, Asking: next.Name, Choice: 4})
	c.run(newsTime)

	if q := p.quiz(); q.Asked != 1 || q.Open.Asking != next.Name {
		t.Errorf("the quiz is %+v", q)
	}
}

func TestAMissedQuestionComesBackSoonAndAllOthersComeOnce(t *testing.T) {
	c := quizzing(2)
	var asked []string

	for i := range 41 {
		asked = append(asked, c.answer(t, c.pupils[1], i != 5))
	}

	if distinct := slices.Compact(slices.Sorted(slices.Values(asked))); asked[8] != asked[5] || len(distinct) != 40 {
		t.Errorf("the questions were %q", asked)
	}
}

func TestEachPupilHasTheirOwnOrder(t *testing.T) {
	c := quizzing(2)
	var asked [2][]string
	places := map[int]bool{}

	for range 12 {
		for i, p := range c.pupils {
			c.run(time.Second)
			places[choiceFor(p.quiz().Open, true).Choice] = true
			asked[i] = append(asked[i], c.answer(t, p, true))
		}
	}

	if slices.Equal(asked[0][:3], asked[1][:3]) || len(places) != 4 {
		t.Errorf("the questions were %q, with the right answer in places %v", asked, places)
	}
}

func TestAHandDoublesTheEnergy(t *testing.T) {
	c := quizzing(2)
	host, p := c.pupils[0], c.pupils[1]
	before := p.energy()
	_ = host.give(view.Order{Verb: view.Help, Seat: p.seat(), On: true})

	c.answer(t, host, true)
	c.answer(t, p, true)

	if plain, helped := host.energy()-before, host.state.Runner(p.seat()).Energy-before; plain == 0 || helped != 2*plain {
		t.Errorf("they gained %d and %d", plain, helped)
	}
}

func TestBotsRestByTheirLevelAndAnswerNothing(t *testing.T) {
	steps := func(level view.Level) int {
		c, setup := newClass(1), smallGame()
		setup.Start, setup.Settings.Questions, setup.Settings.BotLevel = true, fortySums, level
		host := c.host(participant{Name: "ann"}, 0, setup)
		robot := c.join(participant{Name: "bot", Role: view.Botting, Level: view.Normal}, 1, host.peer.Address())
		c.run(time.Minute)
		if robot.quiz().Open != nil || robot.player.Prediction.Corrections > 0 {
			t.Errorf("the bot has the quiz %+v and the runner %+v", robot.quiz(), robot.player.Prediction)
		}
		return robot.player.Prediction.Steps
	}

	if easy, hard := steps(view.Easy), steps(view.Hard); easy < 100 || hard <= easy || hard > 450 {
		t.Errorf("in a minute easy took %d steps, and hard %d", easy, hard)
	}
}

func TestOnlyTheOwnerSeesHowOthersAreGettingOn(t *testing.T) {
	c := quizzing(3)
	owner, weak, other := c.pupils[0], c.pupils[1], c.pupils[2]
	owner.Own(owner.seat(), []byte("secret"), true)

	for _, right := range []bool{true, false, false, false} {
		c.answer(t, weak, right)
	}

	want := []view.Progress{{Seat: weak.seat(), Asked: 4, Right: 1, LatelyAsked: 4, LatelyRight: 1, Struggling: true}}
	answers, _ := other.Answers(AnswerCursor{})
	if got, v := owner.look().Progress, other.look(); !slices.Equal(got, want) || v.Progress != nil || v.Quiz.Last != nil || answers != nil {
		t.Errorf("the owner sees %+v, and another %+v, %+v and %+v", got, v.Progress, v.Quiz, answers)
	}
}

func TestThePodiumListsWhatSeveralMissedAndEachPupilsOwn(t *testing.T) {
	setup := smallGame()
	setup.Settings.Questions = sums("sum", 2, 1)
	c := playing(1, 3, setup)
	for i, p := range c.pupils {
		for range 2 {
			c.run(p.quiz().Wait + newsTime)
			text := p.quiz().Open.Text
			c.answer(t, p, (text == "sum0") == (i == 0))
		}
	}

	c.pupils[0].command(view.End)
	c.run(time.Second)

	v := c.pupils[0].look()
	if m := v.Missed; len(m) != 1 || m[0].Question.Text != "sum0" || m[0].Asked != 3 || m[0].Wrong != 2 || m[0].Commonest != "wrong 0" {
		t.Errorf("most missed: %+v", m)
	}
	if r := v.Quiz.Revise; len(r) != 1 || r[0].Question.Text != "sum1" || v.Quiz.Open != nil {
		t.Errorf("the quiz is %+v", v.Quiz)
	}
}

func TestTheOwnerReadsEachAnswerOnce(t *testing.T) {
	c := quizzing(2)
	owner, p := c.pupils[0], c.pupils[1]
	owner.Own(owner.seat(), []byte("secret"), true)
	c.answer(t, p, true)
	first, cursor := owner.Answers(AnswerCursor{})

	text := c.answer(t, p, false)
	second, cursor := owner.Answers(cursor)
	third, _ := owner.Answers(cursor)

	if len(first) != 1 || len(second) != 1 || third != nil {
		t.Fatalf("the owner read %+v, %+v and %+v", first, second, third)
	}
	if a := second[0]; a.Seat != p.seat() || a.Round != p.state.Round().ID || a.Question.Text != text || a.Question.IsRight(a.Chosen) || a.Chosen == "" || a.ID <= first[0].ID {
		t.Errorf("the second is %+v", a)
	}
}

func TestASetIsSentOnce(t *testing.T) {
	c := quizzing(2)
	host := c.pupils[0]
	settings := host.state.Settings()
	settings.Teams = 2

	order := host.codec.EncodeOrder(view.Order{Verb: view.Configure, Settings: &settings}, host.state.Settings())
	update := host.codec.Encode(host.rules.Step(host.state, host.at, rules.Sent{From: host.seat(), Command: rules.Order{Verb: view.Configure, Settings: &settings}}))

	if len(order) > 200 || update.Settings.Questions != nil || !update.Settings.KeepQuestions {
		t.Errorf("the order has %d bytes, and the update %+v", len(order), update.Settings)
	}
}

func TestTheLargestSetCanBeChosenFromAnotherMachine(t *testing.T) {
	c := playing(1, 3, smallGame())
	_ = c.pupils[0].give(view.Order{Verb: view.GiveControls, Seat: c.pupils[1].seat()})
	c.run(time.Second)
	settings := c.pupils[1].state.Settings()
	settings.Questions = sums(strings.Repeat("x", 98), questions.MaxQuestions, 3)

	err := c.pupils[1].give(view.Order{Verb: view.Configure, Settings: &settings})
	c.run(2 * time.Second)

	if size := len(deck.Packed(settings.Questions)); err != nil || c.pupils[2].quiz().Open == nil || size < questions.MaxPacked*9/10 {
		t.Errorf("a set of %d bytes gave %v and %+v", size, err, c.pupils[2].quiz())
	}
}

// quizVerbs are the stories' words for questions, read as VERB NAME [WORD].
var quizVerbs = map[string]func(s *story, p *pupil, args []string){
	"right": func(s *story, p *pupil, _ []string) { s.answer(s.T, p, true) },
	"wrong": func(s *story, p *pupil, _ []string) { s.answer(s.T, p, false) },
	"tap":   func(s *story, p *pupil, _ []string) { s.must(p.give(choiceFor(p.quiz().Open, true))) }, // and no time passes
	"step": func(s *story, p *pupil, _ []string) {
		ways, at := maps.Directions(), p.own().At
		p.press(ways[slices.IndexFunc(ways[:], func(d maps.Direction) bool { return p.state.Map().Open(at.Next(d)) })])
		p.press(maps.None)
		s.run(3 * newsTime)
	},
	"questions": func(s *story, p *pupil, args []string) {
		s.setup.Settings.Questions = sums(args[0], 40, 3)
		s.order(p.name, view.Order{Verb: view.Configure, Settings: new(s.setup.Settings)})
	},
}

// quizFacts adds each seat's right answers and all its answers, and the sets that the owner reads them to be from.
func (p *pupil) quizFacts(facts map[string]string) {
	var marks, sets []string
	for _, sheet := range p.state.Answers().Sheets() {
		right := slices.DeleteFunc(slices.Clone(sheet.Answers), func(a quiz.Answer) bool { return !a.Right })
		marks = append(marks, fmt.Sprintf("%s:%d/%d", p.state.Seat(sheet.Seat).Name, len(right), len(sheet.Answers)))
	}
	answers, _ := p.Answers(AnswerCursor{})
	for _, a := range answers {
		sets = append(sets, strings.TrimRight(a.Question.Text, "0123456789"))
	}
	facts["marks"], facts["read"] = list(marks), list(sets)
}
