// Package label holds the words for the game's phases, teams, maps, modes, speeds
// and levels, so that JSON, CSV and flags all use the same ones.
package label

import (
	"cmp"
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"

	"maze/internal/message"
	"maze/internal/text"
	"maze/session"
	"maze/session/view"
)

var (
	phases = map[view.Phase]string{
		view.Waiting: "waiting", view.Countdown: "countdown", view.Play: "play", view.Paused: "paused", view.Podium: "podium",
	}
	speeds = map[view.Speed]string{view.Slow: "slow", view.NormalSpeed: "normal", view.Fast: "fast"}
	levels = map[view.Level]string{view.Easy: "easy", view.Normal: "normal", view.Hard: "hard"}
)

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

// Address returns the least that must be typed to reach the game at a.
func Address(a netip.AddrPort) string {
	return strings.TrimSuffix(a.String(), fmt.Sprint(":", session.DefaultPort))
}

// MapFile returns the name that players see for the map in the file at path.
func MapFile(path string) string {
	file := filepath.Base(path)
	return cmp.Or(text.Clean(strings.TrimSuffix(file, filepath.Ext(file)), view.MaxName), "custom")
}

// Speeds returns the speeds, slowest first.
func Speeds() []view.Speed {
	return []view.Speed{view.Slow, view.NormalSpeed, view.Fast}
}

// Speed returns the word for s.
func Speed(s view.Speed) string { return speeds[s] }

// ParseSpeed is the inverse of Speed, in either letter case.
func ParseSpeed(word string) (view.Speed, error) {
	return parse(word, Speeds(), Speed, "the speed is slow, normal or fast")
}

// Levels returns the bots' levels, weakest first.
func Levels() []view.Level {
	return []view.Level{view.Easy, view.Normal, view.Hard}
}

// Level returns the word for l.
func Level(l view.Level) string { return levels[l] }

// ParseLevel is the inverse of Level, in either letter case.
func ParseLevel(word string) (view.Level, error) {
	return parse(word, Levels(), Level, "the level is easy, normal or hard")
}

// Modes returns the ways to play, Classic first.
func Modes() []view.Mode {
	return []view.Mode{view.Classic, view.Together, view.Carry, view.Flee}
}

// ParseMode is the inverse of a mode's String, in either letter case.
func ParseMode(word string) (view.Mode, error) {
	return parse(word, Modes(), view.Mode.String, "the mode is classic, together, carry or flee")
}

func parse[T ~uint8](word string, values []T, name func(T) string, refusal message.Text) (T, error) {
	for _, value := range values {
		if strings.EqualFold(word, name(value)) {
			return value, nil
		}
	}
	return 0, message.Errorf(refusal)
}
