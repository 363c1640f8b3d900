package screen

import "maze/session/view"

// renameSelf asks this person for their name, or says why they have no choice.
func (p *play) renameSelf() {
	switch v := &p.view; {
	case v.NameChosen:
		p.app.showError(&view.OrderError{Denial: view.NameChosen})
	case v.Unlisted:
		p.openPicker()
	case p.mustPick():
		p.askWhyRename()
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
