package keeper

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"maze/internal/gradebook"
	"maze/internal/gradebook/classlist"
	"maze/session/marks"
	"maze/session/view"
)

// The real engine is in netgame's TestEveryPointEndsWithThePupilWhoScoredIt.
type fakeGame struct {
	view      view.View
	rounds    []view.FinishedRound
	answers   []view.JudgedAnswer
	typed     map[view.Seat]string
	orders    []view.Order
	published int
	register  marks.Register
}

func (g *fakeGame) View() view.View { return g.view }

func (g *fakeGame) Give(o view.Order) error {
	g.orders = append(g.orders, o)
	return nil
}

func (g *fakeGame) FinishedRounds(int) ([]view.FinishedRound, int) { return g.rounds, len(g.rounds) }

func (g *fakeGame) TypedNames() map[view.Seat]string { return g.typed }

func (g *fakeGame) NewAnswers() (answers []view.JudgedAnswer) {
	answers, g.answers = g.answers, nil
	return answers
}

func (g *fakeGame) Publish(_ bool, register marks.Register, _ map[marks.Pupil]string) error {
	g.published, g.register = g.published+1, register
	return nil
}

func (g *fakeGame) Picks([]marks.Pupil) []marks.Sitting { return g.register.Sittings }

func (g *fakeGame) finishRound(points int) {
	n := len(g.rounds) + 1
	g.rounds = append(g.rounds, view.FinishedRound{ID: view.RoundID(n), Number: n, Scores: []view.SeatScore{{Seat: asker, Points: points, Name: "Shy Owl", OwnName: "zozo"}}})
}

