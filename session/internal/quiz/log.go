// Package quiz keeps the answers of a game in a form that merges, and says what each seat
// is asked next.
//
// As with points, two copies merge by union, so no answer is lost and none counts twice.
package quiz

import (
	"cmp"
	"slices"
	"time"

	"maze/session/deck"
	"maze/session/view"
)

const (
	// MaxAnswers bounds a log, which then packs into some 200 kB. Each seat has an equal
	// share, and past that its oldest are forgotten: a class of 30 keeps 1,600 each.
	MaxAnswers = 48_000
	maxSheets  = 1536
)

// An Answer is one choice that a host has judged.
type Answer struct {
	// Number counts the seat's answers from 0. A seat that crosses a split may be asked the
	// same number on both sides, so an answer is named by that and by the Reign that asked.
	Number, Reign uint32
	Round         view.RoundID
	Question      deck.ID
	Option        uint8 // among the question's right answers and then its wrong ones
	Right         bool
	Again         bool // the question came back because it was missed

	serial int // the log's edition when it arrived
}

func byName(a, b Answer) int {
	return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.Reign, b.Reign))
}

// prevails settles between two copies of an answer. They differ where both sides of a
// split have judged one command, each in its own round.
func (a Answer) prevails(b Answer) bool {
	return cmp.Or(cmp.Compare(a.Round, b.Round), cmp.Compare(a.Question, b.Question), cmp.Compare(a.outcome(), b.outcome())) < 0
}

// A Sheet is one seat's answers, and where it has got to.
type Sheet struct {
	Seat    view.Seat
	Answers []Answer      // by name
	Dealt   uint32        // how far it has come in its own order of the questions
	Opens   time.Duration // the game time from which it may answer again
}

// Next returns the number of the seat's next answer.
func (s Sheet) Next() uint32 {
	if len(s.Answers) == 0 {
		return 0
	}
	return s.Answers[len(s.Answers)-1].Number + 1
}

// Streak returns how many of the latest answers are right.
func (s Sheet) Streak() (streak int) {
	for streak < len(s.Answers) && s.Answers[len(s.Answers)-1-streak].Right {
		streak++
	}
	return streak
}

func (s Sheet) isAheadOf(other Sheet) bool {
	return cmp.Or(cmp.Compare(s.Next(), other.Next()), cmp.Compare(s.Dealt, other.Dealt), cmp.Compare(s.Opens, other.Opens)) > 0
}

// place returns where an answer belongs, whether one of its name is there, and whether it is news.
func (s Sheet) place(a Answer) (i int, found, news bool) {
	i, found = slices.BinarySearchFunc(s.Answers, a, byName)
	return i, found, !found || a.prevails(s.Answers[i])
}

// A Log is every seat's sheet. The zero value is empty.
type Log struct {
	sheets  []Sheet // by seat
	edition int
}

// Sheets returns them all, for reading only.
func (l *Log) Sheets() []Sheet { return l.sheets }

// Edition counts the merges that have changed the log.
func (l *Log) Edition() int { return l.edition }

// IsNewerThan reports that an answer came into its log after an edition.
func (a Answer) IsNewerThan(edition int) bool { return a.serial > edition }

func (l *Log) search(seat view.Seat) (int, bool) {
	return slices.BinarySearchFunc(l.sheets, seat, func(s Sheet, seat view.Seat) int { return cmp.Compare(s.Seat, seat) })
}

// Sheet returns a seat's, which is empty if it has never answered.
func (l *Log) Sheet(seat view.Seat) Sheet {
	if i, found := l.search(seat); found {
		return l.sheets[i]
	}
	return Sheet{Seat: seat}
}

// Missing returns the part of some sheets that the log lacks, and has not forgotten.
func (l *Log) Missing(sheets []Sheet) (missing []Sheet) {
	for _, theirs := range sheets {
		ours := l.Sheet(theirs.Seat)
		theirs.Answers = slices.DeleteFunc(slices.Clone(theirs.Answers), func(a Answer) bool {
			_, _, news := ours.place(a)
			return !news || len(ours.Answers) >= l.share() && byName(a, ours.Answers[0]) < 0
		})
		if len(theirs.Answers) > 0 {
			missing = append(missing, theirs)
		}
	}
	return missing
}

// Merge adds sheets, or parts of them.
func (l *Log) Merge(sheets []Sheet) {
	serial := l.edition + 1
	for _, theirs := range sheets {
		at, found := l.search(theirs.Seat)
		if !found && len(l.sheets) >= maxSheets {
			continue
		} else if !found {
			l.sheets = slices.Insert(l.sheets, at, Sheet{Seat: theirs.Seat})
		}
		ours := &l.sheets[at]
		if theirs.isAheadOf(*ours) {
			ours.Dealt, ours.Opens = theirs.Dealt, theirs.Opens
		}
		if ours.add(theirs.Answers, serial) {
			l.edition = serial
		}
	}
	for i, s := range l.sheets {
		l.sheets[i].Answers = s.Answers[max(len(s.Answers)-l.share(), 0):]
	}
}

func (s *Sheet) add(answers []Answer, serial int) (changed bool) {
	for _, a := range answers {
		a.serial = serial
		i, found, news := s.place(a)
		if !found {
			s.Answers = slices.Insert(s.Answers, i, a)
		} else if news {
			s.Answers[i] = a
		}
		changed = changed || news
	}
	return changed
}

func (l *Log) share() int { return MaxAnswers / max(len(l.sheets), 1) }
