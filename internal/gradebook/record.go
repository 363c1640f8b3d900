package gradebook

import (
	"time"

	"maze/session/marks"
	"maze/session/view"
)

// Begin returns the lesson of a game, which it adds if the game is new. A game that is
// resumed goes on in its lesson, with the class that it had.
func (b *Book) Begin(game uint64, class ClassID, title string, at time.Time) (lesson Lesson, err error) {
	err = b.write(func(t *tx) {
		if t.number("SELECT count(*) FROM lesson WHERE game = ?", int64(game)) == 0 {
			if class != NoClass {
				t.class(class)
			}
			t.exec("INSERT INTO lesson (class, game, title, began) VALUES (nullif(?, 0), ?, ?, ?)", class, int64(game), title, at.Unix())
		}
		lesson = t.lesson("lesson.id = ?", t.number("UPDATE lesson SET ended = NULL WHERE game = ? RETURNING id", int64(game)))
	})
	return lesson, err
}

// End notes that a lesson is over. It can still be recorded in and corrected.
func (b *Book) End(lesson LessonID, at time.Time) error {
	return b.write(func(t *tx) {
		t.number("UPDATE lesson SET ended = coalesce(ended, ?) WHERE id = ? RETURNING id", at.Unix(), lesson)
	})
}

// Record keeps finished rounds, and may be given the same ones again and again. A score
// only ever grows, a seat takes the latest of its names, and corrections are not touched.
func (b *Book) Record(lesson LessonID, rounds ...Round) error {
	return b.write(func(t *tx) {
		t.checkLesson(lesson, marks.Nobody)
		seats := map[view.Seat]Score{}
		for _, r := range rounds {
			t.exec("INSERT INTO round (lesson, id, number, map, mode, ended) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
				lesson, int64(r.ID), r.Number, r.Map, r.Mode, r.Ended.Unix())
			for _, s := range r.Scores {
				seats[s.Seat] = s
				t.exec(`INSERT INTO score (lesson, round, seat, points, team) SELECT ?1, ?2, ?3, ?4, ?5
					WHERE NOT EXISTS (SELECT 1 FROM seat WHERE lesson = ?1 AND id = ?3 AND erased)
					ON CONFLICT DO UPDATE SET points = ?4 WHERE points < ?4`, lesson, int64(r.ID), int64(s.Seat), s.Points, s.Team)
			}
		}
		t.nameSeats(lesson, seats)
	})
}

func (t *tx) nameSeats(lesson LessonID, seats map[view.Seat]Score) {
	for _, s := range seats {
		t.exec(`INSERT INTO seat (lesson, id, name, own_name, bot) VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE
			SET name = coalesce(nullif(?3, ''), name), own_name = coalesce(nullif(?4, ''), own_name), bot = ?5 WHERE NOT erased`,
			lesson, int64(s.Seat), s.Name, s.OwnName, s.Bot)
	}
}

// Seat gives a seat's points and answers in every round to a pupil of the lesson's class, or to
// marks.Nobody. Rounds that were moved stay where they were moved to.
func (b *Book) Seat(lesson LessonID, seat view.Seat, pupil marks.Pupil) error {
	return b.write(func(t *tx) {
		t.checkLesson(lesson, pupil)
		t.exec(`INSERT INTO seat (lesson, id, pupil, seated)
			VALUES (?1, ?2, nullif(?3, 0), (SELECT coalesce(max(seated), 0) + 1 FROM seat WHERE lesson = ?1))
			ON CONFLICT DO UPDATE SET pupil = excluded.pupil, seated = excluded.seated, erased = 0 WHERE pupil IS NOT excluded.pupil`,
			lesson, int64(seat), pupil)
	})
}

// Move gives a seat's points and answers in one round to a pupil of the lesson's class, or to
// marks.Nobody. A move to the seat's own pupil undoes an earlier one.
func (b *Book) Move(lesson LessonID, move marks.Move) error {
	return b.write(func(t *tx) {
		t.checkLesson(lesson, move.Pupil)
		round, seat := int64(move.Round), int64(move.Seat)
		sitting := t.number(`SELECT coalesce(pupil, 0) FROM score JOIN seat ON (seat.lesson, seat.id) = (score.lesson, seat)
			WHERE score.lesson = ? AND round = ? AND seat = ?`, lesson, round, seat)
		t.exec("DELETE FROM move WHERE lesson = ? AND round = ? AND seat = ?", lesson, round, seat)
		if marks.Pupil(sitting) != move.Pupil {
			t.exec("INSERT INTO move (lesson, round, seat, pupil) VALUES (?, ?, ?, nullif(?, 0))", lesson, round, seat, move.Pupil)
		}
	})
}

// SetStruck strikes a round out, or lets it count again.
func (b *Book) SetStruck(lesson LessonID, round view.RoundID, struck bool) error {
	return b.write(func(t *tx) {
		t.number("UPDATE round SET struck = ? WHERE lesson = ? AND id = ? RETURNING id", struck, lesson, int64(round))
	})
}

// checkLesson fails unless the lesson is kept, and the pupil is nobody or of its class.
func (t *tx) checkLesson(lesson LessonID, pupil marks.Pupil) {
	t.number("SELECT id FROM lesson WHERE id = ?1 AND (?2 = 0 OR class = (SELECT class FROM pupil WHERE id = ?2))", lesson, pupil)
}
