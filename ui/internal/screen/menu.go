package screen

import (
	"cmp"
	"slices"
	"strconv"

	"maze/maps"
	"maze/session"
	"maze/ui/internal/canvas"
	"maze/ui/internal/draw"
	"maze/ui/internal/keys"
	"maze/ui/internal/words"
)

// A menu holds the referee's controls.
type menu struct {
	play    *play
	chosen  int
	problem string
	file    mapChoice // the last map from a file, which stays among the choices
}

// An item is a row of the menu, and what Enter, left and right do there.
type item struct {
	draw.Row
	act func(step) error
}

func (p *play) openMenu() error {
	if err := p.mayOrder(); err != nil {
		return err
	}
	p.app.open(&menu{play: p})
	return nil
}

func (m *menu) items() []item {
	verb := string(cmp.Or(draw.NextOrder(&m.play.view), draw.Pause))
	items := []item{
		m.command(words.Capital(verb)+" the round", "The same as p.", m.play.order),
		m.command("End the round", "Go to the podium now.", m.play.game.EndRound),
		m.dialog("Players", strconv.Itoa(len(m.play.view.Players)), "Rename or remove someone.", m.play.openRoster),
		m.mapItem(),
		m.dialog("Map from a file", "", "Play a maze that you drew or downloaded.", m.play.askMapFile),
	}
	items = append(items, m.play.settingItems()...)
	saved := canvas.Tail(m.play.saving().Path, 16)
	return append(items, m.dialog("Save results", saved, "Add every round to a file that a spreadsheet opens.", m.play.askResultsFile))
}

// command returns an item that gives an order and closes the menu.
func (m *menu) command(label, about string, order func() error) item {
	return item{draw.Row{Label: label, About: about}, func(step) error { return m.closeAfter(order) }}
}

func (m *menu) closeAfter(order func() error) error {
	err := order()
	if err == nil {
		m.play.app.back()
	}
	return err
}

// dialog returns an item that opens a dialog.
func (m *menu) dialog(label, value, about string, open func()) item {
	return item{draw.Row{Label: label + "…", Value: value, About: about}, func(step) error {
		open()
		return nil
	}}
}

type mapChoice struct {
	name   string
	custom *maps.Map
}

func (m *menu) mapItem() item {
	current := mapChoice{m.play.view.Settings.Map, m.play.view.Settings.Custom}
	row := draw.Row{Label: "Map", Value: cmp.Or(current.name, "automatic"), Adjustable: true}
	choices := []mapChoice{{}}
	for _, builtin := range maps.Builtins() {
		choices = append(choices, mapChoice{name: builtin.Name})
		if builtin.Name == current.name {
			row.About = builtin.Description
		}
	}
	choices = append(choices, mapChoice{name: session.RandomMap})
	switch current.name {
	case "":
		row.About = "One that suits the number of players."
	case session.RandomMap:
		row.About = "A new maze for every round."
	}
	if !slices.Contains(choices, current) {
		m.file, row.About = current, "From a file."
	}
	if m.file != (mapChoice{}) {
		choices = append(choices, m.file)
	}
	return item{row, func(by step) error { return m.play.chooseMap(cycle(choices, current, by)) }}
}

func (p *play) chooseMap(choice mapChoice) error {
	return p.configure(func(s *session.Settings) { s.Map, s.Custom = choice.name, choice.custom })
}

func (m *menu) draw(a canvas.Area) {
	page := draw.Menu{Title: "Referee", Chosen: m.chosen, Problem: m.problem}
	for _, item := range m.items() {
		page.Rows = append(page.Rows, item.Row)
	}
	use := draw.Hint{Key: "Enter", Does: "do it"}
	if page.Rows[m.chosen].Adjustable {
		use = draw.Hint{Key: "←→", Does: "change"}
	}
	page.Keys = []draw.Hint{use, {Key: "↑↓", Does: "choose"}, closeHint}
	page.Draw(a)
}

func (m *menu) press(key keys.Key) {
	items := m.items()
	item := items[m.chosen]
	var err error
	switch way := key.Direction(); {
	case closes(key), key.Command() == 'm':
		m.play.app.back()
	case key.Command() == 'p':
		err = m.closeAfter(m.play.order)
	case way == maps.Up:
		m.chosen = (m.chosen + len(items) - 1) % len(items)
	case way == maps.Down:
		m.chosen = (m.chosen + 1) % len(items)
	case way == maps.Left && item.Adjustable:
		err = item.act(previous)
	case way == maps.Right && item.Adjustable:
		err = item.act(next)
	case key == keys.Enter:
		err = item.act(around)
	}
	m.problem = words.Problem(err)
}
