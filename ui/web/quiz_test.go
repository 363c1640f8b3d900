package web

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"maze/internal/questions"
	"maze/internal/rig/pageclient"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

var rivers = questions.Set{Name: "Rivers", Questions: []questions.Question{
	{Text: "Which flows through Cairo?", Answers: []string{"Nile"}, Wrong: []string{"Congo", "Niger", "Volta"}},
}}

func withQuestions(t *testing.T) adjustment {
	set, err := view.NewQuestionSet(rivers)
	must(t, err)
	return func(_ *session.Config, s *view.Settings) { s.Questions = set }
}

// A wiretap keeps every byte that a page is sent.
type wiretap struct {
	net.Conn
	mu    sync.Mutex
	heard bytes.Buffer
}

func (w *wiretap) Read(b []byte) (int, error) {
	n, err := w.Conn.Read(b)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.heard.Write(b[:n])
	return n, err
}

func (w *wiretap) String() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.heard.String()
}

// openTapped seats a page on a pupil's tablet.
func (s *station) openTapped(hello pagewire.Hello) (tab, *wiretap) {
	tap, transport := &wiretap{}, tablet.Transport.(*http.Transport).Clone()
	dial := transport.DialContext
	transport.DialContext = func(ctx context.Context, network, address string) (_ net.Conn, err error) {
		tap.Conn, err = dial(ctx, network, address)
		return tap, err
	}
	return s.openFrom(device{&http.Client{Transport: transport}}, hello), tap
}

func (p tab) question() pagewire.Prompt {
	p.t.Helper()
	return *p.until("a question is open", func(s pageclient.State) bool { return s.Quiz != nil && s.Quiz.Open != nil }).Quiz.Open
}

// answer returns the verdict.
func (p tab) answer(choice string) pagewire.Verdict {
	p.t.Helper()
	open := p.question()
	_, err := p.Command(pagewire.Command{Order: &pagewire.Order{Verb: view.Choose, Asking: open.Asking, Choice: slices.Index(open.Choices, choice)}})
	must(p.t, err)
	return *p.until("the answer is judged", func(s pageclient.State) bool { return s.Quiz.Verdict != nil }).Quiz.Verdict
}

func (p tab) fetch(what pagewire.Fetch) pageclient.State {
	p.t.Helper()
	_, state := p.do(pagewire.Command{Fetch: what})
	return state
}

func setsOffered(s pageclient.State) (names []string) {
	return each(s.Menu[0].Choices, func(c pagewire.Choice) string { return c.Value })
}

func TestRightAnswersReachOnlyThoseWhoHaveAnsweredAndTheTeacher(t *testing.T) {
	t.Parallel()
	s := host(t, withQuestions(t))
	teacher := s.openFrom(ownMachine, pagewire.Hello{Role: pagewire.Watch})
	ann, annHeard := s.openTapped(pagewire.Hello{Name: "Ann"})
	bob := s.open("Bob")
	idle, idleHeard := s.openTapped(pagewire.Hello{Name: "Cy"})
	onlooker, onlookerHeard := s.openTapped(pagewire.Hello{Role: pagewire.Watch})
	must(t, s.Give(view.Order{Verb: view.Start}))

	idle.question()
	verdict := ann.answer("Congo")
	bob.answer("Volta")
	must(t, s.Give(view.Order{Verb: view.End}))
	missed := teacher.until("the most missed come", func(s pageclient.State) bool { return len(s.Missed) > 0 }).Missed
	for _, page := range []tab{ann, idle, onlooker} {
		page.until("the round is over", func(s pageclient.State) bool { return s.Round.Status == pagewire.Over })
		page.fetch(pagewire.Struggles)
	}

	if !slices.Equal(verdict.Answers, []string{"Nile"}) || missed[0].Answer != "Nile" || ann.State().Quiz.Revise[0].Answer != "Nile" {
		t.Errorf("the right answer is not in the verdict %v, the most missed %v or Ann's list", verdict, missed)
	}
	// As a choice, every answer comes equally often, so none stands out.
	for name, heard := range map[string]string{"a pupil who gave no answer": idleHeard.String(), "a pupil's projector": onlookerHeard.String()} {
		for _, wrong := range rivers.Questions[0].Wrong {
			if strings.Count(heard, wrong) != strings.Count(heard, "Nile") || strings.Contains(heard, `"answer`) || strings.Contains(heard, "struggles") {
				t.Fatalf("%s was sent:\n%s", name, heard)
			}
		}
	}
	if heard := annHeard.String(); strings.Count(heard, "Volta") != strings.Count(heard, "Niger") || strings.Contains(heard, "missed") {
		t.Errorf("Ann was sent Bob's answer:\n%s", heard)
	}
}

