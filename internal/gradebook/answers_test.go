package gradebook

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/questions"
	"maze/session/marks"
	"maze/session/view"
)

var (
	dog = questions.Question{Text: "dog", Answers: []string{"Hund"}, Wrong: []string{"Hand", "Mund"}}
	cat = questions.Question{Text: "=cat", Answers: []string{"Katze"}, Wrong: []string{"Kerze"}}
	owl = questions.Question{Text: "owl", Answers: []string{"Eule"}, Wrong: []string{"Ente"}}
)

const unfinished = view.RoundID(3)

// answered has the game call every answer right.
func answered(seat view.Seat, id view.AnswerID, round view.RoundID, q questions.Question, chosen string) Answer {
	return Answer{JudgedAnswer: view.JudgedAnswer{Seat: seat, ID: 1<<63 + id, Round: round, Question: q, Chosen: chosen, Right: true}}
}

func someAnswers() []Answer {
	return []Answer{
		answered(tablet, 1, first, dog, "Mund"), answered(tablet, 2, first, cat, "Katze"),
		answered(tablet, 3, second, dog, "Hund"), answered(tablet, 4, unfinished, owl, "Eule"),
		answered(laptop, 1, first, dog, "Hand"), answered(laptop, 2, second, dog, "Mund"), answered(laptop, 3, second, cat, "Kerze"),
	}
}

func quizRoom(t *testing.T) *room {
	r := newRoom(t)
	must(t, r.RecordAnswers(r.lesson, someAnswers()...))
	return r
}

func (r *room) wantAccuracy(want string) {
	r.t.Helper()
	var lines []string
	for _, line := range r.kept().Marks().Lines {
		lines = append(lines, fmt.Sprintf("%s %d/%d", line.Name, line.Accuracy.Right, line.Accuracy.Asked))
	}
	if got := strings.Join(lines, ", "); got != want {
		r.t.Errorf("the accuracy is %s, want %s", got, want)
	}
}

func (r *room) review(pupil marks.Pupil) Review {
	_, overview, err := r.Overview(r.class.ID)
	must(r.t, err)
	review, err := r.Review(pupil, overview.Lessons...)
	must(r.t, err)
	return review
}

func TestAnswersStayWithWhoeverHasTheirSeatsRound(t *testing.T) {
	const asGiven = "Zoe Quill 3/4, Ann Lee 0/3"
	for name, c := range map[string]struct {
		change func(*room) error
		want   string
	}{
		"recorded twice": {func(r *room) error { return r.RecordAnswers(r.lesson, someAnswers()...) }, asGiven},
		"recorded without their questions": {func(r *room) error {
			return r.RecordAnswers(r.lesson, answered(laptop, 1, first, questions.Question{}, ""), answered(laptop, 4, first, questions.Question{}, ""))
		}, "Zoe Quill 3/4, Ann Lee 1/4"},
		"a wrong pick":   {func(r *room) error { return r.Seat(r.lesson, tablet, r.cy) }, "Cy 3/4, Ann Lee 0/3"},
		"a struck round": {func(r *room) error { return r.SetStruck(r.lesson, first, true) }, "Zoe Quill 2/2, Ann Lee 0/2"},
		"a moved round": {func(r *room) error { return r.Move(r.lesson, marks.Move{Round: first, Seat: tablet, Pupil: r.cy}) },
			"Zoe Quill 2/2, Cy 1/2, Ann Lee 0/3"},
		"a merge": {func(r *room) error { return r.MergePupils(r.ann, r.zoe) }, "Zoe Quill 3/7"},
		"a new list": {func(r *room) error {
			_, err := r.SaveClass("7b", list("Cy"))
			return err
		}, asGiven},
		"a deleted pupil": {func(r *room) error {
			moved := r.Move(r.lesson, marks.Move{Round: first, Seat: tablet, Pupil: r.cy})
			return errors.Join(moved, r.DeletePupil(r.zoe), r.RecordAnswers(r.lesson, someAnswers()...))
		}, "Cy 1/2, Ann Lee 0/3"},
	} {
		t.Run(name, func(t *testing.T) {
			r := quizRoom(t)

			must(t, c.change(r))

			r.wantAccuracy(c.want)
		})
	}
}

