package gradebook

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"maze/session/marks"
)

func TestRoundsComeBackAsTheyWereRecorded(t *testing.T) {
	if got := newRoom(t).kept().Rounds; !reflect.DeepEqual(got, twoRounds()) {
		t.Errorf("got %v, want %v", got, twoRounds())
	}
}

func TestAScoreOnlyGrows(t *testing.T) {
	r := newRoom(t)
	again := twoRounds()
	again[0].Scores[0].Points, again[0].Scores[1].Points = 3, 6

	must(t, r.Record(r.lesson, again...))

	r.wantMarks("Zoe Quill [4 5], Ann Lee [6 2]")
}

func TestCorrectionsSurviveRecordingAgain(t *testing.T) {
	r := newRoom(t)
	must(t, r.Move(r.lesson, marks.Move{Round: second, Seat: tablet, Pupil: r.cy}))
	must(t, r.SetStruck(r.lesson, first, true))

	must(t, r.Record(r.lesson, twoRounds()...))

	r.wantMarks("Cy [5], Ann Lee [2]")
}

func TestCorrectionsCanBeUndone(t *testing.T) {
	r := newRoom(t)
	before := r.kept().Register
	must(t, r.Move(r.lesson, marks.Move{Round: second, Seat: tablet}))
	must(t, r.SetStruck(r.lesson, first, true))

	must(t, r.Move(r.lesson, marks.Move{Round: second, Seat: tablet, Pupil: r.zoe}))
	must(t, r.SetStruck(r.lesson, first, false))

	if got := r.kept().Register; !got.Equal(before) {
		t.Errorf("the register is %v, want %v", got, before)
	}
}

func TestMendingSwappedNamesSwapsEveryRound(t *testing.T) {
	r := newRoom(t)

	must(t, r.Seat(r.lesson, tablet, r.ann))
	must(t, r.Seat(r.lesson, laptop, r.zoe))

	r.wantMarks("Ann Lee [4 5], Zoe Quill [1 2]")
}

func TestSittingsAreInTheOrderThatTheyWereGranted(t *testing.T) {
	r := newRoom(t)

	must(t, r.Seat(r.lesson, 3, r.ann))
	must(t, r.Seat(r.lesson, laptop, r.ann))

	if got := r.kept().Register.SeatOf(r.ann); got != 3 {
		t.Errorf("her latest seat is %d, want 3", got)
	}
}

func TestASeatWithNoPupilKeepsItsPointsUnderItsOwnName(t *testing.T) {
	r := newRoom(t)

	must(t, r.Seat(r.lesson, tablet, marks.Nobody))

	r.wantMarks("zozo [4 5], Ann Lee [1 2]")
}

func TestPointsCannotGoToAnotherClass(t *testing.T) {
	r := newRoom(t)
	other, err := r.SaveClass("8a", list("Di"))
	must(t, err)
	di := other.Pupils[0].ID

	for _, err := range []error{r.Seat(r.lesson, tablet, di), r.Move(r.lesson, marks.Move{Round: first, Seat: tablet, Pupil: di})} {
		if !errors.Is(err, ErrNotFound) {
			t.Errorf("got %v, want ErrNotFound", err)
		}
	}
	r.wantMarks(untouched)
}

func TestAResumedGameGoesOnInItsLesson(t *testing.T) {
	r := newRoom(t)
	want := r.kept()
	must(t, r.End(r.lesson, monday.Add(time.Hour)))

	got, err := At(r.Path()).Begin(game, NoClass, "another title", monday.Add(2*time.Hour))

	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestLessonsAreThoseWithARoundOldestFirst(t *testing.T) {
	r := newRoom(t)
	begin := func(game uint64, class ClassID, days int, rounds ...Round) LessonID {
		lesson, err := r.Begin(game, class, "", monday.AddDate(0, 0, days))
		must(t, errors.Join(err, r.Record(lesson.ID, rounds...)))
		return lesson.ID
	}
	begin(1, r.class.ID, 1)
	earlier, classless := begin(2, r.class.ID, -7, twoRounds()...), begin(3, NoClass, 2, twoRounds()...)

	for class, want := range map[ClassID][]LessonID{r.class.ID: {earlier, r.lesson}, NoClass: {classless}} {
		_, overview, err := r.Overview(class)
		var got []LessonID
		for _, l := range overview.Lessons {
			got = append(got, l.ID)
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("class %d has %v, %v; want %v", class, got, err, want)
		}
	}
}

// BenchmarkClassMarks opens one of 10 classes of 30, each with ten years of weekly lessons of 5 rounds.
func BenchmarkClassMarks(b *testing.B) {
	book := emptyBook(b)
	must(b, book.write(func(t *tx) {
		t.exec(`CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 4000) SELECT i FROM n;
			INSERT INTO class SELECT i, i, i FROM n WHERE i <= 10;
			INSERT INTO pupil SELECT i, i % 10 + 1, 'Pupil number ' || i, '', i, i, 0 FROM n WHERE i <= 300;
			INSERT INTO lesson SELECT i, i % 10 + 1, i, 'Room 12', i, i FROM n;
			INSERT INTO round SELECT id, random(), i, 'garden', 0, 0, 0 FROM lesson, (SELECT i FROM n LIMIT 5);
			INSERT INTO seat SELECT lesson.id, random(), name, name, 0, pupil.id, pupil.id, 0 FROM lesson JOIN pupil USING (class);
			INSERT INTO score SELECT lesson, round.id, seat.id, abs(random() % 20), 0 FROM round JOIN seat USING (lesson)`)
	}))
	for b.Loop() {
		_, overview, err := book.Overview(3)
		if err != nil || len(overview.Rows) != 30 || len(overview.Lessons) != 400 {
			b.Fatal(len(overview.Rows), len(overview.Lessons), err)
		}
	}
}
