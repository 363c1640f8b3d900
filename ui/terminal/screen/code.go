package screen

import (
	"maze/internal/message"
	"maze/session/view"
	"maze/ui/terminal/draw"
)

// useCode lets the referee set the code, and anyone else give it.
func (p *play) useCode() {
	switch {
	case draw.InCharge(&p.view):
		p.askNewCode()
	case !p.view.HasCode:
		p.app.showError(&view.OrderError{Denial: view.NoCode})
	default:
		p.askCode(p.app.t("Type the referee's code to take the controls on this machine."), "take the controls", func(code string) error {
			return p.game.Give(view.Order{Verb: view.TakeControls, Code: code})
		})
	}
}

// askNewCode asks twice, since a slip that nobody can see would lock the referee out.
func (p *play) askNewCode() {
	text := p.app.t("Choose a code of at least %d letters or digits. With it, c takes the controls back on any machine. It is never shown.", view.MinCode)
	var first *prompt
	first = p.askCode(text, "go on", func(code string) error {
		p.askCode(p.app.t("Type the code again."), "set it", func(again string) error {
			err := errCodesDiffer
			if again == code {
				err = p.game.Give(view.Order{Verb: view.SetCode, Code: code})
			}
			if err != nil {
				first.reopen(err)
			} else {
				p.app.showMessage(p.app.t("Your code is set."), messageTime)
			}
			return nil
		})
		return nil
	})
}

func (p *play) askCode(text string, verb message.Text, accept func(code string) error) *prompt {
	ask := &prompt{app: p.app, title: p.app.t("Referee's code"), text: text, verb: verb, limit: view.MaxName, field: draw.Field{Secret: true}}
	ask.accept = func(code string) error {
		ask.field.Text = ""
		return accept(code)
	}
	p.app.open(ask)
	return ask
}
