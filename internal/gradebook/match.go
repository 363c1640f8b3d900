package gradebook

import (
	"cmp"
	"slices"
	"strings"

	"maze/internal/gradebook/classlist"
	"maze/internal/text"
	"maze/session/marks"
	"maze/session/view"
)

// Match returns the pupils that the class would have with a new list, in its order.
// It finds them again by the register's id, and then by name. A newcomer's ID is
// marks.Nobody. A name that the teacher corrected stays while the list's is unchanged.
func (c Class) Match(list []classlist.Pupil) []Pupil {
	m := matching{free: slices.Clone(c.Pupils), list: list, found: make([]Pupil, len(list))}
	sameRegister := false
	if !c.idsHaveShifted(list) {
		sameRegister = m.pair(func(p Pupil) string { return p.RegisterID }, func(e classlist.Pupil) string { return e.ID }, false)
	}
	name := func(e classlist.Pupil) string { return text.Skeleton(e.Name) }
	m.pair(func(p Pupil) string { return text.Skeleton(p.listedAs) }, name, sameRegister)
	m.pair(func(p Pupil) string { return text.Skeleton(p.Name) }, name, sameRegister)
	// A game that was saved with its class had only the start of a long name.
	m.pair(func(p Pupil) string { return p.listedAs }, func(e classlist.Pupil) string { return shown(e.Name) }, sameRegister)

	listed := map[string]bool{}
	for _, entry := range list {
		listed[name(entry)] = true
	}
	for i, entry := range list {
		p := &m.found[i]
		if p.listedAs != entry.Name || listed[text.Skeleton(p.Name)] && text.Skeleton(p.Name) != name(entry) {
			p.Name = entry.Name
		}
		p.Class, p.listedAs, p.RegisterID, p.Left = c.ID, entry.Name, cmp.Or(entry.ID, p.RegisterID), false
	}
	return m.found
}

// shown returns as much of a pupil's name as their runner bears.
func shown(name string) string { return text.Clean(name, view.MaxName) }

// idsHaveShifted reports whether the list gives one pupil's id to another, as it does
// where the "ids" only number the rows. Namesakes, whom a number tells apart, may swap.
func (c Class) idsHaveShifted(list []classlist.Pupil) bool {
	stem := func(name string) string { return text.Skeleton(strings.TrimRight(name, "0123456789 ")) }
	holders, known := map[string]string{}, map[string]bool{}
	for _, p := range slices.Backward(c.Pupils) { // so that one who has left comes second
		holders[p.RegisterID], known[stem(p.listedAs)] = stem(p.listedAs), true
	}
	return slices.ContainsFunc(list, func(entry classlist.Pupil) bool {
		holder, held := holders[entry.ID]
		return entry.ID != "" && held && holder != stem(entry.Name) && known[stem(entry.Name)]
	})
}

type matching struct {
	free  []Pupil // not yet found on the list
	list  []classlist.Pupil
	found []Pupil // for each entry of the list
}

// pair gives each entry that lacks one the first free pupil with its key, and reports
// whether it found any. Within one register, two ids are two children whatever their names.
func (m *matching) pair(pupilKey func(Pupil) string, entryKey func(classlist.Pupil) string, sameRegister bool) (paired bool) {
	keys := make([]string, len(m.free))
	for i, p := range m.free {
		keys[i] = pupilKey(p)
	}
	for i, entry := range m.list {
		key := entryKey(entry)
		at := slices.Index(keys, key)
		if m.found[i].ID != marks.Nobody || key == "" || at < 0 || sameRegister && entry.ID != "" && m.free[at].RegisterID != "" {
			continue
		}
		m.found[i], paired = m.free[at], true
		m.free, keys = slices.Delete(m.free, at, at+1), slices.Delete(keys, at, at+1)
	}
	return paired
}
