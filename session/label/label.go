// Package label holds the words for the game's phases, teams and maps, so that
// JSON and CSV use the same ones.
package label

import (
	"cmp"
	"path/filepath"
	"strings"

	"maze/internal/text"
	"maze/session/view"
)

var phases = map[view.Phase]string{
	view.Waiting: "waiting", view.Countdown: "countdown", view.Play: "play", view.Paused: "paused", view.Podium: "podium",
}

// Phase returns the word for p.
func Phase(p view.Phase) string { return phases[p] }

// teams are in alphabetical order, so that an initial is enough to tell one.
var teams = [view.MaxTeams + 1]string{"", "Ants", "Bees", "Cats", "Dogs", "Elks", "Foxes", "Goats", "Hares"}

// Team returns the name of t, at most five letters long, or "" for no team.
func Team(t view.Team) string {
	if int(t) >= len(teams) {
		return ""
	}
	return teams[t]
}

// TeamMark returns the capital letter that stands for t, or "" for no team.
func TeamMark(t view.Team) string {
	name := Team(t)
	return name[:min(1, len(name))]
}

// MapFile returns the name that players see for the map in the file at path.
func MapFile(path string) string {
	file := filepath.Base(path)
	return cmp.Or(text.Clean(strings.TrimSuffix(file, filepath.Ext(file)), view.MaxName), "custom")
}
