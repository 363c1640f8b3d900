package teach

import (
	"path"
	"time"

	"maze/internal/gradebook"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/questions"
	"maze/internal/questions/builtin"
	"maze/internal/text"
	"maze/session/marks"
)

// missedShown is how many questions a review has before it is unfolded.
const missedShown = 8

// A reviewPart shows how the questions of a class or a lesson were answered.
type reviewPart struct {
	frame
	gradebook.Review
	Path string // of the class or lesson
}

// First returns the part with only the questions that are always shown.
func (r reviewPart) First() reviewPart {
	r.Review = r.Review[:min(len(r.Review), missedShown)]
	return r
}

// Rest returns the part without those.
func (r reviewPart) Rest() reviewPart {
	r.Review = r.Review[len(r.First().Review):]
	return r
}

// Quote returns a question's text, or one of its answers, as the reader's school writes it.
func (f frame) Quote(q questions.Question, text string) string {
	return builtin.Say(f.Language, q, text)
}

func (f frame) QuestionCount(n int) string { return f.N(n, "%d question", "%d questions", n) }

// reviewAt returns the review of the lesson or class in the address, and a name for it.
func (p *Page) reviewAt(v *visit) (review gradebook.Review, name string, err error) {
	if v.PathValue("lesson") != "" {
		lesson, err := p.book.Lesson(v.lessonID())
		if err != nil {
			return nil, "", err
		}
		review, err = p.book.Review(marks.Nobody, lesson)
		return review, gradebook.SheetName(lesson.Class.Name, lesson.Began), err
	}
	class, overview, err := p.book.Overview(v.classID())
	if err != nil {
		return nil, "", err
	}
	review, err = p.book.Review(marks.Nobody, overview.Lessons...)
	return review, gradebook.SheetName(class.Name, time.Now()), err
}

func (p *Page) sendReview(v *visit) error {
	review, name, err := p.reviewAt(v)
	if err != nil {
		return err
	}
	return v.sendTable(name+" "+path.Base(v.URL.Path), review.Table())
}

func (v *visit) sendTable(name string, table spreadsheet.Table) error {
	kind := "text/csv; charset=utf-8"
	if spreadsheet.NamesWorkbook(name) {
		kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	}
	file, err := table.For(name)
	if err == nil {
		v.download(name, kind, file)
	}
	return err
}

func (p *Page) keepMistakes(v *visit) (string, error) {
	review, name, err := p.reviewAt(v)
	if err != nil {
		return "", err
	}
	id, err := p.book.AddSet(review.Mistakes(text.Clean(v.T("Mistakes: %s", name), questions.MaxName)))
	if err != nil {
		return "", err
	}
	set, err := p.book.Set(id)
	p.Suggest(set.Name)
	return setPath(id), err
}
