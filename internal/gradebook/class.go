package gradebook

import (
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"maze/internal/gradebook/classlist"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session/marks"
	"maze/session/view"
)

// A ClassID names a class for as long as it is kept.
type ClassID int64

// NoClass is the class of a lesson that has none.
const NoClass ClassID = 0

// A Class is a list of pupils. The zero value stands for NoClass.
type Class struct {
	ID     ClassID
	Name   string
	Pupils []Pupil // in the list's order, and then those who have left
}

// Listed returns the pupils who have not left.
func (c Class) Listed() []Pupil {
	return slices.DeleteFunc(slices.Clone(c.Pupils), func(p Pupil) bool { return p.Left })
}

// Pupil returns a pupil of the class, or the zero Pupil.
func (c Class) Pupil(id marks.Pupil) Pupil {
	for _, p := range c.Pupils {
		if p.ID == id {
			return p
		}
	}
	return Pupil{}
}

// Classes returns every class, by name.
func (b *Book) Classes() (all []Class, err error) {
	err = b.read(func(t *tx) { all = t.classes("TRUE") })
	return all, err
}

// Class returns a class, or ErrNotFound.
func (b *Book) Class(id ClassID) (class Class, err error) {
	err = b.read(func(t *tx) { class = t.class(id) })
	return class, err
}

// ClassNamed returns the class with a name, in either letter case, or ErrNotFound.
func (b *Book) ClassNamed(name string) (class Class, err error) {
	err = b.read(func(t *tx) {
		found := t.classes("folded = ?", fold(name))
		if len(found) == 0 {
			t.fail(message.As(ErrNotFound, "there is no class %q", name))
			return
		}
		class = found[0]
	})
	return class, err
}

// SaveClass keeps a list as the class with that name, or brings that class up to date.
// Pupils that Class.Match finds again keep their history. The others have left, and are
// forgotten only if they never took part in a lesson.
func (b *Book) SaveClass(name string, list []classlist.Pupil) (class Class, err error) {
	err = b.write(func(t *tx) {
		name = t.cleanName(name, view.MaxTitle)
		t.exec("INSERT INTO class (name, folded) SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM class WHERE folded = ?2)", name, fold(name))
		class = t.class(ClassID(t.number("SELECT id FROM class WHERE folded = ?", fold(name))))
		t.exec("UPDATE pupil SET has_left = 1 WHERE class = ?", class.ID)
		for position, p := range class.Match(list) {
			t.exec(`INSERT INTO pupil (id, class, name, listed_as, register_id, position) VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6)
				ON CONFLICT DO UPDATE SET name = ?3, listed_as = ?4, register_id = ?5, position = ?6, has_left = 0`,
				p.ID, class.ID, p.Name, p.listedAs, p.RegisterID, position)
		}
		t.exec(`DELETE FROM pupil WHERE class = ? AND has_left
			AND NOT EXISTS (SELECT 1 FROM seat WHERE seat.pupil = pupil.id)
			AND NOT EXISTS (SELECT 1 FROM move WHERE move.pupil = pupil.id)`, class.ID)
		class = t.class(class.ID)
	})
	return class, err
}

// RenameClass gives a class a name that no other has.
func (b *Book) RenameClass(id ClassID, name string) error {
	return b.write(func(t *tx) {
		name = t.cleanName(name, view.MaxTitle)
		if t.number("SELECT count(*) FROM class WHERE folded = ? AND id != ?", fold(name), id) > 0 {
			t.fail(nameTaken(name))
		}
		t.number("UPDATE class SET name = ?, folded = ? WHERE id = ? RETURNING id", name, fold(name), id)
	})
}

func fold(name string) string { return caseless(text.Clean(name, view.MaxTitle)) }

func caseless(name string) string { return norm.NFC.String(cases.Fold().String(name)) }

func nameTaken(name string) error { return message.Errorf("the name %q is in use", name) }

func (t *tx) cleanName(name string, limit int) string {
	name = text.Clean(name, limit)
	if name == "" {
		t.fail(message.Errorf("a name needs at least one visible character"))
	}
	return name
}

func (t *tx) class(id ClassID) Class {
	found := t.classes("class.id = ?", id)
	if len(found) == 0 {
		t.fail(ErrNotFound)
		return Class{}
	}
	return found[0]
}

func (t *tx) classes(where string, args ...any) (all []Class) {
	var c Class
	index := map[ClassID]int{}
	t.each("SELECT id, name FROM class WHERE "+where+" ORDER BY folded", args, []any{&c.ID, &c.Name}, func() {
		index[c.ID] = len(all)
		all = append(all, c)
	})
	var p Pupil
	t.each(`SELECT class, pupil.id, pupil.name, listed_as, register_id, has_left FROM pupil JOIN class ON class.id = class
		WHERE `+where+" ORDER BY has_left, position, pupil.id",
		args, []any{&p.Class, &p.ID, &p.Name, &p.listedAs, &p.RegisterID, &p.Left}, func() {
			class := &all[index[p.Class]]
			class.Pupils = append(class.Pupils, p)
		})
	return all
}
