package teach

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"

	"maze/internal/gradebook"
	"maze/session/marks"
)

type pupilScreen struct {
	frame
	gradebook.Row
	Path       string
	Chart      *chart
	Marks      []pupilMark // newest first
	Revise     reviewPart
	Classmates []gradebook.Pupil
}

type pupilMark struct {
	Lesson gradebook.Lesson
	Line   *gradebook.Line
}

func pupilPath(class gradebook.ClassID, pupil marks.Pupil) string {
	return fmt.Sprintf("%s/%d", classPath(class), pupil)
}

func (p *Page) showPupil(v *visit) error {
	class, overview, err := p.book.Overview(v.classID())
	at := slices.IndexFunc(overview.Rows, func(row gradebook.Row) bool { return row.ID == v.pupilID() })
	if err != nil || at < 0 || class.ID == gradebook.NoClass {
		return cmp.Or(err, gradebook.ErrNotFound)
	}
	row := overview.Rows[at]
	v.Title, v.Up = row.Name, v.upTo(class)
	s := pupilScreen{frame: v.frame, Row: row, Path: pupilPath(class.ID, row.ID), Chart: newChart(v.Language, overview, &row, row.Accuracy.Asked == 0)}
	review, err := p.book.Review(row.ID, overview.Lessons...)
	if err != nil {
		return err
	}
	s.Revise = reviewPart{frame: v.frame, Review: review.Missed()}
	for i, lesson := range slices.Backward(overview.Lessons) {
		s.Marks = append(s.Marks, pupilMark{lesson, row.Lines[i]})
	}
	s.Classmates = slices.DeleteFunc(class.Pupils, func(other gradebook.Pupil) bool { return other.ID == row.ID })
	return v.render(http.StatusOK, "pupil", s)
}

func (p *Page) correctPupil(v *visit) (string, error) {
	pupil := gradebook.Pupil{ID: v.pupilID(), Name: v.FormValue("name"), RegisterID: v.FormValue("id"), Left: v.FormValue("left") != ""}
	return classPath(v.classID()), p.book.CorrectPupil(pupil)
}

func (p *Page) mergePupil(v *visit) (string, error) {
	if err := p.checkIdle(v, v.classID()); err != nil {
		return "", err
	}
	return pupilPath(v.classID(), v.pupilID()), p.book.MergePupils(parse[marks.Pupil](v.FormValue("other")), v.pupilID())
}

func (p *Page) deletePupil(v *visit) (string, error) {
	if err := p.checkIdle(v, v.classID()); err != nil {
		return "", err
	}
	return classPath(v.classID()), p.book.DeletePupil(v.pupilID())
}
