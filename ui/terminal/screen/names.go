package screen

import (
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// renameSelf asks this person for their name, or says why they have no choice.
func (p *play) renameSelf() {
	switch v := &p.view; {
	case v.NameChosen:
		p.app.showError(&view.OrderError{Denial: view.NameChosen})
	case v.HasClass && p.seatInfo(v.Self).Role == view.Playing:
		p.app.open(&namePicker{play: p})
	case v.Settings.MadeUpNames && !v.Refereeing:
		p.app.showMessage(p.app.t("The referee has chosen made-up names for this game."), messageTime)
	default:
		p.app.askOwnName(v.Name, func(name string) error {
			return p.game.Give(view.Order{Verb: view.Rename, Seat: p.view.Self, Name: name})
		})
	}
}

func (p *play) renameOther(s view.SeatInfo) {
	tell := func(name string) error { return p.game.Give(view.Order{Verb: view.Rename, Seat: s.Seat, Name: name}) }
	if s.Seat == p.view.Self {
		p.app.askOwnName(s.Name, tell)
	} else {
		p.app.askName(p.app.t("What should %s be called?", s.Name), s.Name, tell)
	}
}

// offerClassList opens the class list once for a player who has yet to pick a
// name from it, but never under the fingers of one who is running.
func (p *play) offerClassList() {
	if !p.view.Unlisted {
		p.offered = false
	} else if !p.offered && !p.view.NameChosen && len(p.app.dialogs) == 0 && (p.moved.IsZero() || p.view.Phase != view.Play && !p.slipped()) {
		p.offered = true
		p.app.open(&namePicker{play: p})
	}
}

// A namePicker offers the names on the class list that nobody has.
type namePicker struct {
	finder[string]
	play    *play
	class   []string
	problem string
}

func (n *namePicker) entries() (all []entry[string]) {
	for _, name := range n.class {
		all = append(all, entry[string]{id: name, Row: draw.Row{Label: name, About: n.play.app.t("Type the start of your name.")}})
	}
	return all
}

func (n *namePicker) draw(a canvas.Area) {
	page := n.page(a.T("Who are you?"), n.entries())
	page.Problem, page.Keys = n.problem, []draw.Hint{{Key: "Enter", Does: "that's me"}, {Key: "↑↓", Does: "choose"}, closeHint}
	if len(page.Rows) == 0 {
		page.Problem = a.T("No such name is free on the class list. Ask the referee.")
	}
	page.Draw(a)
}

func (n *namePicker) press(key keys.Key) {
	name, ok := n.finder.press(key, n.entries())
	n.problem = ""
	if key == keys.Enter && ok {
		n.problem = n.play.app.problem(n.play.game.Give(view.Order{Verb: view.Rename, Seat: n.play.view.Self, Name: name}))
	}
	if key == keys.Escape || key == keys.Enter && ok && n.problem == "" {
		n.play.app.back()
	}
}
