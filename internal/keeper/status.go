package keeper

import (
	"cmp"
	"maps"
	"slices"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

// A Status is a lesson as only its owner may see it. Nothing in it changes later. The
// zero value is that of a seat which keeps none.
type Status struct {
	Keeping        bool
	Lesson         gradebook.Lesson // its ID is 0 until the gradebook has it
	Missing        []string         // the names of the Lesson's missing pupils
	Clashes        []Clash          // oldest first
	Devices        map[view.Seat]string
	Typed          map[view.Seat]string // the names that made-up ones stand for
	Trouble        error                // why marks are not being saved
	UnsavedAnswers int
}

// A Clash is a seat that asks to be a pupil who has a live seat already.
type Clash struct {
	Seat         view.Seat
	Pupil        marks.Pupil
	Name, Device string
}

// Status never waits. A nil Keeper has the zero Status.
func (k *Keeper) Status() Status {
	if k == nil {
		return Status{}
	}
	s := *k.status.Load()
	if k.files != nil {
		s.Trouble = cmp.Or(s.Trouble, k.files.Status().Err)
	}
	return s
}

func (k *Keeper) report() {
	lesson := k.journal.lesson
	s := Status{Keeping: true, Lesson: lesson, Devices: maps.Clone(k.devices), Trouble: k.journal.trouble}
	s.Typed, s.UnsavedAnswers = k.typed, len(k.journal.answers)
	for _, pupil := range lesson.Missing() {
		s.Missing = append(s.Missing, pupil.Name)
	}
	for _, pick := range k.waiting {
		s.Clashes = append(s.Clashes, Clash{pick.Seat, pick.Pupil, lesson.Class.Pupil(pick.Pupil).Name, k.devices[pick.Seat]})
	}
	k.status.Store(&s)
}

// OwnName returns the name of a seat's pupil, or else the name that it typed, or "".
func (s Status) OwnName(seat view.Seat) string {
	name := cmp.Or(s.Lesson.Class.Pupil(s.Lesson.Register.PupilAt(seat)).Name, s.Typed[seat])
	for _, round := range slices.Backward(s.Lesson.Rounds) {
		if i := slices.IndexFunc(round.Scores, func(score gradebook.Score) bool { return score.Seat == seat }); i >= 0 {
			return cmp.Or(name, round.Scores[i].OwnName)
		}
	}
	return name
}

// Shown returns a lesson as any screen shows it: with no name but those in the view, and
// nobody who is absent. The register is the game's own.
func Shown(v view.View, finished []view.FinishedRound, register marks.Register) gradebook.Lesson {
	lesson := gradebook.Lesson{Game: v.Game, Title: v.Title, Rounds: roundsOf(finished), Register: register}
	for _, round := range lesson.Rounds {
		for i := range round.Scores {
			round.Scores[i].OwnName = ""
		}
	}
	for _, total := range v.Lesson.Totals {
		pupil := register.PupilAt(total.Seat)
		// A view gives a pupil who has no seat their own id in its place.
		if slices.ContainsFunc(register.Moves, func(m marks.Move) bool { return view.Seat(m.Pupil) == total.Seat }) {
			pupil = marks.Pupil(total.Seat)
		}
		if pupil != marks.Nobody {
			lesson.Class.Pupils = append(lesson.Class.Pupils, gradebook.Pupil{ID: pupil, Name: total.Name})
		}
	}
	return lesson
}
