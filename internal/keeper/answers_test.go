package keeper

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/gradebook"
	"maze/internal/questions"
	"maze/session/view"
)

var dog = questions.Question{Text: "dog", Answers: []string{"Hund"}, Wrong: []string{"Hand"}}

func (g *fakeGame) answer(id view.AnswerID, chosen string) {
	g.answers = append(g.answers, view.JudgedAnswer{Seat: asker, ID: id, Round: 1, Question: dog, Chosen: chosen})
}

func TestKeeperThatComesBackCountsEachAnswerOnce(t *testing.T) {
	game, book := setUp(t)
	crashed := withClass(t, game, book)
	crashed.Answer(pick(asker, ann))
	game.answer(1, "Hund")
	crashed.Step(monday.Add(syncEvery))
	game.answer(1, "Hund")
	game.answer(2, "Hand")

	must(t, New(game, Options{Book: book}, monday).Close(true, monday))

	kept, err := book.LessonOf(7)
	if lines := kept.Marks().Lines; err != nil || len(lines) != 1 || lines[0].Name != "Ann" || lines[0].Accuracy != (gradebook.Accuracy{Asked: 2, Right: 1}) {
		t.Errorf("got %v, %v", lines, err)
	}
}

func TestClosingSaysThatAnswersAreNotKept(t *testing.T) {
	game, book := setUp(t)
	must(t, os.Mkdir(book.Path(), 0o700))
	k := New(game, Options{Book: book, New: true}, monday)
	game.answer(1, "Hund")

	if err := k.Close(true, monday); err == nil || k.Status().UnsavedAnswers != 1 {
		t.Errorf("got %v and %+v", err, k.Status())
	}
}

func TestTypedNameIsKnownBeforeAnyRoundIsFinished(t *testing.T) {
	game, book := setUp(t)
	game.typed = map[view.Seat]string{asker: "zozo"}

	if got := New(game, Options{Book: book, New: true}, monday).Status().OwnName(asker); got != "zozo" {
		t.Errorf("got %q", got)
	}
}

func TestQuestionsAreAFileThatIsKeptUnderItsStem(t *testing.T) {
	_, book := setUp(t)
	path := filepath.Join(t.TempDir(), "pets.txt")
	must(t, os.WriteFile(path, []byte("# Animals\n\ndog\n= Hund\n- Hand\n\ncat\n- Kerze\n"), 0o600))

	_, warnings, err := ChooseSet(book, path)
	kept, _, keptErr := ChooseSet(book, "PETS")

	must(t, errors.Join(err, keptErr))
	if sets, _ := Sets(book); kept.Name() != "pets" || sets[0].Size != 1 || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "line 7") {
		t.Errorf("got %q, %v and the warnings %v", kept.Name(), sets[0], warnings)
	}
	if _, err := SetNamed(book, path); !errors.Is(err, gradebook.ErrNotFound) {
		t.Errorf("a path as a name gave %v", err)
	}
}

func TestBuiltInSetNeedsNoGradebook(t *testing.T) {
	_, book := setUp(t)
	must(t, os.Mkdir(book.Path(), 0o700))

	if set, _, err := ChooseSet(book, "Times-Tables"); err != nil || set.Name() != "times-tables" {
		t.Errorf("got %q, %v", set.Name(), err)
	}
}
