package teach

import (
	"fmt"
	"net/http"
	"time"

	"maze/internal/gradebook"
	"maze/internal/keeper"
	"maze/internal/store/resume"
	"maze/ui/words"
)

var errRunning = resume.ErrInUse

type homeScreen struct {
	lessonScreen // of the running lesson
	Problem      error
	Classes      []gradebook.Class
	Activities   map[gradebook.ClassID]gradebook.Activity
	Crashed      *gradebook.Lesson
	Elsewhere    []string
	Projector    string
	Restored     bool
	File         string
}

// showHome shows what it can of a gradebook that fails, since this is where a backup is restored.
func (p *Page) showHome(v *visit) error {
	v.Title, v.SetPicker = v.T("Your classes"), p.setPicker(v.Language)
	s := homeScreen{Restored: v.URL.Query().Has("restored"), File: p.book.Path(), Elsewhere: p.live.Elsewhere()}
	s.Classes, s.Problem = p.book.Classes()
	s.Classes = append(s.Classes, gradebook.Class{})
	if s.Problem == nil {
		s.Activities, s.Problem = p.book.Activities()
	}
	var lesson gradebook.Lesson
	if v.Running != nil {
		lesson, _ = p.book.Lesson(v.Running.Lesson) // Running.Trouble says why it is not kept
		lesson.ID, s.Projector = v.Running.Lesson, p.projector(v)
	} else {
		s.Crashed = p.live.Crashed()
	}
	s.lessonScreen = newLessonScreen(v.frame, lesson)
	return v.render(http.StatusOK, "home", s)
}

// NewSet returns an empty draft, for the forms that add one.
func (s homeScreen) NewSet() setScreen { return setScreen{frame: s.frame} }

// A starter is the button that starts a lesson. It asks first if that ends another.
type starter struct {
	question
	Ends      bool
	SetPicker setPicker
}

func (f frame) Starter(class gradebook.ClassID) starter {
	action := fmt.Sprintf("%s/start?class=%d", home, class)
	if f.Running != nil {
		action += fmt.Sprintf("&end=%d", f.Running.Lesson)
	}
	return starter{f.Ask(action, f.T("Start a lesson"), f.T("This ends the running lesson for everyone. Its marks are kept.")), f.Running != nil, f.SetPicker}
}

// start ends only the lesson that the teacher was asked about, so a double click starts one.
func (p *Page) start(v *visit) (string, error) {
	class := parse[gradebook.ClassID](v.FormValue("class"))
	if class != gradebook.NoClass {
		if _, err := p.book.Class(class); err != nil {
			return "", err
		}
	}
	if v.Running != nil && v.Running.Lesson != parse[gradebook.LessonID](v.FormValue("end")) {
		if lesson, err := p.book.Lesson(v.Running.Lesson); err == nil && lesson.Class.ID == class {
			return p.projector(v), nil
		}
		return "", errRunning
	}
	questions, err := keeper.SetNamed(p.book, p.chosenSet(v))
	if err != nil {
		return "", err
	}
	if v.Running != nil {
		if err := p.live.End(); err != nil {
			return "", err
		}
	}
	p.Suggest(questions.Name())
	err = p.live.Start(class, questions)
	return p.projector(v), err
}

func (p *Page) resume(v *visit) (next string, err error) {
	if v.Running == nil {
		err = p.live.Resume()
	}
	return p.projector(v), err
}

// projector returns its address, with the language if the teacher has chosen other than the browser's.
func (p *Page) projector(v *visit) string {
	running := p.live.Current()
	switch {
	case running == nil || running.Projector == "":
		return home
	case v.Language != words.Accepted(v.Header.Get("Accept-Language")):
		return running.Projector + "?lang=" + v.Code()
	}
	return running.Projector
}

func (p *Page) end(v *visit) (string, error) {
	if !v.isRunning(v.lessonID()) {
		return home, nil
	}
	return home, p.live.End()
}

// quit ends the running lesson too.
func (p *Page) quit(v *visit) error {
	p.changing.Lock()
	defer p.changing.Unlock()
	if p.live.Current() != nil {
		if err := p.live.End(); err != nil {
			return err
		}
	}
	defer p.live.Quit()
	v.Title, v.Running, v.Closed = v.T("Maze has stopped."), nil, true
	return v.render(http.StatusOK, "closed", v.frame)
}

func (p *Page) sendBackup(v *visit) error {
	file, err := p.book.Backup()
	if err == nil {
		v.download("maze gradebook "+time.Now().Format(time.DateOnly)+".sqlite", "application/vnd.sqlite3", file)
	}
	return err
}

func (p *Page) restore(v *visit) (string, error) {
	if v.Running != nil || len(p.live.Elsewhere()) > 0 {
		return "", errRunning
	}
	file, err := v.upload()
	if err != nil {
		return "", err
	}
	return home + "?restored", p.book.Restore(file)
}
