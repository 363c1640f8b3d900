package keeper

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

// syncEvery spaces the attempts on a gradebook that fails, and the looks for what
// another program has corrected in it. Answers come too often for a write each, and wait as long.
const syncEvery = 2 * time.Second

// A journal is a lesson as it should be, with what the gradebook has yet to take of it.
// A lesson that it has handed out is never changed.
type journal struct {
	book   *gradebook.Book
	lesson gradebook.Lesson
	loaded bool // lesson has what the gradebook knows
	begun  bool
	wanted bool // there is something to keep

	live    map[view.RoundID]gradebook.Round // as the game last gave them
	unsaved map[view.RoundID]bool
	answers map[answerID]gradebook.Answer // that are unsaved
	writes  []func(gradebook.LessonID) error
	trouble error
	due     time.Time
}

type answerID struct {
	seat view.Seat
	id   view.AnswerID
}

// load reads what an earlier run kept of the lesson, if anything.
func (j *journal) load() error {
	kept, err := j.book.LessonOf(j.lesson.Game)
	if err == nil {
		j.lesson, j.wanted = kept, true
	} else if !errors.Is(err, gradebook.ErrNotFound) {
		return err
	}
	j.loaded = true
	return nil
}

// take notes the game's finished rounds.
func (j *journal) take(finished []view.FinishedRound) {
	for _, round := range roundsOf(finished) {
		if held, known := j.live[round.ID]; !known || !slices.Equal(held.Scores, round.Scores) {
			j.live[round.ID], j.unsaved[round.ID], j.wanted = round, true, true
		}
	}
}

// answer notes one. A copy that has lost its question replaces no other.
func (j *journal) answer(a gradebook.Answer) {
	id := answerID{a.Seat, a.ID}
	if _, held := j.answers[id]; !held || a.Question.Text != "" {
		j.answers[id], j.wanted = a, true
	}
}

func (j *journal) seat(s marks.Sitting) {
	r := &j.lesson.Register
	if r.PupilAt(s.Seat) == s.Pupil {
		return
	}
	r.Sittings = slices.DeleteFunc(slices.Clone(r.Sittings), func(old marks.Sitting) bool { return old.Seat == s.Seat })
	if s.Pupil != marks.Nobody {
		r.Sittings = append(r.Sittings, s)
	}
	j.writes = append(j.writes, func(id gradebook.LessonID) error { return j.book.Seat(id, s.Seat, s.Pupil) })
}

func (j *journal) strike(round view.RoundID, struck bool) {
	r := &j.lesson.Register
	r.Struck = slices.DeleteFunc(slices.Clone(r.Struck), func(id view.RoundID) bool { return id == round })
	if struck {
		r.Struck = append(r.Struck, round)
	}
	j.writes = append(j.writes, func(id gradebook.LessonID) error { return j.book.SetStruck(id, round, struck) })
}

func (j *journal) isBehind() bool { return len(j.unsaved)+len(j.writes) > 0 }

// sync brings the gradebook and the lesson into step, if that is due.
func (j *journal) sync(now time.Time) {
	if (j.wanted || !j.loaded) && (!now.Before(j.due) || j.trouble == nil && j.isBehind()) {
		j.trouble, j.due = j.write(), now.Add(syncEvery)
	}
	j.lesson.Rounds = j.rounds()
}

func (j *journal) write() error {
	if !j.loaded {
		if err := j.load(); err != nil || !j.wanted {
			return err
		}
	}
	l := &j.lesson
	if !j.begun {
		begun, err := j.book.Begin(l.Game, l.Class.ID, l.Title, l.Began)
		if err != nil {
			return err
		}
		l.ID, j.begun = begun.ID, true
	}
	if len(j.unsaved) > 0 {
		rounds := slices.DeleteFunc(j.rounds(), func(r gradebook.Round) bool { return !j.unsaved[r.ID] })
		if err := j.book.Record(l.ID, rounds...); err != nil {
			return err
		}
		clear(j.unsaved)
	}
	for ; len(j.writes) > 0; j.writes = j.writes[1:] {
		// A pupil who has meanwhile been taken off the list must not hold up the rest.
		if err := j.writes[0](l.ID); err != nil && !errors.Is(err, gradebook.ErrNotFound) {
			return err
		}
	}
	if len(j.answers) > 0 {
		if err := j.book.RecordAnswers(l.ID, slices.Collect(maps.Values(j.answers))...); err != nil {
			return err
		}
		clear(j.answers)
	}
	kept, err := j.book.LessonOf(l.Game)
	if err == nil {
		j.lesson = kept
	}
	return err
}

// rounds returns the lesson's, with those that the gradebook has yet to take.
func (j *journal) rounds() (all []gradebook.Round) {
	for _, round := range j.lesson.Rounds {
		if !j.unsaved[round.ID] {
			round.Clock = j.live[round.ID].Clock
			all = append(all, round)
		}
	}
	for id := range j.unsaved {
		all = append(all, j.live[id])
	}
	slices.SortFunc(all, func(a, b gradebook.Round) int {
		return cmp.Or(a.Number-b.Number, a.Ended.Compare(b.Ended), cmp.Compare(a.ID, b.ID))
	})
	return all
}

// roundsOf leaves out a round that nobody played.
func roundsOf(finished []view.FinishedRound) (rounds []gradebook.Round) {
	for _, f := range finished {
		round := gradebook.Round{ID: f.ID, Number: f.Number, Map: f.Map, Mode: f.Mode, Ended: f.Ended, Clock: f.Clock}
		for _, score := range f.Scores {
			round.Scores = append(round.Scores, gradebook.Score(score))
		}
		if len(round.Scores) > 0 {
			rounds = append(rounds, round)
		}
	}
	return rounds
}
