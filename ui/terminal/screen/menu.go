package screen

import (
	"maze/internal/message"
	"maze/maps"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// A menu holds some of the referee's controls.
type menu struct {
	play     *play
	contents func() (title string, items []item) // as they stand now; never empty
	chosen   int
	problem  string
}

// An item is a row of a menu, and what Enter, left and right do there.
type item struct {
	draw.Row
	act    func(step) error
	reason error // why it is off
}

// unless greys the item out, with the reason, if there is one.
func (i item) unless(reason error) item {
	if reason != nil {
		i.Off, i.reason, i.act = true, reason, func(step) error { return reason }
	}
	return i
}

// command returns an item that gives an order and closes the menu.
func (m *menu) command(label, about message.Text, order func() error) item {
	return item{Row: draw.Row{Label: m.play.app.t(label), About: m.play.app.t(about)}, act: func(step) error { return m.closeAfter(order) }}
}

func (m *menu) closeAfter(order func() error) error {
	err := order()
	if err == nil {
		m.play.app.back()
	}
	return err
}

// dialog returns an item that opens a dialog.
func (m *menu) dialog(label message.Text, value string, about message.Text, open func()) item {
	return item{Row: draw.Row{Label: m.play.app.t(label) + "…", Value: value, About: m.play.app.t(about)}, act: func(step) error {
		open()
		return nil
	}}
}

// report shows err, if there is one, until the next key.
func (m *menu) report(err error) { m.problem = m.play.app.problem(err) }

func (m *menu) draw(a canvas.Area) {
	title, items := m.contents()
	page := draw.Menu{Title: title, Chosen: min(m.chosen, len(items)-1), Problem: m.problem}
	for _, item := range items {
		if item.Off {
			item.About = m.play.app.problem(item.reason)
		}
		page.Rows = append(page.Rows, item.Row)
	}
	use := draw.Hint{Key: "Enter", Does: "do it"}
	if page.Rows[page.Chosen].Adjustable {
		use = draw.Hint{Key: "←→", Does: "change"}
	}
	page.Keys = []draw.Hint{use, {Key: "↑↓", Does: "choose"}, closeHint}
	page.Draw(a)
}

func (m *menu) press(key keys.Key) {
	_, items := m.contents()
	m.chosen = min(m.chosen, len(items)-1)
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
	m.report(err)
}
