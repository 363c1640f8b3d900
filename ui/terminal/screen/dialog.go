package screen

import (
	"slices"
	"strings"

	"maze/internal/message"
	"maze/internal/text"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

const (
	// maxLine bounds a typed address, passcode or path, in bytes.
	maxLine = 1024
	// choicesWidth bounds the names that Tab lists, to some six lines.
	choicesWidth = 280
)

var (
	cancelHint = draw.Hint{Key: "Esc", Does: "cancel"}
	backHint   = draw.Hint{Key: "Esc", Does: "back"}
	closeHint  = draw.Hint{Key: "Esc", Does: "close"}
)

// closes reports whether key leaves a dialog that takes no text.
func closes(key keys.Key) bool { return key == keys.Escape || key.Command() == 'x' }

// A question stays until Enter answers it or Esc closes it. With no answer to
// give, it is a notice.
type question struct {
	app    *app
	note   draw.Note
	answer func() // may be nil
}

func (q *question) draw(a canvas.Area) { q.note.Draw(a) }

func (q *question) press(key keys.Key) {
	if key == keys.Enter || closes(key) {
		q.app.back()
	}
	if key == keys.Enter && q.answer != nil {
		q.answer()
	}
}

// confirm asks before doing something.
func (a *app) confirm(title, text string, verb message.Text, do func()) {
	a.open(&question{a, draw.Note{Title: title, Text: text, Keys: []draw.Hint{{Key: "Enter", Does: verb}, cancelHint}}, do})
}

// help closes on any key. One that it has just explained also does its job.
type help struct {
	app  *app
	view *view.View
}

func (h help) draw(a canvas.Area) { draw.Help(a, h.view) }

func (h help) press(key keys.Key) {
	h.app.back()
	if key != '?' && key != keys.Enter && key != keys.Escape {
		h.app.press(key)
	}
}

// A poster covers the game until any key. One of the game's also does its job.
type poster struct {
	play  *play
	key   keys.Key // that opened it
	paint func(canvas.Area)
}

func (n poster) draw(a canvas.Area) { n.paint(a) }

func (n poster) press(key keys.Key) {
	n.play.app.back()
	if !closes(key) && key.Command() != n.key && key != keys.Enter {
		n.play.press(key)
	}
}

// A prompt asks for a line of text.
type prompt struct {
	app                  *app
	title, text, problem string
	verb                 message.Text // what Enter does
	field                draw.Field
	limit                int // in bytes

	accept   func(line string) error // an error keeps the prompt open
	cancel   func()                  // may be nil
	complete func(line string)       // what Tab does; may be nil
	choices  []string                // that it found
}

// suggest returns a field that holds line until something else is typed.
func suggest(line string) draw.Field { return draw.Field{Text: line, Fresh: line != ""} }

func (p *prompt) draw(a canvas.Area) {
	note := draw.Note{Title: p.title, Problem: p.problem, Text: p.text, Field: &p.field, Keys: []draw.Hint{{Key: "Enter", Does: p.verb}, cancelHint}}
	if p.complete != nil {
		note.Keys = slices.Insert(note.Keys, 1, draw.Hint{Key: "Tab", Does: "[a path] complete"})
	}
	if p.choices != nil {
		note.Text = canvas.Cut(strings.Join(p.choices, " · "), choicesWidth)
	}
	note.Draw(a)
}

func (p *prompt) press(key keys.Key) {
	p.choices = nil
	switch key {
	case keys.Tab:
		if p.complete != nil {
			p.field.Fresh = false
			p.complete(p.field.Text)
		}
	case keys.Escape:
		p.app.back()
		if p.cancel != nil {
			p.cancel()
		}
	case keys.Enter:
		p.app.back()
		if err := p.accept(p.field.Text); err != nil {
			p.reopen(err)
		}
	default:
		if p.field.Fresh && key > 0 {
			p.field.Text = ""
		}
		p.field.Text, p.field.Fresh = key.Edit(p.field.Text, p.limit), false
	}
}

func (p *prompt) reopen(err error) {
	p.problem = p.app.problem(err)
	p.app.open(p)
}

// askName asks for a name in place of current, and hands it over cleaned.
func (a *app) askName(question, current string, rename func(string) error) {
	a.open(&prompt{
		app: a, title: a.t("Rename"), text: question, verb: "rename", field: suggest(current), limit: view.MaxName,
		accept: func(line string) error {
			name := text.Clean(line, view.MaxName)
			if name == "" {
				return &view.OrderError{Denial: view.BlankName}
			}
			return rename(name)
		},
	})
}

// askOwnName asks for this person's name, tells the game, and remembers it.
func (a *app) askOwnName(current string, tell func(string) error) {
	a.askName(a.t("What should the others call you?"), current, func(name string) error {
		if err := tell(name); err != nil {
			return err
		}
		a.opts.Config.Name = name
		a.background(func() error { return a.env.Remember(name) }, a.showError)
		return nil
	})
}
