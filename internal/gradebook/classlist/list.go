package classlist

import (
	"fmt"

	"golang.org/x/text/language"

	"maze/internal/text"
	"maze/session/view"
)

// MaxName bounds a pupil's name, in bytes. The marks and the list that pupils pick from
// have all of it, and a runner its first view.MaxName.
const MaxName = view.MaxTitle

// Options settle what a file leaves open.
type Options struct {
	// Language gives the code page of a file that is not Unicode. Left out, it is the system's.
	Language language.Tag
	// Reading chooses one of the file's Readings, counted from 1. At 0 the file decides.
	Reading int
}

// A List is a class in the teacher's order.
type List struct {
	Pupils   []Pupil
	Warnings []*Message // of guesses, and of names that had to change
	Readings []Reading  // every way to read the file, for a teacher who wants another
}

// A Pupil is one row of a List.
type Pupil struct {
	// Name is safe to print. No two in a List look alike.
	Name string
	// ID is what the register knows the pupil by, or "". No two in a List are the same.
	ID string
}

// A Reading is one way to take the names from a file. Its fields are safe to print.
type Reading struct {
	Sheet   string   // "" unless a workbook has several
	Heading string   // of its column or columns; "" if the file has no header
	Names   []string // the first few
}

// Names returns the pupils' names.
func (l List) Names() (names []string) {
	for _, p := range l.Pupils {
		names = append(names, p.Name)
	}
	return names
}

func (l *List) warn(m *Message) { l.Warnings = append(l.Warnings, m) }

// enrol cuts the names to MaxName, and numbers the later of two that look alike.
func (l *List) enrol(entries []entry) {
	reserved, taken := map[string]bool{}, map[string]bool{}
	for _, e := range entries {
		reserved[text.Skeleton(e.name)] = true // so that a second Jan does not displace a Jan 2
	}
	for _, e := range entries {
		name := text.Clean(e.name, MaxName)
		if name != e.name {
			l.warn(&Message{Kind: Shortened, Line: e.line, Name: name})
		}
		if taken[text.Skeleton(name)] {
			stem := text.Clean(name, MaxName-len(" 999"))
			for n := 2; taken[text.Skeleton(name)] || reserved[text.Skeleton(name)]; n++ {
				name = fmt.Sprint(stem, " ", n)
			}
			l.warn(&Message{Kind: Twin, Line: e.line, Name: name})
		}
		taken[text.Skeleton(name)] = true
		l.Pupils = append(l.Pupils, Pupil{name, e.id})
	}
}
