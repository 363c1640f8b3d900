package phrase

import (
	"slices"
	"sync"

	"maze/internal/message"
	"maze/maps"
	"maze/session/view"
	"maze/ui/words"
)

// builtins are read once, since TooSmall is asked for every frame.
var builtins = sync.OnceValue(func() map[string]*maps.Map {
	all := map[string]*maps.Map{}
	for _, builtin := range maps.Builtins() {
		all[builtin.Name], _ = maps.Named(builtin.Name)
	}
	return all
})

// TooSmall warns of a maze that the players would crowd, or is "" if those that are chosen have room.
func TooSmall(l words.Language, v *view.View) string {
	name, m := v.Settings.Map, v.Settings.Custom
	if m == nil {
		m = builtins()[name]
	}
	if list := v.Settings.Playlist; list != nil {
		smallest := slices.MinFunc(list.Mazes, func(a, b view.Maze) int { return a.Map.Floor() - b.Map.Floor() })
		name, m = smallest.Name, smallest.Map
	}
	class := len(v.Players)
	if m == nil || !m.TooSmallFor(class) {
		return ""
	}
	return l.T("The maze %s is small for %d players: it has room for %d.", name, class, m.Capacity())
}

// Description says what a built-in map is like.
func Description(l words.Language, b maps.Builtin) string { return l.T(message.Text(b.Description)) }
