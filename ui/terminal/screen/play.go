package screen

import (
	"cmp"
	"time"

	"maze/maps"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// slipTime is how soon after a move a neighbouring key is taken for a slip.
const slipTime = 300 * time.Millisecond

// A play is the scene that shows a game, in any of its phases.
type play struct {
	app    *app
	game   Game
	view   view.View
	viewed time.Time
	camera draw.Camera
	link   bool      // show the link's figures
	loaded mapChoice // the last from a file or a folder, which stays among the menu's choices

	picking
	answering
	to     destination // by which the game was joined
	lesson Lesson
	next   func() // starts another lesson once this one has ended; may be nil

	moved time.Time // when a key last steered
	asked time.Time // when "x" last asked for a second one
}

func (p *play) changed() <-chan struct{} { return p.game.Changed() }

// rest lets a small game show each step the moment it comes. In a crowd, steps
// share frames, at some fifty a second.
func (p *play) rest() time.Duration {
	const few, longest = 4, 20 * time.Millisecond
	return min(time.Duration(len(p.view.Players)-few)*time.Millisecond, longest) - time.Since(p.viewed)
}

func (p *play) close() { p.game.Close() }

func (p *play) update() {
	select {
	case <-p.game.Done():
		p.view = phrase.Names(p.app.lang(), p.game.View())
		p.putOut(p.game.Err())
		return
	default:
	}
	before := p.view
	p.view, p.viewed, p.lesson = phrase.Names(p.app.lang(), p.game.View()), time.Now(), Lesson{}
	if p.view.Owning {
		p.lesson = p.game.Lesson()
	}
	demoted := before.Refereeing && !p.view.Refereeing || draw.InCharge(&before) && !draw.InCharge(&p.view)
	if demoted && len(p.app.dialogs) > 0 {
		switch p.app.dialogs[0].(type) {
		case *menu, *roster, *networkView, *requestList:
			p.app.dialogs = nil
		}
	}
	if p.view.Phase != view.Podium {
		p.closeReview()
	}
	p.lastOpen = cmp.Or(p.view.Quiz.Open, p.lastOpen)
	p.updatePicking(&before)
}

func (p *play) draw(a canvas.Area) {
	page := draw.Game{
		View: p.view, Link: p.link, Message: p.app.currentMessage(), Waiting: p.waitingFor(), Page: p.game.Page(p.view),
		Passcode: p.lesson.Passcode, Missing: p.lesson.Missing, Clashes: len(p.lesson.Clashes), Asked: p.lastOpen,
	}
	n := len(p.view.Results)
	held := p.view.Phase == view.Podium && n > 0 && p.app.opts.Recorder.Holds(p.view.Results[n-1].ID)
	saving := p.saving()
	if held && saving.Unsaved == 0 {
		page.SavedTo = saving.Path
	}
	if page.Message == "" && saving.Err != nil {
		page.Message = p.app.t("The results could not be saved. Press f to choose another place.")
	}
	page.Message = cmp.Or(page.Message, p.app.problem(p.lesson.Trouble))
	page.Draw(a, &p.camera)
}

func (p *play) drawInvitation(a canvas.Area) {
	draw.Invitation{View: &p.view, Page: p.game.Page(p.view), Passcode: p.lesson.Passcode}.Draw(a)
}

func (p *play) press(key keys.Key) {
	if way := key.Direction(); way != maps.None || key == ' ' {
		p.steer(way)
		return
	}
	if choice, ok := key.Choice(); ok {
		p.choose(choice)
		return
	}
	switch key.Command() {
	case 'v':
		p.openReview()
	case 'x':
		p.leave()
	case 'p':
		p.app.showError(p.order())
	case 'b':
		p.app.showError(p.addBots())
	case 'm':
		p.openUnless(p.needsReferee(), p.openMenu)
	case '/':
		p.openUnless(p.needsCharge(), p.openRoster)
	case 'n':
		p.openUnless(p.needsCharge(), p.openNetwork)
	case 'o':
		p.openUnless(p.needsCharge(), p.openRequests)
	case 'j':
		p.app.open(poster{p, 'j', p.drawInvitation})
	case 't':
		p.app.open(poster{p, 't', func(a canvas.Area) { draw.Totals(a, &p.view) }})
	case 'i':
		p.link = !p.link
	case '?':
		p.app.open(help{p.app, &p.view})
	case 'c':
		if !p.slipped() {
			p.useCode()
		}
	case 'l':
		if !p.slipped() {
			p.app.chooseLanguage()
		}
	case 'r':
		if !p.slipped() {
			p.renameSelf()
		}
	case 'f':
		if !p.slipped() {
			p.app.showError(p.save())
		}
	default:
	}
}

func (p *play) steer(way maps.Direction) {
	p.game.Steer(way)
	p.moved = time.Now()
	if !p.asked.IsZero() { // so it was a slip
		p.asked = time.Time{}
		p.app.showMessage("", 0)
	}
}

func (p *play) slipped() bool { return time.Since(p.moved) < slipTime }

func (p *play) leave() {
	question, failing := p.app.t("Press x again to leave."), p.saving().Err != nil
	if failing {
		question = p.app.t("The results are not saved. Press f to save them, or x again to leave.")
	}
	if time.Since(p.asked) < messageTime || !p.slipped() && !failing {
		p.app.quit(nil)
		return
	}
	p.asked = time.Now()
	p.app.showMessage(question, messageTime)
}

// openUnless opens one of the referee's dialogs, or gives the reason not to.
func (p *play) openUnless(reason error, open func()) {
	if p.app.showError(reason); reason == nil {
		open()
	}
}

// order starts, pauses or resumes the round.
func (p *play) order() error {
	if err := p.needsReferee(); err != nil {
		return err
	}
	if verb := draw.NextOrder(&p.view); verb != "" {
		return p.game.Give(view.Order{Verb: verb})
	}
	return nil
}

func (p *play) addBots() error {
	if !draw.OffersBots(&p.view) {
		return nil
	}
	return p.configure(func(s *view.Settings) error {
		s.AddCompany()
		return nil
	})
}
