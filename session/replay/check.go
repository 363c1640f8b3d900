package replay

import (
	"fmt"
	"slices"
	"strings"

	"maze/internal/text"
	"maze/maps"
	"maze/session/view"
)

// These are above anything that a game allows, and low enough to draw.
const (
	maxRows   = 2048 // in any list
	maxNumber = 1_000_000_000
)

// check returns an ErrBadView unless s is safe to draw on m. The writer and the reader
// both ask, so that what is written can be read.
func (s *snapshot) check(m *maps.Map) error {
	cells, c := m.Width()*m.Height(), s.scene
	onMap := func(c cell) bool { return c >= 0 && int(c) < cells }
	var part string
	switch {
	case view.Phase(c.Phase) > view.Podium || int(c.Mode) >= len(view.Modes) || c.settings().Check() != nil,
		!areCounts(c.Round, c.Goal.Target, c.Goal.Caught):
		part = "round"
	case !all(s.runners, onMap) || !all(s.players, player.valid):
		part = "players"
	case !all(s.pigeons, onMap) || !all(s.flashes, func(f flash) bool { return onMap(f.Cell) }):
		part = "pigeons"
	case !all(s.lofts, func(l loft) bool { return onMap(cellOf(maps.Point(l.At), m)) && l.Team <= view.MaxTeams }):
		part = "lofts"
	case !all(s.teams, teamScore.valid) || !all(s.tables.Standings, standing.valid),
		len(s.tables.Results) > 1 || !all(s.tables.Results, result.valid):
		part = "scores"
	case !s.tables.Lesson.valid():
		part = "lesson"
	case len(s.answers) > view.MaxPlayers || !all(s.answers, func(a answer) bool { return a.fit(cells) }):
		part = "answers"
	default:
		return nil
	}
	return fmt.Errorf("%w: see its %s", ErrBadView, part)
}

func all[T any](items []T, ok func(T) bool) bool {
	return len(items) <= maxRows && !slices.ContainsFunc(items, func(item T) bool { return !ok(item) })
}

func areCounts(numbers ...int) bool {
	return all(numbers, func(n int) bool { return n >= 0 && n <= maxNumber })
}

func (c scene) cleaned() scene {
	c.Title, c.MapName = text.Clean(c.Title, view.MaxTitle), text.Clean(c.MapName, view.MaxTitle)
	c.Host, c.Referee = cleanName(c.Host), cleanName(c.Referee)
	return c
}

func (a answer) cleaned() answer {
	a.Word, a.Printed = text.Clean(a.Word, MaxWord), cleanLines(a.Printed)
	return a
}

func cleanName(name string) string { return text.Clean(name, view.MaxName) }

// cleanLines keeps line ends and spaces, since a program may print a table or a grid.
func cleanLines(printed string) string {
	if printed == "" {
		return ""
	}
	lines := strings.Split(printed[:min(len(printed), MaxPrinted)], "\n")
	for i, line := range lines {
		words := convert(strings.Split(line, " "), func(word string) string { return text.Clean(word, len(word)) })
		lines[i] = strings.Join(words, " ")
	}
	return strings.Join(lines, "\n")
}
