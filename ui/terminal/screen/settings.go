package screen

import (
	"slices"

	"maze/session/view"
	"maze/ui/terminal/draw"
)

// configure changes the settings. The next view has the change before the host
// does, so a second quick change builds on the first.
func (p *play) configure(change func(*view.Settings) error) error {
	settings := p.view.Settings
	if err := change(&settings); err != nil || settings == p.view.Settings {
		return err
	}
	return p.game.Give(view.Order{Verb: view.Configure, Settings: &settings})
}

// A step is a move through a setting's choices. Only around passes the end, so
// that a stray left cannot turn no bots into the most.
type step uint8

const (
	previous step = iota
	next
	around
)

func cycle[T comparable](choices []T, current T, by step) T {
	i := slices.Index(choices, current)
	switch by {
	case previous:
		return choices[max(i-1, 0)]
	case next:
		return choices[min(i+1, len(choices)-1)]
	default:
		return choices[(i+1)%len(choices)]
	}
}

// settingItems returns the rows of one part of the menu.
func (p *play) settingItems(part view.Menu) (items []item) {
	for _, setting := range view.AllSettings {
		if setting.Menu == part {
			items = append(items, p.settingItem(setting))
		}
	}
	return items
}

func (p *play) settingItem(setting *view.Setting) item {
	current := setting.Choice(setting.Of(&p.view.Settings))
	row := draw.Row{Label: p.app.t(setting.Label), Value: p.app.lang().Error(current.Text), About: p.app.t(current.About), Adjustable: true}
	return item{Row: row, act: func(by step) error {
		var values []view.Value
		for _, choice := range setting.Choices(&p.view.Settings) {
			values = append(values, choice.Value)
		}
		return p.configure(func(s *view.Settings) error { return setting.Set(s, cycle(values, current.Value, by)) })
	}}
}
