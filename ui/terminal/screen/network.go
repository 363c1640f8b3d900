package screen

import (
	"cmp"
	"slices"

	"maze/maps"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// A networkView shows the referee every seat's link, and chooses the host.
type networkView struct {
	play    *play
	seat    view.Seat // the chosen one, which stays so while others come and go
	rows    int       // in a column, as last drawn
	problem string
}

// openNetwork begins at a seat that is in trouble, if there is one.
func (p *play) openNetwork() {
	n := &networkView{play: p}
	all, _ := n.seats()
	if i := slices.IndexFunc(all, func(c view.Connection) bool { return c.Trouble != view.NoTrouble }); i >= 0 {
		n.seat = all[i].Seat
	}
	p.app.open(n)
}

// seats returns the links in order of name, and the index of the chosen one.
func (n *networkView) seats() (all []view.Connection, chosen int) {
	all = slices.SortedFunc(slices.Values(n.play.view.Network), func(a, b view.Connection) int { return byName(a.Name, b.Name) })
	return all, max(0, slices.IndexFunc(all, func(c view.Connection) bool { return c.Seat == n.seat }))
}

func (n *networkView) draw(a canvas.Area) {
	all, chosen := n.seats()
	v := &n.play.view
	message := cmp.Or(n.problem, a.Language().Error(v.News.Wording()))
	n.rows = draw.Network{Seats: all, Chosen: chosen, Unreachable: v.Unreachable, Message: message}.Draw(a)
}

func (n *networkView) press(key keys.Key) {
	all, chosen := n.seats()
	n.problem = ""
	switch way := key.Direction(); {
	case closes(key), key.Command() == 'n':
		n.play.app.back()
	case len(all) == 0:
	case way != maps.None:
		by := map[maps.Direction]int{maps.Up: -1, maps.Down: 1, maps.Left: -n.rows, maps.Right: n.rows}[way]
		n.seat = all[max(0, min(chosen+by, len(all)-1))].Seat
	case key == keys.Enter:
		n.askToHost(all[chosen])
	}
}

func (n *networkView) askToHost(c view.Connection) {
	if c.Host || !c.CanHost {
		n.problem = phrase.CannotHost(n.play.app.lang(), c)
		return
	}
	text := n.play.app.t("Make %s's machine the host? The game goes on, and you stay the referee.", c.Name)
	n.play.app.confirm(n.play.app.t("Choose the host"), text, "make host", func() {
		n.problem = n.play.app.problem(n.play.game.Give(view.Order{Verb: view.ChooseHost, Seat: c.Seat}))
	})
}
