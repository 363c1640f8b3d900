package gradebook

import (
	_ "embed"
	"slices"
	"strings"
	"time"

	"maze/session/marks"
)

//go:embed migrations/programs.sql
var programsSchema string

// minCopied is the shortest program, without its spaces, that two pupils would not write alike by chance.
const minCopied = 150

// A Program is what a pupil wrote for a task, which is a level's name or "match".
type Program struct {
	Task     string
	Language string // "python" or "javascript"
	Source   string
	At       time.Time
}

// A Draft is a program as it was last typed. A pupil has one for each task and language.
type Draft struct {
	Program
	Solved bool // by the word of the pupil's own page, so it is no mark
}

// A HandIn is the program that a pupil last handed in for a task.
type HandIn struct {
	Program
	Mark LevelMark
}

// A LevelMark is a level.Result from the teacher's side. Its Verdict is "" until there is one.
type LevelMark struct {
	Verdict                        string
	Seed                           uint64
	Steps, Best, Looked, MostLooks int
	Error                          string
}

// Programs are all of one pupil's, latest first.
type Programs struct {
	Pupil   Pupil
	Drafts  []Draft
	HandIns []HandIn
}

// HandIn returns the one for a task, or nil.
func (p Programs) HandIn(task string) *HandIn {
	if i := slices.IndexFunc(p.HandIns, func(h HandIn) bool { return h.Task == task }); i >= 0 {
		return &p.HandIns[i]
	}
	return nil
}

// Twins returns, for each pupil of a class, the others who handed in the same for some task, but for its spacing.
func Twins(class []Programs) [][]string {
	authors := map[string][]int{}
	for i, p := range class {
		for _, h := range p.HandIns {
			if bare := strings.Join(strings.Fields(h.Source), ""); len(bare) >= minCopied && !slices.Contains(authors[bare], i) {
				authors[bare] = append(authors[bare], i)
			}
		}
	}
	alike := map[[2]int]bool{}
	for _, group := range authors {
		for _, a := range group {
			for _, b := range group {
				alike[[2]int{a, b}] = a != b
			}
		}
	}
	twins := make([][]string, len(class))
	for a := range class {
		for b, other := range class {
			if alike[[2]int{a, b}] {
				twins[a] = append(twins[a], other.Pupil.Name)
			}
		}
	}
	return twins
}

// SaveDraft replaces a pupil's draft. With handIn it also replaces their hand-in, and its
// mark, unless that is the same program.
func (b *Book) SaveDraft(pupil marks.Pupil, d Draft, handIn bool) error {
	return b.write(func(t *tx) {
		t.exec("REPLACE INTO draft VALUES (?, ?, ?, ?, ?, ?)", pupil, d.Task, d.Language, d.Source, d.At.Unix(), d.Solved)
		if handIn {
			t.exec(`REPLACE INTO hand_in (pupil, task, language, source, at) SELECT ?1, ?2, ?3, ?4, ?5
				WHERE NOT EXISTS (SELECT 1 FROM hand_in WHERE (pupil, task, language, source) = (?1, ?2, ?3, ?4))`,
				pupil, d.Task, d.Language, d.Source, d.At.Unix())
		}
	})
}

// MarkHandIn stores a hand-in's Mark, unless the pupil has since handed in another program.
func (b *Book) MarkHandIn(pupil marks.Pupil, h HandIn) error {
	return b.write(func(t *tx) {
		m := h.Mark
		t.exec(`UPDATE hand_in SET (verdict, seed, steps, best, looked, most_looks, error) = (?, ?, ?, ?, ?, ?, ?)
			WHERE (pupil, task, language, source) = (?, ?, ?, ?)`,
			m.Verdict, int64(m.Seed), m.Steps, m.Best, m.Looked, m.MostLooks, m.Error, pupil, h.Task, h.Language, h.Source)
	})
}

// UnmarkHandIns has a pupil's hand-ins marked again.
func (b *Book) UnmarkHandIns(pupil marks.Pupil) error {
	return b.write(func(t *tx) { t.exec("UPDATE hand_in SET verdict = '' WHERE pupil = ?", pupil) })
}

// ProgramsOf returns one pupil's.
func (b *Book) ProgramsOf(pupil marks.Pupil) (programs Programs, err error) {
	err = b.read(func(t *tx) { programs = t.programs(t.classOf(pupil).Pupil(pupil)) })
	return programs, err
}

// Programs returns a class, and the programs of everyone on its list, in that order.
func (b *Book) Programs(id ClassID) (class Class, all []Programs, err error) {
	err = b.read(func(t *tx) {
		class = t.class(id)
		for _, pupil := range class.Listed() {
			all = append(all, t.programs(pupil))
		}
	})
	return class, all, err
}

func (t *tx) programs(pupil Pupil) Programs {
	const latestFirst = " WHERE pupil = ? ORDER BY at DESC, rowid DESC"
	programs := Programs{Pupil: pupil}
	var d Draft
	var at, seed int64
	t.each("SELECT task, language, source, at, solved FROM draft"+latestFirst, []any{pupil.ID},
		[]any{&d.Task, &d.Language, &d.Source, &at, &d.Solved}, func() {
			d.At = time.Unix(at, 0)
			programs.Drafts = append(programs.Drafts, d)
		})
	var h HandIn
	m := &h.Mark
	t.each("SELECT task, language, source, at, verdict, seed, steps, best, looked, most_looks, error FROM hand_in"+latestFirst, []any{pupil.ID},
		[]any{&h.Task, &h.Language, &h.Source, &at, &m.Verdict, &seed, &m.Steps, &m.Best, &m.Looked, &m.MostLooks, &m.Error}, func() {
			h.At, m.Seed = time.Unix(at, 0), uint64(seed)
			programs.HandIns = append(programs.HandIns, h)
		})
	return programs
}

// mergePrograms gives stays the programs of goes. Where both have one for a task, the later is kept.
func (t *tx) mergePrograms(goes, stays marks.Pupil) {
	for table, key := range map[string]string{"draft": "task, language", "hand_in": "task"} {
		t.exec(`UPDATE OR REPLACE `+table+` AS own SET pupil = ?1 WHERE pupil = ?2
			AND (`+key+`) NOT IN (SELECT `+key+` FROM `+table+` WHERE pupil = ?1 AND at >= own.at)`, stays, goes)
	}
}