func TestPageRunsAsFarAsItsEnergyAndAnAnswerGivesMore(t *testing.T) {
	t.Parallel()
	s := host(t, withQuestions(t), func(_ *session.Config, s *view.Settings) { s.Speed = view.Fast })
	ann := s.open("Ann")
	must(t, s.Give(view.Order{Verb: view.Start}))
	ctx, stop := context.WithCancel(t.Context())
	ran := make(chan error)
	go func() { ran <- ann.Run(ctx, pageclient.Wander(1)) }()
	ann.question()
	worth := ann.until("its energy is spent", func(s pageclient.State) bool { return *s.Energy == 0 }).Quiz.Worth
	stop()
	must(t, <-ran)

	ann.answer("Nile")

	ann.until("it has energy", func(s pageclient.State) bool { return *s.Energy == worth && worth > 0 })
}

func TestGameWithoutQuestionsSendsAPupilNothingOfThem(t *testing.T) {
	t.Parallel()
	s := host(t)
	ann, heard := s.openTapped(pagewire.Hello{Name: "Ann"})

	must(t, s.Give(view.Order{Verb: view.Start}))
	ann.until("the round begins", func(s pageclient.State) bool { return s.Round.Status == pagewire.Running })

	for _, word := range []string{"energy", "quiz", "question"} {
		if strings.Contains(heard.String(), word) {
			t.Errorf("%q is in %s", word, heard)
		}
	}
}

func TestOnlyTheOwnersProjectorHasTheKeptSets(t *testing.T) {
	t.Parallel()
	s := host(t).withClass()
	teacher, deputy := s.openFrom(ownMachine, pagewire.Hello{Role: pagewire.Watch}), s.openFrom(tablet, pagewire.Hello{Role: pagewire.Watch})
	must(t, s.Give(view.Order{Verb: view.Grant, Seat: deputy.seat(), On: true}))
	deputy.until("it has the menu", func(s pageclient.State) bool { return s.Menu != nil })
	choose := pagewire.Order{Verb: view.Configure, Values: map[string]string{pagewire.QuestionsRow: "Rivers"}}

	if offered := setsOffered(deputy.fetch(pagewire.KeptSets)); slices.Contains(offered, "Rivers") || deputy.order(choose) == "" {
		t.Errorf("a deputy is offered %q, or may choose a kept set", offered)
	}
	if offered := setsOffered(teacher.fetch(pagewire.KeptSets)); !slices.Contains(offered, "Rivers") || teacher.order(choose) != "" {
		t.Errorf("the teacher is offered %q, or may not choose a kept set", offered)
	}
	s.until("the set is played", func(v view.View) bool { return v.Settings.Questions.Name() == "Rivers" })
}

func TestMenuFollowsAChangeFromOneSetToAnother(t *testing.T) {
	t.Parallel()
	teacher := host(t, withQuestions(t)).openFrom(ownMachine, pagewire.Hello{Role: pagewire.Watch})

	teacher.order(pagewire.Order{Verb: view.Configure, Values: map[string]string{pagewire.QuestionsRow: "binary"}})

	teacher.until("the menu has it", func(s pageclient.State) bool { return s.Menu[0].Value == "binary" })
}
