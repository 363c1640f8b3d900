package gradebook

import (
	"cmp"
	"database/sql"
	"slices"
	"time"

	"maze/session/marks"
	"maze/session/view"
)

// played picks the lessons that have a finished round or an answer, and playedBy those of one class.
const (
	played   = "(EXISTS (SELECT 1 FROM round AS r WHERE r.lesson = lesson.id) OR EXISTS (SELECT 1 FROM answer AS a WHERE a.lesson = lesson.id))"
	playedBy = "lesson.class IS nullif(?, 0) AND " + played
)

// Lesson returns a lesson, or ErrNotFound.
func (b *Book) Lesson(id LessonID) (lesson Lesson, err error) {
	err = b.read(func(t *tx) { lesson = t.lesson("lesson.id = ?", id) })
	return lesson, err
}

// LessonOf returns the lesson of a game, or ErrNotFound.
func (b *Book) LessonOf(game uint64) (lesson Lesson, err error) {
	err = b.read(func(t *tx) { lesson = t.lesson("lesson.game = ?", int64(game)) })
	return lesson, err
}

// An Activity tells how many lessons a class's Overview has, and when the last began.
type Activity struct {
	Lessons int
	Last    time.Time
}

// Activities returns the Activity of each class that has any, NoClass included.
func (b *Book) Activities() (map[ClassID]Activity, error) {
	all := map[ClassID]Activity{}
	return all, b.read(func(t *tx) {
		var class, count, last int64
		t.each("SELECT coalesce(class, 0), count(*), max(began) FROM lesson WHERE "+played+" GROUP BY class", nil,
			[]any{&class, &count, &last}, func() { all[ClassID(class)] = Activity{int(count), time.Unix(last, 0)} })
	})
}

func (t *tx) lesson(where string, args ...any) Lesson {
	found := t.lessons(where, args...)
	if len(found) == 0 {
		t.fail(ErrNotFound)
		return Lesson{}
	}
	return found[0]
}

// A loader reads the parts of some lessons.
type loader struct {
	t       *tx
	where   string
	args    []any
	lessons map[LessonID]*Lesson
}

// A part names a round or a seat.
type part struct {
	lesson LessonID
	id     int64
}

func (t *tx) lessons(where string, args ...any) []Lesson {
	classes := map[ClassID]Class{}
	for _, c := range t.classes("class.id IN (SELECT class FROM lesson WHERE "+where+")", args...) {
		classes[c.ID] = c
	}
	var (
		all         []Lesson
		row         Lesson
		game, began int64
		ended       sql.NullInt64
	)
	t.each("SELECT id, coalesce(class, 0), game, title, began, ended FROM lesson WHERE "+where+" ORDER BY began, id", args,
		[]any{&row.ID, &row.Class.ID, &game, &row.Title, &began, &ended}, func() {
			lesson := Lesson{ID: row.ID, Class: classes[row.Class.ID], Game: uint64(game), Title: row.Title, Began: time.Unix(began, 0)}
			if ended.Valid {
				lesson.Ended = time.Unix(ended.Int64, 0)
			}
			all = append(all, lesson)
		})
	l := loader{t, where, args, map[LessonID]*Lesson{}}
	for i := range all {
		l.lessons[all[i].ID] = &all[i]
	}
	seats := l.seats()
	l.rounds(l.scores(seats))
	l.tallies(seats)
	l.corrections()
	return all
}

// each reads the rows of a table that belong to the lessons.
func (l loader) each(table, columns, order string, into []any, row func(*Lesson)) {
	var id int64
	l.t.each("SELECT lesson, "+columns+" FROM "+table+" WHERE lesson IN (SELECT id FROM lesson WHERE "+l.where+") ORDER BY lesson, "+order,
		l.args, append([]any{&id}, into...), func() { row(l.lessons[LessonID(id)]) })
}

// seats fills in the sittings, and returns each seat's names.
func (l loader) seats() map[part]Score {
	var (
		seats     = map[part]Score{}
		s         Score
		id, pupil int64
	)
	l.each("seat", "id, name, own_name, bot, coalesce(pupil, 0)", "seated", []any{&id, &s.Name, &s.OwnName, &s.Bot, &pupil}, func(lesson *Lesson) {
		seats[part{lesson.ID, id}] = s
		if pupil != 0 {
			lesson.Register.Sittings = append(lesson.Register.Sittings, marks.Sitting{Seat: view.Seat(id), Pupil: marks.Pupil(pupil)})
		}
	})
	return seats
}

// scores returns each round's.
func (l loader) scores(seats map[part]Score) map[part][]Score {
	scores := map[part][]Score{}
	var round, seat, points, team int64
	l.each("score", "round, seat, points, team", "round, seat", []any{&round, &seat, &points, &team}, func(lesson *Lesson) {
		s := seats[part{lesson.ID, seat}]
		s.Seat, s.Points, s.Team = view.Seat(seat), int(points), view.Team(team)
		scores[part{lesson.ID, round}] = append(scores[part{lesson.ID, round}], s)
	})
	return scores
}

func (l loader) rounds(scores map[part][]Score) {
	var (
		r         Round
		id, ended int64
		struck    bool
	)
	l.each("round", "id, number, map, mode, ended, struck", "id", []any{&id, &r.Number, &r.Map, &r.Mode, &ended, &struck}, func(lesson *Lesson) {
		r.ID, r.Ended, r.Scores = view.RoundID(id), time.Unix(ended, 0), scores[part{lesson.ID, id}]
		lesson.Rounds = append(lesson.Rounds, r)
		if struck {
			lesson.Register.Struck = append(lesson.Register.Struck, r.ID)
		}
	})
	for _, lesson := range l.lessons {
		slices.SortStableFunc(lesson.Rounds, func(a, b Round) int { return cmp.Or(a.Number-b.Number, a.Ended.Compare(b.Ended)) })
	}
}

func (l loader) corrections() {
	var (
		round, seat int64
		pupil       marks.Pupil
	)
	l.each("move", "round, seat, coalesce(pupil, 0)", "round, seat", []any{&round, &seat, &pupil}, func(lesson *Lesson) {
		lesson.Register.Moves = append(lesson.Register.Moves, marks.Move{Round: view.RoundID(round), Seat: view.Seat(seat), Pupil: pupil})
	})
}
