package screen

import (
	"context"
	"errors"
	"slices"

	"maze/session"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/draw"
)

// askWhetherSame keeps a child who sits down at another's seat from playing for their mark.
func (p *play) askWhetherSame() {
	m := &menu{play: p}
	m.contents = func() (string, []item) {
		same := item{Row: draw.Row{Label: p.view.Name, About: p.app.t("Play on, with your points.")}, act: func(step) error {
			p.app.back()
			return nil
		}}
		return p.app.t("Who are you?"), []item{same, m.newTurnItem()}
	}
	p.app.open(m)
}

// askWhyRename comes before a second pick, since the answer says whose the points so far are.
func (p *play) askWhyRename() {
	m := &menu{play: p}
	m.contents = func() (string, []item) {
		mend := m.dialog("I picked the wrong name", "", "The points scored here so far go to the name that you pick.", func() {
			p.app.back()
			p.openPicker()
		})
		return p.view.Name, []item{m.newTurnItem(), mend}
	}
	p.app.open(m)
}

func (m *menu) newTurnItem() item {
	return m.dialog("It is someone else's turn", "", "Whoever played here before keeps their points.", func() { m.play.takeNewTurn("") })
}

// takeNewTurn leaves the seat to its pupil, and takes a fresh one. The name may be "".
func (p *play) takeNewTurn(name string) {
	a, cfg, to, title := p.app, p.app.opts.Config, p.to, p.game.View().Title
	hosting := p.view.InLine == 0
	if !hosting {
		to.address = p.view.Address
	}
	to.newTurn, a.opts.Pupil = true, name
	a.enter(nil)
	a.try(a.t("Joining %s…", p.view.Title), func(ctx context.Context) outcome {
		if hosting { // the game has just moved
			if address, err := a.env.Find(ctx, cfg, title); err == nil {
				to.address = address
			}
		}
		return a.arrive(ctx, cfg, to)
	})
}

// putOut says why a game has ended under this seat.
func (p *play) putOut(err error) {
	a := p.app
	switch {
	case err == nil:
		a.quit(nil)
	case errors.Is(err, session.ErrEnded) && p.next != nil:
		a.enter(nil)
		p.next()
	case errors.Is(err, session.ErrEnded):
		a.tell(draw.Note{Title: p.view.Title, Problem: a.problem(err), Text: p.ownTotal(), Keys: []draw.Hint{closeHint}}, nil)
		p.openReview()
	case errors.Is(err, session.ErrRetired):
		to := p.to
		to.address, to.newTurn = p.view.Address, true
		a.tell(draw.Note{
			Title: p.view.Title, Problem: a.problem(err), Text: a.t("Your points have gone with you. Someone else can have a turn here."),
			Keys: []draw.Hint{{Key: "Enter", Does: "[verb] join"}, closeHint},
		}, func() { a.join(to) })
	default:
		a.fail(a.t("You are out of the game"), err)
	}
}

func (p *play) ownTotal() string {
	all := p.view.Lesson.Totals
	if i := slices.IndexFunc(all, func(t view.Total) bool { return t.Seat == p.view.Self }); i >= 0 {
		return phrase.OwnTotal(p.app.lang(), all[i], len(all))
	}
	return ""
}