var monday = time.Date(2027, 1, 11, 9, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func setUp(t *testing.T) (*fakeGame, *gradebook.Book) {
	t.Parallel()
	return &fakeGame{view: view.View{Game: 7, Desk: view.Desk{Seats: []view.SeatInfo{{Seat: asker}, {Seat: holder}}}}}, gradebook.At(filepath.Join(t.TempDir(), "gradebook.sqlite"))
}

func withClass(t *testing.T, game *fakeGame, book *gradebook.Book) *Keeper {
	class, err := book.SaveClass("7b", []classlist.Pupil{{Name: "Zoe"}, {Name: "Ann"}})
	must(t, err)
	game.view.HasClass = true
	return New(game, Options{Book: book, New: true, Class: class}, monday)
}

func pick(seat view.Seat, pupil marks.Pupil) view.Request {
	return view.Request{Seat: seat, Verb: view.Pick, Pupil: view.PupilID(pupil)}
}

// spoil makes every use of the gradebook fail, until it is mended.
func spoil(t *testing.T, book *gradebook.Book) (mend func()) {
	away := book.Path() + ".away"
	must(t, errors.Join(os.Rename(book.Path(), away), os.Mkdir(book.Path(), 0o700)))
	return func() { must(t, errors.Join(os.Remove(book.Path()), os.Rename(away, book.Path()))) }
}

func wantFourPointsFor(t *testing.T, book *gradebook.Book, name string) {
	t.Helper()
	kept, err := book.LessonOf(7)
	must(t, err)
	if lines := kept.Marks().Lines; len(lines) != 1 || lines[0].Name != name || lines[0].Total != 4 {
		t.Errorf("got %v, want only 4 for %s", lines, name)
	}
}

func TestGameWithNoRoundTouchesNoGradebook(t *testing.T) {
	game, book := setUp(t)

	must(t, New(game, Options{Book: book, New: true}, monday).Close(true, monday))

	if _, err := os.Stat(book.Path()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("there is a gradebook: %v", err)
	}
}

func TestWhatTheGradebookRefusesIsHeldAndTriedAgain(t *testing.T) {
	game, book := setUp(t)
	k := withClass(t, game, book)
	mend := spoil(t, book)
	k.Answer(pick(asker, ann))
	game.finishRound(4)
	k.Step(monday.Add(syncEvery))
	if held := k.Status(); held.Trouble == nil || held.Lesson.Marks().Lines[0].Name != "Ann" {
		t.Fatalf("while it fails, the status is %+v", held)
	}

	mend()
	k.Step(monday.Add(2 * syncEvery))

	must(t, k.Status().Trouble)
	wantFourPointsFor(t, book, "Ann")
}

func TestCorrectionsThatTheGradebookRefusedOutliveACrash(t *testing.T) {
	game, book := setUp(t)
	k := withClass(t, game, book)
	k.Answer(pick(asker, zoe))
	mend := spoil(t, book)
	k.Answer(pick(asker, ann))
	game.finishRound(4)
	game.finishRound(5)
	k.Strike(2, true)

	mend()
	New(game, Options{Book: book, Memory: k.Memory()}, monday)

	wantFourPointsFor(t, book, "Ann")
}

func TestLessonThatTheGradebookNeverTookResumesWithItsClass(t *testing.T) {
	game, book := setUp(t)
	class, err := book.SaveClass("7b", []classlist.Pupil{{Name: "Zoe"}, {Name: "Ann"}})
	must(t, err)
	mend := spoil(t, book)
	k := New(game, Options{Book: book, New: true, Class: class}, monday)
	k.Answer(pick(asker, ann))
	game.finishRound(4)

	mend()
	New(game, Options{Book: book, Memory: k.Memory()}, monday)

	wantFourPointsFor(t, book, "Ann")
}

func TestLessonThatARestoredBackupLacksResumesWithItsClassAndPicks(t *testing.T) {
	game, book := setUp(t)
	class, err := book.SaveClass("7b", []classlist.Pupil{{Name: "Zoe"}, {Name: "Ann"}})
	must(t, err)
	backup, err := book.Backup()
	must(t, err)
	k := New(game, Options{Book: book, New: true, Class: class}, monday)
	k.Answer(pick(asker, ann))
	game.finishRound(4)
	k.Step(monday)

	must(t, book.Restore(bytes.NewReader(backup)))
	New(game, Options{Book: book, Memory: k.Memory()}, monday)

	wantFourPointsFor(t, book, "Ann")
}

func TestPickThatReachedNoDiskComesBackFromTheGame(t *testing.T) {
	game, book := setUp(t)
	k := withClass(t, game, book)
	mend := spoil(t, book)
	k.Answer(pick(asker, ann))
	game.finishRound(4)

	mend()
	New(game, Options{Book: book}, monday)

	wantFourPointsFor(t, book, "Ann")
}

func TestCorrectionAfterACrashStandsWhenTheLessonGoesOn(t *testing.T) {
	game, book := setUp(t)
	k := withClass(t, game, book)
	game.finishRound(4)
	k.Answer(pick(asker, ann))
	k.Step(monday)

	must(t, book.Seat(k.Status().Lesson.ID, asker, marks.Nobody))
	New(game, Options{Book: book, Memory: k.Memory()}, monday)

	wantFourPointsFor(t, book, "zozo")
}

func TestDamagedGradebookIsLeftAloneAndTheRoundsAreStillThere(t *testing.T) {
	const damaged = "this is no database, but it is long enough to have the header of one"
	game, book := setUp(t)
	must(t, os.WriteFile(book.Path(), []byte(damaged), 0o600))
	k := New(game, Options{Book: book, New: true}, monday)
	game.finishRound(4)

	err := k.Close(true, monday)

	if data, _ := os.ReadFile(book.Path()); !errors.Is(err, gradebook.ErrDamaged) || string(data) != damaged || len(k.Status().Lesson.Rounds) != 1 {
		t.Errorf("got %v, the file %q and %+v", err, data, k.Status())
	}
}

func TestKeeperThatCannotReadItsClassLeavesTheGamesRegisterAlone(t *testing.T) {
	game, book := setUp(t)
	game.view.HasClass = true
	must(t, os.Mkdir(book.Path(), 0o700))

	k := New(game, Options{Book: book}, monday)

	if game.published != 0 || k.Status().Trouble == nil {
		t.Errorf("published %d times, with trouble %v", game.published, k.Status().Trouble)
	}
}

func TestRemovedPupilIsPutOutOfANewSeat(t *testing.T) {
	game, book := setUp(t)
	k := withClass(t, game, book)
	k.Answer(pick(holder, zoe))
	game.view.Seats[1].Removed, game.orders = true, nil

	k.Answer(pick(asker, zoe))

	if len(game.orders) != 2 || game.orders[0].Reply.Kind != view.KeptOut || game.orders[1].Verb != view.Remove || game.orders[1].Seat != asker {
		t.Errorf("got %+v", game.orders)
	}
}

func TestPupilWhoHasPassedATabletOnIsNotMissing(t *testing.T) {
	game, book := setUp(t)
	k := withClass(t, game, book)
	k.Answer(pick(holder, zoe))

	game.view.Seats[1].Away, game.view.Seats[1].Left = true, true
	k.Step(monday)

	if got := k.Status().Missing; !slices.Equal(got, []string{"Ann"}) {
		t.Errorf("got %v", got)
	}
}

func TestTeachersSwapRetiresNobody(t *testing.T) {
	game, book := setUp(t)
	k := withClass(t, game, book)
	k.Answer(pick(holder, zoe))
	k.Answer(pick(asker, ann))

	must(t, errors.Join(k.Assign(holder, ann), k.Assign(asker, zoe)))
	k.Step(monday.Add(reseating))

	if slices.ContainsFunc(game.orders, func(o view.Order) bool { return o.Verb == view.Retire }) {
		t.Errorf("got %+v", game.orders)
	}
}

func TestShownLessonHasNoTypedName(t *testing.T) {
	game, _ := setUp(t)
	game.finishRound(4)

	lines := Shown(game.view, game.rounds, marks.Register{}).Marks().Lines

	if len(lines) != 1 || lines[0].Name != "Shy Owl" {
		t.Errorf("got %v", lines)
	}
}

func TestClassIsAFileOrAKeptName(t *testing.T) {
	_, book := setUp(t)
	path := filepath.Join(t.TempDir(), "7b.csv")
	must(t, os.WriteFile(path, []byte("Zoe Quill\nAnn Lee\n"), 0o600))
	byFile, _, err := ChooseClass(book, path)
	must(t, err)

	byName, _, err := ChooseClass(book, "7B")
	_, _, unknown := ChooseClass(book, "8a")

	if err != nil || byName != byFile || byName == gradebook.NoClass || !errors.Is(unknown, gradebook.ErrNotFound) {
		t.Errorf("got %d and %d (%v); for another name, %v", byFile, byName, err, unknown)
	}
}
