package screen

import (
	"cmp"
	"path/filepath"
	"strings"

	"maze/internal/gradebook/classlist"
	"maze/internal/message"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
	"maze/ui/words"
)

const endsLesson = "This ends the running lesson for everyone. Its marks are kept."

// ownerItems returns the rows of the menu that nobody but the owner has.
func (m *menu) ownerItems() []item {
	p := m.play
	if !p.view.Owning {
		return nil
	}
	return []item{
		m.strikeItem(),
		m.dialog("Class list", p.lesson.Class, "Start a new lesson, in which pupils pick their names.", m.chooseClass),
		m.dialog("End the lesson", "", endsLesson, func() {
			p.app.confirm(p.app.t("End the lesson"), p.app.t(endsLesson), "end it", func() { m.report(p.game.Give(view.Order{Verb: view.EndLesson})) })
		}),
	}
}

func (m *menu) strikeItem() item {
	p, last := m.play, m.play.lesson.Last
	row := draw.Row{Label: p.app.t("Strike out the last round"), About: p.app.t("It then counts for nobody. You can undo this.")}
	if last.Struck {
		row.Label, row.About = p.app.t("Count the last round again"), p.app.t("Round %d is struck out.", last.Number)
	}
	strike := item{Row: row, act: func(step) error {
		p.background(func() error { return p.game.Strike(last.ID, !last.Struck) }, m.report)
		return nil
	}}
	if last.Number == 0 {
		return strike.unless(errNoResults)
	}
	return strike
}

// chooseClass offers the kept classes, and a file.
func (m *menu) chooseClass() {
	p := m.play
	var kept []string
	p.background(func() (err error) {
		kept, err = p.app.env.Classes()
		return err
	}, func(err error) {
		if m.report(err); err != nil {
			return
		}
		classes := &menu{play: p}
		classes.contents = func() (string, []item) { return p.app.t("Class list"), classes.classItems(kept) }
		p.app.open(classes)
	})
}

func (m *menu) classItems(kept []string) (items []item) {
	for _, name := range kept {
		items = append(items, item{Row: draw.Row{Label: name}, act: func(step) error {
			m.askNewLesson(name, name, nil)
			return nil
		}})
	}
	return append(items, m.dialog("From a file", "", "", m.askClassFile))
}

func (m *menu) askClassFile() {
	p := m.play
	ask := &prompt{
		app: p.app, title: p.app.t("Class list"), verb: "load", limit: maxLine,
		text: p.app.t("Type the path of a spreadsheet or a text file with the pupils' names, or drag the file into this window."),
	}
	var list classlist.List
	var file string
	p.usePath(ask, func(path string) (err error) {
		file = path
		list, err = classlist.Load(path, classlist.Options{})
		return err
	}, func() error {
		name, n := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), len(list.Pupils)
		m.askNewLesson(file, name+" ("+p.app.lang().N(n, "%d pupil", "%d pupils", n)+")", message.Errors(list.Warnings))
		return nil
	})
	p.app.open(ask)
}

// askNewLesson never gives the running game another class, whose marks it would then share.
func (m *menu) askNewLesson(class, shown string, warnings []error) {
	p, a := m.play, m.play.app
	note := draw.Note{
		Title: a.t("Start a lesson"), Problem: canvas.Cut(strings.Join(words.Texts(a.lang(), warnings), " · "), choicesWidth),
		Text: a.t("Start a new lesson with %s?", shown) + "\n" + a.t(endsLesson), Keys: []draw.Hint{{Key: "Enter", Does: "[verb] start"}, cancelHint},
	}
	a.open(&question{a, note, func() {
		err := p.game.Give(view.Order{Verb: view.EndLesson})
		if m.report(err); err == nil {
			p.next = p.successor(class)
		}
	}})
}

// successor returns the act of starting a lesson that is played as this one is.
func (p *play) successor(class string) func() {
	cfg, setup := p.app.opts.Config, p.app.opts.Setup
	cfg.Role, cfg.Passcode = p.seatInfo(p.view.Self).Role, ""
	setup.Title, setup.Settings, setup.Start = p.game.View().Title, p.view.Settings, false
	setup.Settings.Locked = false
	return func() { p.app.start(cfg, setup, class) }
}

// A ruling is the dialog that settles a clash.
type ruling struct {
	list  *requestList
	clash Clash
}

func (r ruling) draw(a canvas.Area) {
	draw.Note{
		Title: a.T("One name, two devices"),
		Text: a.T("%s is playing already, and another device asks for that name: %s", r.clash.Pupil, cmp.Or(r.clash.Device, "?")) +
			"\n" + a.T("%s: %s", "Tab", a.T("the first device is someone else")),
		Keys: []draw.Hint{{Key: "Enter", Does: "use the new device"}, {Key: "Del", Does: "decline"}, backHint},
	}.Draw(a)
}

func (r ruling) press(key keys.Key) {
	p := r.list.play
	switch {
	case closes(key):
		p.app.back()
	case key == keys.Tab:
		p.app.back()
		p.background(func() error { return p.game.Displace(r.clash.Seat) }, func(err error) { r.list.problem = p.app.problem(err) })
	case key == keys.Enter, key == keys.Delete, key == keys.Backspace:
		p.app.back()
		p.background(func() error { return p.game.Settle(r.clash.Seat, key == keys.Enter) }, func(err error) { r.list.problem = p.app.problem(err) })
	}
}
