package session

import (
	"context"
	"slices"
	"testing"

	"maze/internal/questions"
	"maze/internal/rig/lan/lantest"
	"maze/session/view"
)

func TestAPageAnswersAndNoSceneShowsThatToOthers(t *testing.T) {
	onOwnLAN(t, func() {
		set, err := view.NewQuestionSet(questions.Set{Questions: []questions.Question{{Text: "7 × 8", Answers: []string{"56"}, Wrong: []string{"54"}}}})
		lantest.Must(t, err)
		config, settings := teacherConfig(t), view.DefaultSettings()
		config.Role, settings.Questions = view.Playing, set
		s, err := Host(config, Setup{Settings: settings, Start: true})
		lantest.Must(t, err)
		t.Cleanup(s.Close)
		lantest.Must(t, s.Own([]byte("secret")))
		page, err := s.Invite(context.Background(), Invitation{Secret: "tablet"})
		lantest.Must(t, err)
		until(t, s, page, "a question", func(view.View) bool { return s.Scene().QuizOf(page).Open != nil })
		open, before := s.Scene().QuizOf(page).Open, s.Scene().Find(page)

		lantest.Must(t, page.Give(view.Order{Verb: view.Choose, Asking: open.Asking, Choice: slices.Index(open.Choices, "56")}))

		until(t, s, page, "energy", func(v view.View) bool { return len(v.Progress) == 1 && s.Scene().Find(page).Energy > before.Energy })
		scene := s.Scene()
		if own := scene.QuizOf(page); own.Right != 1 || scene.Progress != nil || scene.Quiz.Open != nil {
			t.Errorf("the page has %+v, in a scene with %+v and %+v", own, scene.Progress, scene.Quiz)
		}
		if answers, _ := s.Answers(AnswerCursor{}); len(answers) != 1 || answers[0].Chosen != "56" {
			t.Errorf("the owner reads %+v", answers)
		}
	})
}
