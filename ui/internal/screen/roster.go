package screen

import (
	"cmp"
	"slices"
	"strings"

	"maze/maps"
	"maze/session"
	"maze/ui/internal/canvas"
	"maze/ui/internal/draw"
	"maze/ui/internal/keys"
	"maze/ui/internal/label"
	"maze/ui/internal/words"
)

// A roster is the referee's list of everyone in the game.
type roster struct {
	play    *play
	seat    session.Seat // the chosen one, which stays so while others come and go
	problem string
}

type member struct {
	seat session.Seat
	draw.Row
}

func (p *play) openRoster() { p.app.open(&roster{play: p}) }

// members returns everyone in order of name, and the index of the chosen one.
func (r *roster) members() (all []member, chosen int) {
	add := func(seat session.Seat, name, note string) {
		if seat == r.play.view.Self {
			note = "you"
		}
		all = append(all, member{seat, draw.Row{Label: name, Value: note}})
	}
	for _, p := range r.play.view.Players {
		switch {
		case p.Stale:
			add(p.Seat, p.Name, "away")
		case p.Bot:
			add(p.Seat, p.Name, "bot")
		default:
			add(p.Seat, p.Name, label.Team(p.Team))
		}
	}
	for _, s := range r.play.view.Spectators {
		add(s.Seat, s.Name, "watching")
	}
	slices.SortFunc(all, func(a, b member) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)), cmp.Compare(a.seat, b.seat))
	})
	return all, max(0, slices.IndexFunc(all, func(m member) bool { return m.seat == r.seat }))
}

func (r *roster) draw(a canvas.Area) {
	all, chosen := r.members()
	page := draw.Menu{
		Title: "Players", Chosen: chosen, Problem: r.problem,
		Keys: []draw.Hint{{Key: "r", Does: "rename"}, {Key: "Del", Does: "remove"}, {Key: "Esc", Does: "back"}},
	}
	for _, m := range all {
		page.Rows = append(page.Rows, m.Row)
	}
	page.Draw(a)
}

func (r *roster) press(key keys.Key) {
	all, chosen := r.members()
	r.problem = ""
	switch way := key.Direction(); {
	case closes(key):
		r.play.app.back()
	case len(all) == 0:
	case way == maps.Up:
		r.seat = all[(chosen+len(all)-1)%len(all)].seat
	case way == maps.Down:
		r.seat = all[(chosen+1)%len(all)].seat
	case key == keys.Enter, key.Command() == 'r':
		r.play.rename(all[chosen].seat, all[chosen].Label)
	case key == keys.Delete, key == keys.Backspace:
		r.askToRemove(all[chosen])
	}
}

// askToRemove asks before someone is put out for good.
func (r *roster) askToRemove(m member) {
	note := draw.Note{
		Title: "Remove a player", Keys: []draw.Hint{{Key: "Enter", Does: "remove"}, cancelHint},
		Text: "Remove " + m.Label + "? They will not be able to join this game again, even under another name.",
	}
	r.play.app.open(&question{r.play.app, note, func() { r.problem = words.Problem(r.play.game.Remove(m.seat)) }})
}
