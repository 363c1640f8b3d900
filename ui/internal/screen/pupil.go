package screen

import (
	"fmt"

	"maze/session"
	"maze/ui/internal/draw"
	"maze/ui/internal/label"
)

// openPupil opens the menu of what the referee can do about one seat.
func (p *play) openPupil(seat session.Seat) {
	m := &menu{play: p}
	m.contents = func() (string, []item) {
		s := p.seatInfo(seat)
		return s.Name, m.pupilItems(s)
	}
	p.app.open(m)
}

func (m *menu) pupilItems(s session.SeatInfo) []item {
	p := m.play
	if s.Removed {
		restore := m.command("Let back in", "They can then join again, and have their points.", func() error { return p.game.Restore(s.Seat) })
		return []item{restore.unless(p.needsNewHost())}
	}
	var items []item
	if s.Wish != "" {
		items = append(items, dialog("See their own name", "", "The class sees it too, if this is the projector.", func() { m.showWish(s) }))
	}
	items = append(items, dialog("Rename", "", "They cannot change it back.", func() { p.renameOther(s) }))
	if runs := s.Role == session.Playing || s.Role == session.Botting; runs {
		items = append(items, p.teamItem(s).unless(p.needsTeams()), p.helpItem(s).unless(p.needsNewHost()))
	}
	if s.Seat == p.view.Self {
		return items
	}
	if s.Deputy {
		items = append(items, m.command("Stop sharing the controls", "", func() error { return p.game.Grant(s.Seat, false) }))
	}
	if s.Role == session.Playing || s.Role == session.Watching {
		items = append(items, dialog("Hand over the controls", "", "Make them the referee in your place.", func() { m.askToHandOver(s) }).unless(p.needsNewHost()))
	}
	return append(items, dialog("Remove", "", "Put them out of this game.", func() { p.askToRemove(s, m.report) }))
}

func (p *play) teamItem(s session.SeatInfo) item {
	var teams []session.Team
	for team := range session.Team(p.view.Settings.Teams) {
		teams = append(teams, team+1)
	}
	row := draw.Row{Label: "Team", Value: label.Team(s.Team), About: "Their points go with them.", Adjustable: true}
	return item{row, func(by step) error { return p.game.MoveToTeam(s.Seat, cycle(teams, s.Team, by)) }}
}

func (p *play) helpItem(s session.SeatInfo) item {
	row := draw.Row{Label: "Give a hand", Value: yesOrNo(s.Helped), About: "The rules favour them, as they do a low score. Nobody is told.", Adjustable: true}
	return item{row, func(by step) error { return p.game.Help(s.Seat, cycle([]bool{false, true}, s.Helped, by)) }}
}

// showWish shows the name that someone asked for, and offers to allow one that is held back.
func (m *menu) showWish(s session.SeatInfo) {
	q := &question{app: m.play.app, note: draw.Note{
		Title: "Their own name", Text: fmt.Sprintf("%s asked to be called:\n%s", s.Name, s.Wish), Keys: []draw.Hint{closeHint},
	}}
	if s.Suspect {
		q.note.Keys = []draw.Hint{{Key: "Enter", Does: "allow it"}, {Key: "Esc", Does: "keep it back"}}
		q.answer = func() {
			m.play.view = m.play.game.View() // the one on show may be a frame old
			if m.play.seatInfo(s.Seat).Wish != s.Wish {
				m.problem = "They have just asked for another name. Look again."
				return
			}
			m.report(m.play.game.AllowName(s.Seat))
		}
	}
	m.play.app.open(q)
}

func (m *menu) askToHandOver(s session.SeatInfo) {
	text := "Make %s the referee? To take the controls back, press c and type your code."
	if !m.play.view.HasCode {
		text = "Make %s the referee? You have set no code, so only they can give the controls back. To set one first, press c in the game."
	}
	m.play.app.confirm("Hand over the controls", fmt.Sprintf(text, s.Name), "hand over", func() { m.report(m.play.game.GiveControls(s.Seat)) })
}

func (p *play) askToRemove(s session.SeatInfo, report func(error)) {
	text := "Remove %s? They cannot join again until you let them back in, from this list."
	if p.view.OldHost {
		text = "Remove %s? The host runs an older maze, which cannot let them back in."
	}
	p.app.confirm("Remove a player", fmt.Sprintf(text, s.Name), "remove", func() { report(p.game.Remove(s.Seat)) })
}
