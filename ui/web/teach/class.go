package teach

import (
	"net/http"
	"path"
	"time"

	"maze/internal/gradebook"
	"maze/session/marks"
)

// lessonsShown is how many lessons a class's table has at a time.
const lessonsShown = 8

type classScreen struct {
	frame
	gradebook.Overview
	Class    gradebook.Class
	Chart    *chart
	From, To int  // the lessons in the table
	Points   bool // are shown, and not accuracy
	Review   reviewPart
}

func (v *visit) classID() gradebook.ClassID { return parse[gradebook.ClassID](v.PathValue("class")) }
func (v *visit) pupilID() marks.Pupil       { return parse[marks.Pupil](v.PathValue("pupil")) }

func (p *Page) showClass(v *visit) error {
	class, overview, err := p.book.Overview(v.classID())
	if err != nil {
		return err
	}
	review, err := p.book.Review(marks.Nobody, overview.Lessons...)
	if err != nil {
		return err
	}
	v.Title, v.SetPicker = v.ClassName(class), p.setPicker(v.Language)
	to := min(max(parse[int](v.FormValue("to")), 0), len(overview.Lessons))
	s := classScreen{frame: v.frame, Overview: overview, Class: class, From: max(to-lessonsShown, 0), To: to}
	s.Points, s.Review = overview.Accuracy.Asked == 0 || v.FormValue("points") != "", reviewPart{v.frame, review, classPath(class.ID)}
	s.Chart = newChart(v.Language, overview, nil, s.Points)
	return v.render(http.StatusOK, "class", s)
}

// Later returns the end of the next lessons to show, or 0 if these are the latest.
func (s classScreen) Later() int {
	if s.To == len(s.Lessons) {
		return 0
	}
	return min(s.To+lessonsShown, len(s.Lessons))
}

// WithStrays returns the lessons that have points which no pupil has.
func (s classScreen) WithStrays() (lessons []gradebook.Lesson) {
	for i, lesson := range s.Lessons {
		if lesson.Stray(s.Sheets[i]) > 0 {
			lessons = append(lessons, lesson)
		}
	}
	return lessons
}

func (p *Page) sendSheet(v *visit) error {
	class, overview, err := p.book.Overview(v.classID())
	if err != nil {
		return err
	}
	return v.sendTable(gradebook.SheetName(class.Name, time.Now())+path.Ext(v.URL.Path), overview.Table())
}

func (p *Page) renameClass(v *visit) (string, error) {
	return classPath(v.classID()), p.book.RenameClass(v.classID(), v.FormValue("name"))
}

func (p *Page) addPupil(v *visit) (string, error) {
	_, err := p.book.AddPupil(v.classID(), v.FormValue("name"))
	return classPath(v.classID()), err
}

func (p *Page) deleteClass(v *visit) (string, error) {
	if err := p.checkIdle(v, v.classID()); err != nil {
		return "", err
	}
	return home, p.book.DeleteClass(v.classID())
}

// checkIdle fails while a class is in a lesson, whose game would still hold what was deleted.
func (p *Page) checkIdle(v *visit, class gradebook.ClassID) error {
	if v.Running == nil {
		return nil
	}
	lesson, err := p.book.Lesson(v.Running.Lesson)
	if err == nil && lesson.Class.ID == class {
		return errRunning
	}
	return err
}
