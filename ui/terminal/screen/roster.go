package screen

import (
	"cmp"
	"slices"

	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// A roster is the referee's list of everyone who has been in the game. It may be on
// the projector, so it shows neither a name that is held back nor who is being helped.
type roster struct {
	finder[view.Seat]
	play    *play
	problem string
}

// openRoster begins at a name that is held back, if there is one.
func (p *play) openRoster() {
	r := &roster{play: p}
	if i := slices.IndexFunc(p.view.Seats, draw.HeldBack); i >= 0 {
		r.chosen = p.view.Seats[i].Seat
	}
	p.app.open(r)
}

// entries returns everyone in order of name.
func (r *roster) entries() (all []entry[view.Seat]) {
	for _, s := range r.play.view.Seats {
		if !s.Retired { // its pupil has another row
			all = append(all, entry[view.Seat]{s.Seat, draw.Row{Label: s.Name, Value: r.note(s)}, cmp.Or(s.Wish, r.play.game.OwnName(s.Seat))})
		}
	}
	slices.SortStableFunc(all, func(a, b entry[view.Seat]) int { return byName(a.Label, b.Label) })
	return all
}

func (r *roster) note(s view.SeatInfo) string {
	l := r.play.app.lang()
	switch {
	case s.Seat == r.play.view.Self:
		return l.T("[legend] you")
	case s.Removed:
		return l.T("removed")
	case s.Away:
		return l.T("away")
	case s.Suspect:
		return l.T("name held back")
	case s.Deputy:
		return l.T("has the controls")
	}
	return cmp.Or(map[view.Role]string{view.Botting: l.T("bot"), view.Watching: l.T("watching"), view.Serving: l.T("watching")}[s.Role], phrase.Team(l, s.Team))
}

func (r *roster) draw(a canvas.Area) {
	page := r.page(a.T("Players"), r.entries())
	page.Problem, page.Keys = r.problem, []draw.Hint{{Key: "Enter", Does: "rename"}, {Key: "→", Does: "more"}, backHint}
	if len(page.Rows) == 0 {
		page.Problem = a.T("Nobody has such a name.")
	}
	page.Draw(a)
}

func (r *roster) press(key keys.Key) {
	r.problem = ""
	seat, ok := r.finder.press(key, r.entries())
	s := r.play.seatInfo(seat)
	switch {
	case key == keys.Escape:
		r.play.app.back()
	case !ok:
	case key == keys.Right, key == keys.Tab, key == keys.Enter && s.Removed:
		r.play.openPupil(seat)
	case key == keys.Enter:
		r.play.renameOther(s)
	case key == keys.Delete && !s.Removed:
		r.play.askToRemove(s, func(err error) { r.problem = r.play.app.problem(err) })
	}
}

// seatInfo returns the zero value for a seat that the game has forgotten.
func (p *play) seatInfo(seat view.Seat) view.SeatInfo {
	if i := slices.IndexFunc(p.view.Seats, func(s view.SeatInfo) bool { return s.Seat == seat }); i >= 0 {
		return p.view.Seats[i]
	}
	return view.SeatInfo{}
}
