package teach

import (
	"cmp"
	"slices"

	"maze/internal/gradebook"
	"maze/internal/keeper"
	"maze/internal/message"
	"maze/session/view"
	"maze/ui/words"
)

// Suggest names the set of questions that the page offers for the next lesson, or "" for none.
func (p *Page) Suggest(name string) { p.suggested.Store(&name) }

// A setPicker chooses the questions of a lesson.
type setPicker struct {
	words.Language
	Sets   []keeper.ListedSet
	Chosen string
}

// setPicker offers what it can of a gradebook that fails, as the screen says what is wrong.
func (p *Page) setPicker(l words.Language) setPicker {
	sets, _ := keeper.Sets(p.book)
	picker := setPicker{l, sets, *p.suggested.Load()}
	if !picker.has(picker.Chosen) {
		picker.Chosen = ""
	}
	return picker
}

func (s setPicker) has(name string) bool {
	return slices.ContainsFunc(s.Sets, func(set keeper.ListedSet) bool { return set.Name == name })
}

// Playing returns the picker for a lesson that is playing a set, which may have been deleted.
func (s setPicker) Playing(name string) setPicker {
	s.Chosen = name
	if name != "" && !s.has(name) {
		s.Sets = append(slices.Clip(s.Sets), keeper.ListedSet{KeptSet: gradebook.KeptSet{Name: name}, Title: message.Plain(name)})
	}
	return s
}

// chosenSet returns the name of the set in a form, or else the one that was offered.
func (p *Page) chosenSet(v *visit) string {
	if name := v.FormValue("questions"); v.Form.Has("questions") {
		return name
	}
	return p.setPicker(v.Language).Chosen
}

func (p *Page) changeQuestions(v *visit) (string, error) {
	if !v.isRunning(v.lessonID()) {
		return home, nil
	}
	return home, p.ask(p.chosenSet(v))
}

func (p *Page) ask(name string) error {
	set, err := keeper.SetNamed(p.book, name)
	if err != nil {
		return err
	}
	return p.live.Ask(set)
}

// Strugglers returns the seats that are struggling or being helped, under their pupils' names.
func (s lessonScreen) Strugglers() (seats []Seat) {
	for _, seat := range s.Seats {
		if !seat.Away && (seat.Progress.Struggling || seat.Helped) {
			seat.Name = cmp.Or(s.Lesson.Class.Pupil(seat.Pupil).Name, seat.OwnName, s.Player(seat.Name))
			seats = append(seats, seat)
		}
	}
	return seats
}

func (p *Page) help(v *visit) (string, error) {
	if !v.isRunning(v.lessonID()) {
		return home, nil
	}
	return home, p.live.Help(parse[view.Seat](v.FormValue("seat")), v.FormValue("on") != "")
}
