package services

import (
	"time"

	"maze/internal/gradebook"
	"maze/internal/gradebook/results"
	"maze/internal/keeper"
	"maze/session/view"
	"maze/ui/web"
)

// pageKeeper is a seat as its gateway's web.Keeper.
type pageKeeper struct{ seat *Seat }

func (p pageKeeper) Notes() web.Notes {
	status := p.seat.Status()
	return web.Notes{Missing: status.Missing, Clashes: len(status.Clashes), Trouble: status.Trouble}
}

func (p pageKeeper) Export(file string, private bool) (name string, content []byte, err error) {
	lesson := p.seat.marks(private)
	name = "maze-" + file
	if lesson.Class.Name != "" {
		name = gradebook.SheetName(lesson.Class.Name, time.Now()) + " " + file
	}
	switch file {
	case "results.csv":
		content = results.Rounds(lesson).CSV()
	case "totals.csv":
		content = results.Totals(lesson).CSV()
	default:
		content, err = results.Workbook(lesson)
	}
	return name, content, err
}

func (p pageKeeper) Sets() ([]string, error) { return p.seat.options.KeptSets() }

func (p pageKeeper) Set(name string, private bool) (*view.QuestionSet, error) {
	if private {
		return keeper.SetNamed(p.seat.options.Book, name)
	}
	return keeper.SetNamed(nil, name)
}

// KeptSets returns the names of the sets of questions that this account keeps.
func (o Options) KeptSets() (names []string, err error) {
	sets, err := keeper.Sets(o.Book)
	for _, set := range sets {
		if set.ID != 0 {
			names = append(names, set.Name)
		}
	}
	return names, err
}

// marks returns the lesson's finished rounds. Only the owner has private ones, with real
// names. Otherwise they are as the screen shows them.
func (s *Seat) marks(private bool) gradebook.Lesson {
	v := s.View()
	if k := s.keeper.Load(); private && k != nil {
		k.Reload()
		return k.Status().Lesson
	} else if private && v.Owning && s.options.Book != nil {
		if lesson, err := s.options.Book.LessonOf(v.Game); err == nil {
			return lesson
		}
	}
	finished, _ := s.FinishedRounds(0)
	return keeper.Shown(v, finished, s.Register())
}
