package gradebook

import (
	"encoding/json"
	"fmt"

	"maze/internal/questions"
	"maze/internal/text"
)

// A SetID names a set of questions for as long as it is kept.
type SetID int64

// NewSet stands for a set that is not kept yet.
const NewSet SetID = 0

// A KeptSet is a set of questions as a list shows it.
type KeptSet struct {
	ID   SetID
	Name string
	Size int
}

// Sets returns every kept set, by name.
func (b *Book) Sets() (all []KeptSet, err error) {
	err = b.read(func(t *tx) {
		var s KeptSet
		t.each("SELECT id, name, size FROM question_set ORDER BY folded", nil, []any{&s.ID, &s.Name, &s.Size}, func() { all = append(all, s) })
	})
	return all, err
}

// Set returns a kept set, or ErrNotFound.
func (b *Book) Set(id SetID) (set questions.Set, err error) {
	err = b.read(func(t *tx) { set = t.set(id) })
	return set, err
}

// SetNamed returns the set with a name, in either letter case, or ErrNotFound.
func (b *Book) SetNamed(name string) (set questions.Set, err error) {
	err = b.read(func(t *tx) {
		set = t.set(SetID(t.number("SELECT id FROM question_set WHERE folded = ?", foldSet(name))))
	})
	return set, err
}

// SaveSet keeps what the teacher has edited, as a NewSet or in place of a kept one. No
// other set may have its name.
func (b *Book) SaveSet(id SetID, set questions.Set) error {
	return b.write(func(t *tx) {
		if t.number("SELECT count(*) FROM question_set WHERE folded = ? AND id != ?", foldSet(set.Name), id) > 0 {
			t.fail(nameTaken(set.Name))
		}
		t.saveSet(id, set, true)
	})
}

// ImportSet keeps a file's set, in place of the one with its name. If the teacher has edited
// that one, and it differs, it stays under another name, which ImportSet returns.
func (b *Book) ImportSet(set questions.Set) (aside string, err error) {
	err = b.write(func(t *tx) {
		id := SetID(t.number("SELECT coalesce(max(id), 0) FROM question_set WHERE folded = ?", foldSet(set.Name)))
		if t.number("SELECT count(*) FROM question_set WHERE id = ? AND edited AND questions != ?", id, t.encode(set.Questions)) > 0 {
			aside = t.freeSetName(set.Name)
			t.exec("UPDATE question_set SET name = ?, folded = ? WHERE id = ?", aside, foldSet(aside), id)
			id = NewSet
		}
		t.saveSet(id, set, false)
	})
	return aside, err
}

// AddSet keeps a set under its name, or with a number after that if a different set has it.
func (b *Book) AddSet(set questions.Set) (id SetID, err error) {
	err = b.write(func(t *tx) {
		id = SetID(t.number("SELECT coalesce(max(id), 0) FROM question_set WHERE folded = ? AND questions = ?", foldSet(set.Name), t.encode(set.Questions)))
		if id == NewSet {
			set.Name = t.freeSetName(set.Name)
			id = t.saveSet(NewSet, set, true)
		}
	})
	return id, err
}

// DeleteSet forgets a set. The answers that were given to it stay.
func (b *Book) DeleteSet(id SetID) error {
	return b.write(func(t *tx) { t.number("DELETE FROM question_set WHERE id = ? RETURNING id", id) })
}

func (t *tx) saveSet(id SetID, set questions.Set, edited bool) SetID {
	set.Name = t.cleanName(set.Name, questions.MaxName)
	t.fail(set.Check())
	return SetID(t.number(`INSERT INTO question_set (id, name, folded, size, questions, edited) VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT (id) DO UPDATE SET name = ?2, folded = ?3, size = ?4, questions = ?5, edited = ?6 RETURNING id`,
		id, set.Name, foldSet(set.Name), len(set.Questions), t.encode(set.Questions), edited))
}

func (t *tx) set(id SetID) (set questions.Set) {
	var content string
	t.each("SELECT name, questions FROM question_set WHERE id = ?", []any{id}, []any{&set.Name, &content}, func() {
		t.decode(content, &set.Questions)
	})
	if content == "" {
		t.fail(ErrNotFound)
	}
	return set
}

func (t *tx) freeSetName(wanted string) string {
	const roomForNumber = 8
	name := wanted
	for n := 2; t.number("SELECT count(*) FROM question_set WHERE folded = ?", foldSet(name)) > 0; n++ {
		name = fmt.Sprintf("%s (%d)", text.Clean(wanted, questions.MaxName-roomForNumber), n)
	}
	return name
}

func foldSet(name string) string { return caseless(text.Clean(name, questions.MaxName)) }

func (t *tx) encode(value any) string {
	data, err := json.Marshal(value)
	t.fail(err)
	return string(data)
}

func (t *tx) decode(data string, into any) {
	if json.Unmarshal([]byte(data), into) != nil {
		t.fail(ErrDamaged)
	}
}
