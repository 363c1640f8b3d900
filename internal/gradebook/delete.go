package gradebook

import (
	"bytes"
	"path/filepath"
	"slices"

	"maze/internal/store/resume"
	"maze/session/marks"
)

// DeleteClass forgets a class for good, with its pupils and lessons. Their saved games go
// too, and the copies that were kept before a migration or a restore. It fails with
// resume.ErrInUse while one of those games runs.
func (b *Book) DeleteClass(id ClassID) error {
	return b.erase("class = ?", "class = ?", int64(id), func(t *tx) { t.number("DELETE FROM class WHERE id = ? RETURNING id", id) })
}

// DeleteLesson forgets a lesson for good, and is otherwise like DeleteClass.
func (b *Book) DeleteLesson(id LessonID) error {
	return b.erase("id = ?", "? AND FALSE", int64(id), func(t *tx) { t.number("DELETE FROM lesson WHERE id = ? RETURNING id", id) })
}

// DeletePupil forgets a pupil for good, with their points, their answers and the names of their
// seats, and removes their class's saved games and the copies as DeleteClass does. Points that were moved from
// their seat to another pupil stay with that pupil.
func (b *Book) DeletePupil(id marks.Pupil) error {
	return b.erase("class = (SELECT class FROM pupil WHERE id = ?)", "id = ?", int64(id), func(t *tx) {
		for _, table := range []string{"score", "answer"} {
			t.exec(`DELETE FROM `+table+` WHERE (lesson, round, seat) IN (SELECT lesson, round, seat FROM move WHERE pupil = ?)`, id)
			t.exec(`DELETE FROM `+table+` WHERE (lesson, seat) IN (SELECT lesson, id FROM seat WHERE pupil = ?)
				AND (lesson, round, seat) NOT IN (SELECT lesson, round, seat FROM move WHERE pupil IS NOT NULL)`, id)
		}
		t.exec(`UPDATE seat SET name = '', own_name = '', erased = 1 WHERE pupil = ?`, id)
		// A seat that picked their name by mistake, or was never given to them, bears it too.
		pupil := t.classOf(id).Pupil(id)
		t.exec(`UPDATE seat SET name = '', own_name = '' WHERE lesson IN (SELECT id FROM lesson WHERE class = ?1)
			AND (name IN (?2, ?3) OR own_name IN (?2, ?3))`, pupil.Class, shown(pupil.Name), shown(pupil.listedAs))
		t.number("DELETE FROM pupil WHERE id = ? RETURNING id", id)
	})
}

// savedGamesOf picks the saved games of some lessons. One from before the gradebook has
// no lesson, and is picked if it holds one of some pupils' names.
func (t *tx) savedGamesOf(lessons, pupils string, id int64) func(resume.Game) bool {
	var games []uint64
	var game int64
	t.each("SELECT game FROM lesson WHERE "+lessons, []any{id}, []any{&game}, func() { games = append(games, uint64(game)) })
	var names []string
	var name string
	t.each("SELECT listed_as FROM pupil WHERE "+pupils, []any{id}, []any{&name}, func() { names = append(names, shown(name)) })
	return func(saved resume.Game) bool {
		holds := func(name string) bool { return bytes.Contains(saved.Checkpoint, []byte(name)) }
		return slices.Contains(games, saved.ID) || saved.ID == 0 && slices.ContainsFunc(names, holds)
	}
}

// erase runs a deletion that concerns the lessons and pupils which two conditions on id
// pick. It then rebuilds the file, since rows that SQLite has moved between pages can
// leave traces that secure_delete does not reach.
func (b *Book) erase(lessons, pupils string, id int64, job func(*tx)) error {
	store := resume.Store(filepath.Join(filepath.Dir(b.path), gamesFolder))
	return b.change(func(c *connection) error {
		err := c.transact(writing, func(t *tx) {
			saved := t.savedGamesOf(lessons, pupils, id)
			job(t)
			if t.err == nil {
				t.fail(store.Remove(saved))
			}
		})
		if err != nil {
			return err
		}
		if err := b.removeCopies(); err != nil {
			return err
		}
		return c.exec("VACUUM")
	})
}
