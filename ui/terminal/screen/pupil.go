package screen

import (
	"cmp"

	"maze/internal/message"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/draw"
)

// openPupil opens the menu of what the referee can do about one seat.
func (p *play) openPupil(seat view.Seat) {
	m := &menu{play: p}
	m.contents = func() (string, []item) {
		s := p.seatInfo(seat)
		return s.Name, m.pupilItems(s)
	}
	p.app.open(m)
}

func (m *menu) pupilItems(s view.SeatInfo) []item {
	p := m.play
	if s.Removed {
		return []item{m.command("Let back in", "They can then join again, and have their points.", p.giving(view.Order{Verb: view.Restore, Seat: s.Seat}))}
	}
	var items []item
	if own := cmp.Or(s.Wish, p.game.OwnName(s.Seat)); own != "" && own != s.Name {
		items = append(items, m.dialog("See their own name", "", "The class sees it too, if this is the projector.", func() { m.showOwnName(s, own) }))
	}
	items = append(items, m.dialog("Rename", "", "They cannot change it back.", func() { p.renameOther(s) }))
	if runs := s.Role == view.Playing || s.Role == view.Botting; runs {
		items = append(items, p.teamItem(s).unless(p.needsTeams()), p.helpItem(s))
	}
	if s.Seat == p.view.Self {
		return items
	}
	if s.Deputy {
		items = append(items, m.command("Stop sharing the controls", "", p.giving(view.Order{Verb: view.Grant, Seat: s.Seat})))
	}
	if s.Role == view.Playing || s.Role == view.Watching {
		items = append(items, m.dialog("Hand over the controls", "", "Make them the referee in your place.", func() { m.askToHandOver(s) }))
	}
	return append(items, m.dialog("Remove", "", "Put them out of this game.", func() { p.askToRemove(s, m.report) }))
}

func (p *play) teamItem(s view.SeatInfo) item {
	var teams []view.Team
	for team := range view.Team(p.view.Settings.Teams) {
		teams = append(teams, team+1)
	}
	row := draw.Row{Label: p.app.t("Team"), Value: phrase.Team(p.app.lang(), s.Team), About: p.app.t("Their points go with them."), Adjustable: true}
	return item{Row: row, act: func(by step) error {
		return p.game.Give(view.Order{Verb: view.MoveToTeam, Seat: s.Seat, Team: cycle(teams, s.Team, by)})
	}}
}

func (p *play) helpItem(s view.SeatInfo) item {
	row := draw.Row{Label: p.app.t("Give a hand"), Value: p.app.t(map[bool]message.Text{true: "yes", false: "no"}[s.Helped]), About: phrase.Hand(p.app.lang(), p.view.Settings), Adjustable: true}
	return item{Row: row, act: func(by step) error {
		return p.game.Give(view.Order{Verb: view.Help, Seat: s.Seat, On: cycle([]bool{false, true}, s.Helped, by)})
	}}
}

// showOwnName shows the name that someone asked for, and offers to allow one that is held back.
func (m *menu) showOwnName(s view.SeatInfo, own string) {
	q := &question{app: m.play.app, note: draw.Note{
		Title: m.play.app.t("Their own name"), Text: m.play.app.t("%s asked to be called:", s.Name) + "\n" + own, Keys: []draw.Hint{closeHint},
	}}
	if s.Suspect {
		q.note.Keys = []draw.Hint{{Key: "Enter", Does: "allow it"}, {Key: "Esc", Does: "keep it back"}}
		q.answer = func() {
			m.play.view = phrase.Names(m.play.app.lang(), m.play.game.View()) // the one on show may be a frame old
			if m.play.seatInfo(s.Seat).Wish != s.Wish {
				m.problem = m.play.app.t("They have just asked for another name. Look again.")
				return
			}
			m.report(m.play.game.Give(view.Order{Verb: view.AllowName, Seat: s.Seat}))
		}
	}
	m.play.app.open(q)
}

func (m *menu) askToHandOver(s view.SeatInfo) {
	text := message.Text("Make %s the referee? To take the controls back, press c and type your code.")
	if !m.play.view.HasCode {
		text = "Make %s the referee? You have set no code, so only they can give the controls back. To set one first, press c in the game."
	}
	m.play.app.confirm(m.play.app.t("Hand over the controls"), m.play.app.t(text, s.Name), "hand over", func() { m.report(m.play.game.Give(view.Order{Verb: view.GiveControls, Seat: s.Seat})) })
}

func (p *play) askToRemove(s view.SeatInfo, report func(error)) {
	text := message.Text("Remove %s? They can still get back in from a private window or another device, unless you also lock the game.")
	if p.view.HasClass {
		text = "Remove %s? No device can pick their name from the class list until you let them back in."
	}
	p.app.confirm(p.app.t("Remove a player"), p.app.t(text, s.Name), "remove", func() { report(p.game.Give(view.Order{Verb: view.Remove, Seat: s.Seat})) })
}
