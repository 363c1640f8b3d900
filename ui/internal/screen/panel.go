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
)

// A panel is the referee's menu.
type panel struct {
	*play
	chosen  int
	problem string
	file    mapChoice // the last map from a file, which stays among the choices
}

// An item is a row of the panel, and what Enter, left and right do there.
type item struct {
	draw.Row
	act func(step) error
}

func (p *play) openPanel() error {
	if err := p.mayOrder(); err != nil {
		return err
	}
	p.app.open(&panel{play: p})
	return nil
}

func (p *panel) items() []item {
	verb := string(cmp.Or(draw.NextOrder(&p.view), draw.Pause))
	items := []item{
		p.command(capital(verb)+" the round", "The same as p.", p.order),
		p.command("End the round", "Go to the podium now.", p.game.EndRound),
		p.page("Players", strconv.Itoa(len(p.view.Players)), "Rename or remove someone.", p.openRoster),
		p.mapItem(),
		p.page("Map from a file", "", "Play a maze that you drew or downloaded.", p.askMapFile),
	}
	items = append(items, p.settingItems()...)
	saved := canvas.Tail(p.saving().Path, 16)
	return append(items, p.page("Save results", saved, "Add every round to a file that a spreadsheet opens.", p.askResultsFile))
}

// command returns an item that gives an order and closes the panel.
func (p *panel) command(label, about string, order func() error) item {
	return item{draw.Row{Label: label, About: about}, func(step) error { return p.closeAfter(order) }}
}

func (p *panel) closeAfter(order func() error) error {
	err := order()
	if err == nil {
		p.app.back()
	}
	return err
}

// page returns an item that opens a dialog.
func (p *panel) page(label, value, about string, open func()) item {
	return item{draw.Row{Label: label + "…", Value: value, About: about}, func(step) error {
		open()
		return nil
	}}
}

type mapChoice struct {
	name   string
	custom *maps.Map
}

func (p *panel) mapItem() item {
	settings := p.currentSettings()
	current := mapChoice{settings.Map, settings.Custom}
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
		p.file, row.About = current, "From a file."
	}
	if p.file != (mapChoice{}) {
		choices = append(choices, p.file)
	}
	return item{row, func(by step) error { return p.chooseMap(turn(choices, current, by)) }}
}

func (p *play) chooseMap(choice mapChoice) error {
	return p.configure(func(s *session.Settings) { s.Map, s.Custom = choice.name, choice.custom })
}

func (p *panel) draw(a canvas.Area) {
	menu := draw.Menu{Title: "Referee", Chosen: p.chosen, Problem: p.problem}
	for _, item := range p.items() {
		menu.Rows = append(menu.Rows, item.Row)
	}
	use := draw.Hint{Key: "Enter", Does: "do it"}
	if menu.Rows[p.chosen].Adjustable {
		use = draw.Hint{Key: "←→", Does: "change"}
	}
	menu.Keys = []draw.Hint{use, {Key: "↑↓", Does: "choose"}, closeHint}
	menu.Draw(a)
}

func (p *panel) press(key keys.Key) {
	items := p.items()
	item := items[p.chosen]
	var err error
	switch way := key.Direction(); {
	case closes(key), key.Command() == 'm':
		p.app.back()
	case key.Command() == 'p':
		err = p.closeAfter(p.order)
	case way == maps.Up:
		p.chosen = (p.chosen + len(items) - 1) % len(items)
	case way == maps.Down:
		p.chosen = (p.chosen + 1) % len(items)
	case way == maps.Left && item.Adjustable:
		err = item.act(previous)
	case way == maps.Right && item.Adjustable:
		err = item.act(next)
	case key == keys.Enter:
		err = item.act(around)
	}
	p.problem = problem(err)
}
