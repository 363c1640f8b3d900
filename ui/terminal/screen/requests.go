package screen

import (
	"slices"

	"maze/maps"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// A requestList holds what others ask of the referee: to be a pupil who is playing
// already, to have a maze played, or to have the controls. Nothing here opens by itself,
// so no key that was meant for the game can answer one.
type requestList struct {
	play    *play
	chosen  int
	problem string
}

// A request is a row of the list, and the dialog that answers it. The dialog keeps
// what was asked, so that nobody can swap it while the referee decides.
type request struct {
	row    draw.Row
	dialog layer
}

func (p *play) openRequests() { p.app.open(&requestList{play: p}) }

func (l *requestList) requests() (all []request) {
	for _, clash := range l.play.lesson.Clashes {
		all = append(all, request{draw.Row{Label: clash.Pupil, Value: clash.Device, About: l.play.app.t("One name, two devices")}, ruling{l, clash}})
	}
	for _, offer := range l.play.view.Offers {
		all = append(all, request{draw.Row{Label: offer.Name, Value: offer.Title, About: l.play.app.t("Offers a maze.")}, preview{l, offer}})
	}
	for _, page := range l.play.view.Requests {
		all = append(all, request{draw.Row{Label: page.Name, Value: l.play.app.t("the controls"), About: l.play.app.t("A browser asks to be referee too.")}, l.consent(page)})
	}
	l.chosen = max(0, min(l.chosen, len(all)-1))
	return all
}

func (l *requestList) draw(a canvas.Area) {
	page := draw.Menu{Title: a.T("Requests"), Problem: l.problem, Keys: []draw.Hint{{Key: "Enter", Does: "look"}, closeHint}}
	for _, r := range l.requests() {
		page.Rows = append(page.Rows, r.row)
	}
	if page.Chosen = l.chosen; len(page.Rows) == 0 {
		page.Rows, page.Keys = []draw.Row{{Label: a.T("Nothing is waiting"), About: a.T("Mazes that pupils offer from /edit appear here.")}}, page.Keys[1:]
	}
	page.Draw(a)
}

func (l *requestList) press(key keys.Key) {
	all := l.requests()
	l.problem = ""
	switch way := key.Direction(); {
	case closes(key), key.Command() == 'o':
		l.play.app.back()
	case len(all) == 0:
	case way == maps.Up:
		l.chosen = (l.chosen + len(all) - 1) % len(all)
	case way == maps.Down:
		l.chosen = (l.chosen + 1) % len(all)
	case key == keys.Enter:
		l.play.app.open(all[l.chosen].dialog)
	}
}

// consent takes a typed word, because the controls can remove pupils.
func (l *requestList) consent(page view.Spectator) layer {
	return &prompt{
		app: l.play.app, title: l.play.app.t("Share the controls?"), verb: "[verb] answer", limit: view.MaxName,
		text: l.play.app.t("A browser called %s asks for every control of the referee's menu. Allow it only if your own browser shows that name.", page.Name) +
			"\n" + l.play.app.t("Type yes to allow it, or no to refuse."),
		accept: func(line string) error {
			answer := slices.Index([]string{"no", "yes", fold(l.play.app.t("no")), fold(l.play.app.t("yes"))}, fold(line))
			if answer < 0 {
				return errNoYesOrNo
			}
			l.problem = l.play.app.problem(l.play.game.Give(view.Order{Verb: view.Grant, Seat: page.Seat, On: answer%2 == 1}))
			return nil
		},
	}
}

// A preview shows an offered maze, to be played or declined.
type preview struct {
	list  *requestList
	offer view.Offer
}

func (v preview) draw(a canvas.Area) {
	draw.Preview(a, v.offer, draw.Hint{Key: "Enter", Does: "play it"}, draw.Hint{Key: "Del", Does: "decline"}, backHint)
}

func (v preview) press(key keys.Key) {
	p := v.list.play
	switch {
	case closes(key):
		p.app.back()
	case key == keys.Delete, key == keys.Backspace:
		p.app.back()
		v.list.problem = p.app.problem(p.game.Give(view.Order{Verb: view.Decline, Seat: v.offer.Seat}))
	case key == keys.Enter:
		p.app.back()
		err := p.chooseMap(mapChoice{name: v.offer.Title, custom: v.offer.Map})
		if err == nil {
			err = p.game.Give(view.Order{Verb: view.Decline, Seat: v.offer.Seat}) // which only takes it off the list
		}
		if v.list.problem = p.app.problem(err); err == nil {
			p.app.dialogs = nil
			p.app.showMessage(p.app.t("The next round is on %s's maze.", v.offer.Name), messageTime)
		}
	}
}
