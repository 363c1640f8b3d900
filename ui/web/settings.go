package web

import (
	"slices"

	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/web/pagewire"
	"maze/ui/words"
)

func settingsOf(s view.Settings) pagewire.Settings {
	settings := pagewire.Settings{Map: s.Map, Custom: s.Custom != nil, Values: s.Values(), Questions: s.Questions != nil, Set: s.Questions.Name()}
	if s.Playlist != nil {
		settings.Playlist = len(s.Playlist.Mazes)
	}
	return settings
}

// menuOf returns the rows of the referee's menu.
func menuOf(l words.Language, s view.Settings, keptSets []string) []pagewire.MenuRow {
	rows := []pagewire.MenuRow{questionsRow(l, s.Questions.Name(), keptSets)}
	for _, setting := range view.AllSettings {
		if setting.Menu == "" {
			continue
		}
		current := setting.Choice(setting.Of(&s))
		rows = append(rows, pagewire.MenuRow{
			Name: setting.Name, Menu: setting.Menu, Label: l.T(setting.Label), About: l.T(current.About), Value: current.Typed,
			Choices: each(setting.Choices(&s), func(c view.Choice) pagewire.Choice { return pagewire.Choice{Value: c.Typed, Text: l.Error(c.Text)} }),
		})
	}
	return rows
}

func questionsRow(l words.Language, current string, kept []string) pagewire.MenuRow {
	names := phrase.SetNames(kept)
	if !slices.Contains(names, current) {
		names = slices.Insert(names, 1, current)
	}
	return pagewire.MenuRow{
		Name: pagewire.QuestionsRow, Menu: view.PlayMenu, Label: l.T("Questions"), About: l.T(phrase.EnergyRule), Value: current,
		Choices: each(names, func(name string) pagewire.Choice { return pagewire.Choice{Value: name, Text: phrase.SetTitle(l, name)} }),
	}
}

// configured returns the settings with an order's changes. A scene has each change before
// the host does, so a second quick one builds on the first. Only a private order may name a kept set.
func (g *Gateway) configured(o pagewire.Order, private bool) (s *view.Settings, err error) {
	s = new(g.scenes.within(0).Settings)
	if name, chosen := o.Values[pagewire.QuestionsRow]; chosen && g.options.Keeper != nil {
		delete(o.Values, pagewire.QuestionsRow)
		g.slowJob.Lock()
		s.Questions, err = g.options.Keeper.Set(name, private)
		g.slowJob.Unlock()
		if err != nil {
			return nil, err
		}
	}
	if o.Mazes != nil {
		if err := g.chooseMazes(s, *o.Mazes); err != nil {
			return nil, err
		}
	}
	return s, s.SetValues(o.Values)
}

func (g *Gateway) chooseMazes(s *view.Settings, mazes pagewire.Mazes) (err error) {
	s.Map, s.Custom, s.Playlist = mazes.Name, nil, nil
	if mazes.Map != nil {
		s.Custom, err = g.unpack(mazes.Map)
		return err
	}
	if len(mazes.Playlist) > 0 {
		s.Playlist = &view.Playlist{}
	}
	for _, maze := range mazes.Playlist {
		m, err := g.unpack(&maze.Map)
		if err != nil {
			return err
		}
		s.Playlist.Mazes = append(s.Playlist.Mazes, view.Maze{Name: maze.Name, Map: m})
	}
	return nil
}
