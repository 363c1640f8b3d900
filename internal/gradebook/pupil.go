package gradebook

import (
	"slices"

	"maze/internal/gradebook/classlist"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session/marks"
	"maze/session/view"
)

// A Pupil is a child in a class.
type Pupil struct {
	ID         marks.Pupil
	Class      ClassID
	Name       string
	RegisterID string // what the school knows them by, or ""
	Left       bool   // no longer on the list
	listedAs   string
}

// AddPupil puts a newcomer at the end of a class's list.
func (b *Book) AddPupil(class ClassID, name string) (id marks.Pupil, err error) {
	err = b.write(func(t *tx) {
		name = t.cleanName(name, classlist.MaxName)
		t.checkRoom(t.class(class), Pupil{Name: name})
		id = marks.Pupil(t.number(`INSERT INTO pupil (class, name, listed_as, register_id, position)
			SELECT ?1, ?2, ?2, '', coalesce(max(position) + 1, 0) FROM pupil WHERE class = ?1 RETURNING id`, class, name))
	})
	return id, err
}

// CorrectPupil stores a pupil's Name, RegisterID and Left.
func (b *Book) CorrectPupil(p Pupil) error {
	return b.write(func(t *tx) {
		p.Name = t.cleanName(p.Name, classlist.MaxName)
		if class := t.classOf(p.ID); !p.Left {
			t.checkRoom(class, p)
		}
		t.exec("UPDATE pupil SET name = ?, register_id = ?, has_left = ? WHERE id = ?", p.Name, text.Clean(p.RegisterID, maxRegisterID), p.Left, p.ID)
	})
}

// maxRegisterID is in bytes, and has room for any e-mail address.
const maxRegisterID = 254

// MergePupils makes two pupils of one class, who are the same child, into one. The one
// that stays has the marks of both, and the place on the list of whichever has not left.
func (b *Book) MergePupils(goes, stays marks.Pupil) error {
	return b.write(func(t *tx) {
		class := t.classOf(stays)
		from, into := class.Pupil(goes), class.Pupil(stays)
		if from.ID == marks.Nobody || goes == stays {
			t.fail(ErrNotFound)
		}
		if into.Left && !from.Left {
			t.exec(`UPDATE pupil SET (name, listed_as, position, has_left) =
				(SELECT name, listed_as, position, 0 FROM pupil WHERE id = ?) WHERE id = ?`, goes, stays)
		}
		if from.RegisterID != "" && (into.RegisterID == "" || into.Left && !from.Left) {
			t.exec("UPDATE pupil SET register_id = ? WHERE id = ?", from.RegisterID, stays)
		}
		for _, table := range []string{"seat", "move"} {
			t.exec("UPDATE OR IGNORE "+table+" SET pupil = ? WHERE pupil = ?", stays, goes)
		}
		t.mergePrograms(goes, stays)
		t.exec("DELETE FROM pupil WHERE id = ?", goes)
	})
}

func (t *tx) classOf(pupil marks.Pupil) Class {
	return t.class(ClassID(t.number("SELECT class FROM pupil WHERE id = ?", pupil)))
}

// checkRoom fails unless p can be on the list, where no two names may look alike.
func (t *tx) checkRoom(class Class, p Pupil) {
	others := slices.DeleteFunc(class.Listed(), func(other Pupil) bool { return other.ID == p.ID })
	if len(others) >= view.MaxPlayers {
		t.fail(message.Errorf("a class has at most %d pupils", view.MaxPlayers))
	}
	if slices.ContainsFunc(others, func(other Pupil) bool { return text.Skeleton(other.Name) == text.Skeleton(p.Name) }) {
		t.fail(nameTaken(p.Name))
	}
}