func TestALessonWithAnswersAndNoFinishedRoundCounts(t *testing.T) {
	t.Parallel()
	book, answer := bookWithLesson(t), answered(tablet, 1, unfinished, dog, "Hund")
	answer.Name, answer.OwnName = "Shy Owl", "zozo"
	must(t, book.RecordAnswers(1, answer))

	overview, err := book.WholeOverview()

	if err != nil || len(overview.Rows) != 1 || overview.Rows[0].Name != "zozo" || overview.Rows[0].Accuracy != (Accuracy{1, 1}) {
		t.Errorf("got %+v, %v", overview.Rows, err)
	}
}

func TestReviewPutsTheMostMissedFirstWithItsCommonestWrongAnswer(t *testing.T) {
	got := string(quizRoom(t).review(marks.Nobody).Table().Lines(','))

	const want = "question,answer,% right,asked,right,commonest wrong answer,times\r\n" +
		"dog,Hund,25,4,1,Mund,2\r\n'=cat,Katze,50,2,1,Kerze,1\r\nowl,Eule,100,1,1,,0\r\n"
	if got != want {
		t.Errorf("got %q", got)
	}
}

func TestAPupilRevisesOnlyTheirOwnMistakes(t *testing.T) {
	r := quizRoom(t)

	if got := r.review(r.zoe).Missed(); len(got) != 1 || !got[0].Question.Equal(dog) || got[0].Accuracy != (Accuracy{2, 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestMistakesLeaveOutAQuestionWhoseKeyWasSinceCorrected(t *testing.T) {
	r, corrected := quizRoom(t), questions.Question{Text: cat.Text, Answers: cat.Wrong, Wrong: cat.Answers}
	next, err := r.Begin(game+1, r.class.ID, "", monday.AddDate(0, 0, 7))
	must(t, errors.Join(err, r.RecordAnswers(next.ID, answered(tablet, 1, first, corrected, "Kerze"))))

	set := r.review(marks.Nobody).Mistakes("again")

	if len(set.Questions) != 1 || !set.Questions[0].Equal(dog) || set.Check() != nil {
		t.Errorf("got %+v", set)
	}
}

func TestClassSheetHasAccuracyFirstAndReplacesAnEarlierOne(t *testing.T) {
	r, path := quizRoom(t), filepath.Join(t.TempDir(), "7b.csv")
	save := func() Overview {
		_, overview, err := r.Overview(r.class.ID)
		must(t, err)
		_, err = overview.Save(path)
		must(t, err)
		return overview
	}
	save()
	must(t, r.SetStruck(r.lesson, first, true))

	got := string(save().Table().Lines(','))

	if !strings.HasPrefix(got, "name,id,class,% right,asked,right,% right 2027-01-1") || !strings.Contains(got, "7b,100,2,2,100,5,5\r\n") || !strings.HasSuffix(got, "7b,,,,,,\r\n") {
		t.Errorf("got %q", got)
	}
}

func TestAFileReplacesItsOwnSetButNotTheTeachersEdits(t *testing.T) {
	t.Parallel()
	book := emptyBook(t)
	importing := func(q ...questions.Question) string {
		aside, err := book.ImportSet(questions.Set{Name: "Pets", Questions: q})
		must(t, err)
		return aside
	}
	asides := importing(dog) + importing(cat)
	must(t, book.SaveSet(1, questions.Set{Name: "pets", Questions: []questions.Question{cat, owl}}))

	asides += importing(dog)

	if sets, err := book.Sets(); err != nil || asides != "Pets (2)" || fmt.Sprint(sets) != "[{2 Pets 1} {1 Pets (2) 2}]" {
		t.Errorf("got %v and %q, %v", sets, asides, err)
	}
}

func TestABackupHasTheSets(t *testing.T) {
	t.Parallel()
	book, other := emptyBook(t), emptyBook(t)
	must(t, book.SaveSet(NewSet, questions.Set{Name: "Pets", Questions: []questions.Question{cat}}))
	backup, err := book.Backup()

	must(t, errors.Join(err, other.Restore(bytes.NewReader(backup))))

	if set, err := other.SetNamed("PETS"); err != nil || !set.Questions[0].Equal(cat) {
		t.Errorf("got %v, %v", set, err)
	}
}
