package keeper

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"maze/internal/gradebook"
	"maze/internal/store/resume"
	"maze/session/marks"
	"maze/session/view"
)

// syncEvery spaces the attempts on a gradebook that fails, and the looks for what
// another program has corrected in it. Answers come too often for a write each, and wait as long.
const syncEvery = 2 * time.Second

// A journal is a lesson as it should be, with what the gradebook has yet to take of it.
// A lesson that it has handed out is never changed.
type journal struct {
	book    *gradebook.Book
	game    Game
	lesson  gradebook.Lesson
	earlier gradebook.Class // the id and name of the class, as an earlier run had them
	loaded  bool            // lesson has what the gradebook knows
	begun   bool
	wanted  bool // there is something to keep

	live    map[view.RoundID]gradebook.Round // as the game last gave them
	unsaved map[view.RoundID]bool
	answers map[answerID]gradebook.Answer // that are unsaved
	changes []resume.Change               // that are unsaved, oldest first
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
	if class := j.earlier; errors.Is(err, gradebook.ErrNotFound) && class.ID != gradebook.NoClass {
		kept = j.lesson
		if kept.Class, err = j.book.ClassNamed(class.Name); err == nil && kept.Class.ID != class.ID {
			err = gradebook.ErrNotFound
		}
	}
	if err == nil {
		j.lesson, j.wanted = kept, true
	} else if !errors.Is(err, gradebook.ErrNotFound) {
		return err
	}
	for _, c := range j.changes {
		j.apply(c)
	}
	j.adopt()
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
	if j.lesson.Register.PupilAt(s.Seat) != s.Pupil {
		j.change(resume.Change{Seat: s.Seat, Pupil: s.Pupil})
	}
}

func (j *journal) change(c resume.Change) {
	j.apply(c)
	j.changes = append(j.changes, c)
}

func (j *journal) apply(c resume.Change) {
	r := &j.lesson.Register
	if c.Seat == 0 {
		r.Struck = slices.DeleteFunc(slices.Clone(r.Struck), func(id view.RoundID) bool { return id == c.Round })
		if c.Struck {
			r.Struck = append(r.Struck, c.Round)
		}
		return
	}
	r.Sittings = slices.DeleteFunc(slices.Clone(r.Sittings), func(old marks.Sitting) bool { return old.Seat == c.Seat })
	if c.Pupil != marks.Nobody {
		r.Sittings = append(r.Sittings, marks.Sitting{Seat: c.Seat, Pupil: c.Pupil})
	}
}

// adopt takes the game's word for the seats of which the lesson has nothing at all. Those
// picks reached only other machines, as they do when the disk is full.
func (j *journal) adopt() {
	known := map[view.Seat]bool{}
	for _, s := range j.lesson.Register.Sittings {
		known[s.Seat] = true
	}
	for _, c := range j.changes {
		known[c.Seat] = true
	}
	for _, round := range j.lesson.Rounds {
		for _, score := range round.Scores {
			known[score.Seat] = true
		}
	}
	for _, tally := range j.lesson.Tallies {
		known[tally.Seat] = true
	}
	var pupils []marks.Pupil
	for _, p := range j.lesson.Class.Pupils {
		pupils = append(pupils, p.ID)
	}
	for _, pick := range j.game.Picks(pupils) {
		if !known[pick.Seat] {
			j.seat(pick)
		}
	}
}

func (j *journal) isBehind() bool { return len(j.unsaved)+len(j.changes) > 0 }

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
	for ; len(j.changes) > 0; j.changes = j.changes[1:] {
		// A pupil who has meanwhile been taken off the list must not hold up the rest.
		if err := j.record(j.changes[0]); err != nil && !errors.Is(err, gradebook.ErrNotFound) {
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

func (j *journal) record(c resume.Change) error {
	if c.Seat == 0 {
		return j.book.SetStruck(j.lesson.ID, c.Round, c.Struck)
	}
	return j.book.Seat(j.lesson.ID, c.Seat, c.Pupil)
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
