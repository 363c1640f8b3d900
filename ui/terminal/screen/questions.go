package screen

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// repeatTime is how soon the same key comes again only if it is being held down.
const repeatTime = 100 * time.Millisecond

// answering is what the screen remembers of its questions.
type answering struct {
	lastOpen *view.Prompt
	choice   int // of the latest key from 1 to 4
	choiceAt time.Time
}

// choose answers the question that is on the screen.
func (p *play) choose(choice int) {
	held := choice == p.choice && time.Since(p.choiceAt) < repeatTime
	p.choice, p.choiceAt = choice, time.Now()
	if open := p.view.Quiz.Open; open != nil && choice < len(open.Choices) && !held {
		p.app.showError(p.game.Give(view.Order{Verb: view.Choose, Asking: open.Asking, Choice: choice}))
	}
}

// A review is the dialog that lists questions with their answers.
type review struct {
	app   *app
	list  draw.Review
	first int
	more  bool
}

func (p *play) openReview() {
	if list := draw.ReviewOf(p.app.lang(), &p.view); len(list.Items) > 0 {
		p.app.open(&review{app: p.app, list: list})
	}
}

// closeReview keeps the answers off the screen in a round.
func (p *play) closeReview() {
	p.app.dialogs = slices.DeleteFunc(p.app.dialogs, func(l layer) bool {
		_, is := l.(*review)
		return is
	})
}

func (r *review) draw(a canvas.Area) { r.more = r.list.Draw(a, r.first) }

func (r *review) press(key keys.Key) {
	switch way := key.Direction(); {
	case way == maps.Up:
		r.first = max(r.first-1, 0)
	case way == maps.Down && r.more:
		r.first = min(r.first+1, len(r.list.Items)-1)
	case closes(key), key == keys.Enter, key.Command() == 'v':
		r.app.back()
	}
}

// questionItems returns the rows of the referee's menu about questions.
func (m *menu) questionItems() []item {
	p := m.play
	set := p.view.Settings.Questions
	items := []item{m.dialog("Questions", phrase.SetTitle(p.app.lang(), set.Name()), phrase.EnergyRule, m.chooseSet)}
	if set != nil && p.view.Owning {
		items = append(items, m.dialog("Who is struggling", "", "The class sees it too, if this is the projector.", p.openProgress))
	}
	return items
}

// chooseSet offers a file, no set, and the kept and the built-in ones.
func (m *menu) chooseSet() {
	p, owning := m.play, m.play.view.Owning
	var kept []string
	p.background(func() (err error) {
		if owning {
			kept, err = p.app.env.Sets()
		}
		return err
	}, func(err error) {
		names, sets := phrase.SetNames(kept), &menu{play: p}
		sets.chosen = 1 + slices.Index(names, p.view.Settings.Questions.Name()) // or the file's row
		sets.contents = func() (string, []item) { return p.app.t("Questions"), sets.setItems(names) }
		sets.report(err) // the built-in sets need no disk
		p.app.open(sets)
	})
}

func (m *menu) setItems(names []string) []item {
	items := []item{m.dialog("From a file", "", "", m.askSetFile)}
	for _, name := range names {
		items = append(items, item{Row: draw.Row{Label: phrase.SetTitle(m.play.app.lang(), name)}, act: func(step) error {
			m.loadSet(name)
			return nil
		}})
	}
	return items
}

func (m *menu) loadSet(name string) {
	p := m.play
	var set *view.QuestionSet
	p.background(func() (err error) {
		set, err = p.app.env.Set(name)
		return err
	}, func(err error) {
		if err == nil {
			err = m.useSet(set)
		}
		m.report(err)
	})
}

func (m *menu) askSetFile() {
	p := m.play
	ask := &prompt{
		app: p.app, title: p.app.t("Questions"), verb: "load", limit: maxLine,
		text: p.app.t("Type the path of a file of questions, or drag the file into this window."),
	}
	var set *view.QuestionSet
	var warnings []error
	p.usePath(ask, func(path string) (err error) {
		set, warnings, err = p.app.env.SetFromFile(path)
		return err
	}, func() error {
		p.app.showWarnings(warnings)
		return m.useSet(set)
	})
	p.app.open(ask)
}

// useSet makes a set the game's, and closes m, which may have been left meanwhile.
func (m *menu) useSet(set *view.QuestionSet) error {
	err := m.play.configure(func(s *view.Settings) error {
		s.Questions = set
		return nil
	})
	if a := m.play.app; err == nil {
		a.dialogs = slices.DeleteFunc(a.dialogs, func(l layer) bool { return l == layer(m) })
	}
	return err
}

// openProgress lists those who are struggling now. Its rows stay put, so that Enter finds the one that was meant.
func (p *play) openProgress() {
	struggling := slices.DeleteFunc(phrase.Struggling(p.view.Progress), func(s view.Progress) bool { return p.seatInfo(s.Seat).Retired })
	if len(struggling) == 0 {
		p.app.open(&question{app: p.app, note: draw.Note{Title: p.app.t("Who is struggling"), Text: p.app.t("Nobody, just now."), Keys: []draw.Hint{closeHint}}})
		return
	}
	var items []item
	for _, s := range struggling {
		row := draw.Row{
			Label: p.seatInfo(s.Seat).Name, Value: p.app.t("%d of %d", s.LatelyRight, s.LatelyAsked),
			About: p.app.t("How many of their latest answers were right."),
		}
		items = append(items, item{Row: row, act: func(step) error {
			p.openPupil(s.Seat)
			return nil
		}})
	}
	p.app.open(&menu{play: p, contents: func() (string, []item) { return p.app.t("Who is struggling"), items }})
}
