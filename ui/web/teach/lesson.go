package teach

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
	"maze/ui/words"
)

type lessonScreen struct {
	frame
	Lesson     gradebook.Lesson
	Path       string
	HasClass   bool
	Sheet      gradebook.Sheet
	Unassigned []gradebook.Line
	Seats      []Seat
	Review     reviewPart
}

func (v *visit) lessonID() gradebook.LessonID {
	return parse[gradebook.LessonID](v.PathValue("lesson"))
}

func (f frame) isRunning(lesson gradebook.LessonID) bool {
	return f.Running != nil && f.Running.Lesson == lesson
}

func (f frame) lessonName(lesson gradebook.Lesson) string {
	return f.ClassName(lesson.Class) + " · " + lesson.Began.Format("2006-01-02 15:04")
}

func newLessonScreen(f frame, lesson gradebook.Lesson) lessonScreen {
	s := lessonScreen{frame: f, Lesson: lesson, Path: lessonPath(lesson.ID), HasClass: lesson.Class.ID != gradebook.NoClass, Sheet: lesson.Marks()}
	if s.HasClass {
		s.Unassigned = s.Sheet.Unassigned()
	}
	if f.isRunning(lesson.ID) {
		s.Seats = slices.Clone(f.Running.Seats)
	}
	for _, round := range lesson.Rounds {
		for _, score := range round.Scores {
			if !score.Bot {
				s.addSeat(score.Seat, score.Name)
			}
		}
	}
	for _, tally := range lesson.Tallies {
		s.addSeat(tally.Seat, tally.Player)
	}
	slices.SortStableFunc(s.Seats, func(a, b Seat) int { return s.place(a.Pupil) - s.place(b.Pupil) })
	return s
}

// addSeat adds one that has marks, unless it is listed.
func (s *lessonScreen) addSeat(seat view.Seat, name string) {
	if !slices.ContainsFunc(s.Seats, func(known Seat) bool { return known.ID == seat }) {
		s.Seats = append(s.Seats, Seat{ID: seat, Name: name, Pupil: s.Lesson.Register.PupilAt(seat), Away: true})
	}
}

// place returns where a pupil is on the list. Nobody comes first, as most in need of the teacher.
func (s lessonScreen) place(pupil marks.Pupil) int {
	return slices.IndexFunc(s.Lesson.Class.Pupils, func(p gradebook.Pupil) bool { return p.ID == pupil })
}

func (p *Page) showLesson(v *visit) error {
	if v.isRunning(v.lessonID()) {
		http.Redirect(v.w, v.Request, home, http.StatusSeeOther)
		return nil
	}
	lesson, err := p.book.Lesson(v.lessonID())
	if err != nil {
		return err
	}
	v.Title, v.Up = v.lessonName(lesson), v.upTo(lesson.Class)
	review, err := p.book.Review(marks.Nobody, lesson)
	if err != nil {
		return err
	}
	s := newLessonScreen(v.frame, lesson)
	s.Review = reviewPart{v.frame, review, s.Path}
	return v.render(http.StatusOK, "lesson", s)
}

// Here returns how many pupils are at a seat now, or with no class how many people.
func (s lessonScreen) Here() int {
	if s.HasClass {
		return len(s.Lesson.Class.Listed()) - len(s.Lesson.Missing()) - len(s.Gone())
	}
	return len(slices.DeleteFunc(slices.Clone(s.Seats), func(seat Seat) bool { return seat.Away }))
}

// Gone returns the pupils who have been at a seat and are at none now, as when a tablet has been passed on.
func (s lessonScreen) Gone() []gradebook.Pupil {
	missing := s.Lesson.Missing()
	return slices.DeleteFunc(s.Lesson.Class.Listed(), func(p gradebook.Pupil) bool {
		return slices.Contains(missing, p) || slices.ContainsFunc(s.Seats, func(seat Seat) bool { return seat.Pupil == p.ID && !seat.Away })
	})
}

// Tell puts a clash in words.
func (s lessonScreen) Tell(clash Clash) string {
	var asker, holder Seat
	for _, seat := range s.Seats {
		if seat.ID == clash.Seat {
			asker = seat
		} else if seat.Pupil == clash.Pupil && (holder.ID == 0 || !seat.Away) {
			holder = seat
		}
	}
	return s.T("A second device (%s) asks to be %s, who is playing on another (%s).",
		cmp.Or(asker.Device, asker.Name), s.Lesson.Class.Pupil(clash.Pupil).Name, cmp.Or(holder.Device, holder.Name))
}

func (s lessonScreen) Struck(round view.RoundID) bool {
	return slices.Contains(s.Lesson.Register.Struck, round)
}

// A picker chooses the pupil for a seat. Its field's name holds the present choice, so
// that a form which has grown stale changes only what the teacher changed.
type picker struct {
	words.Language
	Field, Label string
	Chosen       marks.Pupil
	Pupils       []gradebook.Pupil
}

const pickerField = "seat-%d-%d"

func (s lessonScreen) Picker(seat view.Seat, label string, chosen marks.Pupil) picker {
	return picker{s.Language, fmt.Sprintf(pickerField, seat, chosen), label, chosen, s.Lesson.Class.Pupils}
}

// eachPick calls apply for each picker that the teacher changed, until one fails.
func (v *visit) eachPick(apply func(view.Seat, marks.Pupil) error) error {
	err := v.ParseForm()
	for field := range v.PostForm {
		var was marks.Sitting
		_, other := fmt.Sscanf(field, pickerField, &was.Seat, &was.Pupil)
		if pupil := parse[marks.Pupil](v.PostForm.Get(field)); err == nil && other == nil && pupil != was.Pupil {
			err = apply(was.Seat, pupil)
		}
	}
	return err
}

func (p *Page) assignSeats(v *visit) (string, error) {
	lesson := v.lessonID()
	if v.isRunning(lesson) {
		return home, v.eachPick(p.live.Seat)
	}
	return lessonPath(lesson), v.eachPick(func(seat view.Seat, pupil marks.Pupil) error { return p.book.Seat(lesson, seat, pupil) })
}

// settleClash does nothing about one that is settled already.
func (p *Page) settleClash(v *visit) (string, error) {
	clash := Clash{parse[view.Seat](v.FormValue("seat")), parse[marks.Pupil](v.FormValue("pupil"))}
	switch {
	case !v.isRunning(v.lessonID()) || !slices.Contains(v.Running.Clashes, clash):
	case v.FormValue("allow") != "":
		return home, p.live.Seat(clash.Seat, clash.Pupil)
	case v.FormValue("displace") != "":
		return home, p.live.Displace(clash.Seat)
	default:
		p.live.Dismiss(clash.Seat)
	}
	return home, nil
}

func (p *Page) deleteLesson(v *visit) (string, error) {
	if v.isRunning(v.lessonID()) {
		return "", errRunning
	}
	lesson, err := p.book.Lesson(v.lessonID())
	if err != nil {
		return "", err
	}
	return classPath(lesson.Class.ID), p.book.DeleteLesson(lesson.ID)
}
