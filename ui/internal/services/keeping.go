package services

import (
	"cmp"
	"crypto/rand"
	"errors"
	"reflect"
	"time"

	"maze/internal/gradebook/results"
	"maze/internal/keeper"
	"maze/internal/message"
	"maze/internal/store/resume"
	"maze/session"
	"maze/session/marks"
	"maze/session/view"
)

// owned is a session as its keeper uses it.
type owned struct {
	*session.Session
	answered session.AnswerCursor
}

func (o *owned) NewAnswers() (answers []view.JudgedAnswer) {
	answers, o.answered = o.Answers(o.answered)
	return answers
}

func (o *owned) Publish(hasClass bool, register marks.Register, names map[marks.Pupil]string) error {
	return o.Session.Publish(session.Roll{HasClass: hasClass, Register: register, Names: names})
}

// keep does all of a seat's work on the disk, until the session has ended.
func (s *Seat) keep() {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	s.step()
	for {
		select {
		case <-s.Done():
			s.finish()
			return
		case request := <-s.Requests():
			if k := s.keeper.Load(); k != nil {
				k.Answer(request)
			}
		case <-ticker.C:
			s.step()
		}
	}
}

func (s *Seat) step() {
	v := s.View()
	s.own(v)
	if k := s.keeper.Load(); k != nil {
		k.Step(time.Now())
	} else {
		s.exportUnkept(v)
	}
	s.checkpoint(v)
}

// own makes this seat the keeper, if the game is this account's and no other program keeps it.
func (s *Seat) own(v view.View) {
	g := &s.saved
	if g.ID != v.Game { // it has folded into another
		g.discard()
		g.ID, s.founding = v.Game, false
		s.keeper.Store(nil)
	}
	if s.keeper.Load() != nil || s.options.Book == nil {
		return
	}
	if g.Secret == nil && s.founding {
		g.Secret = []byte(rand.Text())
	}
	if g.Secret == nil {
		return
	}
	if g.earlier != nil && errors.Is(g.hold(s.options.Store), resume.ErrRunning) {
		if !v.Owning {
			_ = s.Preside(g.Secret) // it is tried again
		}
		return
	}
	if s.Own(g.Secret) != nil {
		g.Secret, s.founding = nil, false
		return
	}
	if recorder := s.options.Recorder; recorder != nil {
		recorder.Continue(g.Results)
		recorder.KeepTotals(g.Totals)
	}
	s.keeper.Store(keeper.New(&owned{Session: s.Session}, keeper.Options{
		Book: s.options.Book, Files: s.options.Recorder, New: g.earlier == nil, Class: s.class, Listed: s.options.Teaching, Memory: g.Memory,
	}, time.Now()))
}

// exportUnkept feeds the files of a seat that is not the keeper.
func (s *Seat) exportUnkept(v view.View) {
	recorder := s.options.Recorder
	if recorder == nil {
		return
	}
	if finished, edition := s.FinishedRounds(s.edition); edition != s.edition {
		s.finished, s.edition = finished, edition
	}
	lesson := keeper.Shown(v, s.finished, s.Register())
	if saving := recorder.Status(); v.Owning && s.saved.Secret != nil && saving.Path+saving.Totals != "" {
		var err error
		if lesson, err = s.options.Book.LessonOf(v.Game); err != nil {
			return // the keeper has nothing yet, or says what is wrong
		}
	}
	if !reflect.DeepEqual(lesson, s.exported) {
		s.exported = lesson
		recorder.Keep(lesson)
	}
}

// finish keeps what is left. The saved game goes only if the lesson is over and all in the gradebook.
func (s *Seat) finish() {
	g, ended := &s.saved, errors.Is(s.Err(), session.ErrEnded)
	left := ended || !s.options.Teaching
	var unkept error
	if k := s.keeper.Load(); k != nil {
		unkept = k.Close(left, time.Now())
		g.Memory = k.Memory()
	} else {
		s.exportUnkept(s.View())
	}
	if unkept != nil {
		s.rescue(unkept)
	}
	if s.Status().UnsavedAnswers > 0 {
		s.options.Warn(message.Errorf("the gradebook lacks some answers; once it can be written, --resume brings them in from the saved game"))
	}
	if ended && unkept == nil {
		g.discard()
	}
	if g.slot != nil && g.Checkpoint != nil {
		if last := s.last.Load(); last != nil {
			g.Checkpoint = *last
		}
		g.Left = left && (unkept == nil || !s.options.Teaching) // the teacher's page then offers to carry it on
		s.save()
	}
	g.slot.Close()
}

// rescue puts rounds that the gradebook would not take in a results file.
func (s *Seat) rescue(why error) {
	recorder := s.options.Recorder
	if recorder == nil {
		s.options.Warn(why)
		return
	}
	if recorder.Status().Path == "" {
		// If no place will do, closing the recorder prints the rows.
		recorder.Continue(cmp.Or(results.Suggest(""), results.DefaultName))
	}
	s.options.Warn(message.Errorf("%w; they are in %s instead", why, recorder.Status().Path))
}

// inherit puts the class of a game that a release saved in the gradebook.
func (o Options) inherit(s *session.Session) error {
	old := s.TakeInheritance()
	if o.Book == nil || len(old.Class)+len(old.Typed) == 0 {
		return nil
	}
	names := keeper.Inheritance{Class: old.Class, Typed: old.Typed}
	for _, pick := range old.Picks {
		names.Picks = append(names.Picks, keeper.Pick(pick))
	}
	if err := keeper.Inherit(o.Book, &owned{Session: s}, names, time.Now()); len(old.Class) > 0 {
		return err
	}
	return nil // a game with no class goes on, and its keeper says what is wrong
}
