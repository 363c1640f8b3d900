package gradebook

import "maze/session/marks"

// DeleteClass forgets a class for good, with its pupils and lessons. The copies that
// were kept before a migration or a restore go too.
func (b *Book) DeleteClass(id ClassID) error {
	return b.erase(func(t *tx) { t.number("DELETE FROM class WHERE id = ? RETURNING id", id) })
}

// DeleteLesson forgets a lesson for good, and removes the copies as DeleteClass does.
func (b *Book) DeleteLesson(id LessonID) error {
	return b.erase(func(t *tx) { t.number("DELETE FROM lesson WHERE id = ? RETURNING id", id) })
}

// DeletePupil forgets a pupil for good, with their points and the names of their
// seats, and removes the copies as DeleteClass does. Points that were moved from
// their seat to another pupil stay with that pupil.
func (b *Book) DeletePupil(id marks.Pupil) error {
	return b.erase(func(t *tx) {
		t.exec(`DELETE FROM score WHERE (lesson, round, seat) IN (SELECT lesson, round, seat FROM move WHERE pupil = ?)`, id)
		t.exec(`DELETE FROM score WHERE (lesson, seat) IN (SELECT lesson, id FROM seat WHERE pupil = ?)
			AND (lesson, round, seat) NOT IN (SELECT lesson, round, seat FROM move WHERE pupil IS NOT NULL)`, id)
		t.exec(`UPDATE seat SET name = '', own_name = '', erased = 1 WHERE pupil = ?`, id)
		// A seat that picked their name by mistake, or was never given to them, bears it too.
		t.exec(`UPDATE seat SET name = '', own_name = '' FROM pupil JOIN lesson USING (class)
			WHERE pupil.id = ? AND seat.lesson = lesson.id
			AND (seat.name IN (pupil.name, listed_as) OR own_name IN (pupil.name, listed_as))`, id)
		t.number("DELETE FROM pupil WHERE id = ? RETURNING id", id)
	})
}

// erase rebuilds the file after a deletion, since rows that SQLite has moved between
// pages can leave traces that secure_delete does not reach.
func (b *Book) erase(job func(*tx)) error {
	return b.change(func(c *connection) error {
		if err := c.transact(writing, job); err != nil {
			return err
		}
		if err := b.removeCopies(); err != nil {
			return err
		}
		return c.exec("VACUUM")
	})
}
