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
)

var (
	phases = map[session.Phase]string{
		session.Waiting: "waiting", session.Countdown: "countdown", session.Play: "play", session.Paused: "paused", session.Podium: "podium",
	}
	speeds = map[session.Speed]string{session.Slow: "slow", session.NormalSpeed: "normal", session.Fast: "fast"}
	levels = map[session.Level]string{session.Easy: "easy", session.Normal: "normal", session.Hard: "hard"}
)

// Phase returns the word for p.
func Phase(p session.Phase) string { return phases[p] }

// teams are in alphabetical order, so that an initial is enough to tell one.
var teams = [session.MaxTeams + 1]string{"", "Ants", "Bees", "Cats", "Dogs", "Elks", "Foxes", "Goats", "Hares"}

// Team returns the name of t, at most five letters long, or "" for no team.
func Team(t session.Team) string {
	if int(t) >= len(teams) {
		return ""
	}
	return teams[t]
}

// TeamMark returns the capital letter that stands for t, or "" for no team.
func TeamMark(t session.Team) string {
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
	return cmp.Or(text.Clean(strings.TrimSuffix(file, filepath.Ext(file)), session.MaxName), "custom")
}

// Speeds returns the speeds, slowest first.
func Speeds() []session.Speed {
	return []session.Speed{session.Slow, session.NormalSpeed, session.Fast}
}

// Speed returns the word for s.
func Speed(s session.Speed) string { return speeds[s] }

// ParseSpeed is the inverse of Speed, in either letter case.
func ParseSpeed(word string) (session.Speed, error) {
	return parse(word, Speeds(), Speed, "the speed is slow, normal or fast")
}

// Levels returns the bots' levels, weakest first.
func Levels() []session.Level {
	return []session.Level{session.Easy, session.Normal, session.Hard}
}

// Level returns the word for l.
func Level(l session.Level) string { return levels[l] }

// ParseLevel is the inverse of Level, in either letter case.
func ParseLevel(word string) (session.Level, error) {
	return parse(word, Levels(), Level, "the level is easy, normal or hard")
}

// Modes returns the ways to play, Classic first.
func Modes() []session.Mode {
	return []session.Mode{session.Classic, session.Together, session.Carry, session.Flee}
}

// ParseMode is the inverse of a mode's String, in either letter case.
func ParseMode(word string) (session.Mode, error) {
	return parse(word, Modes(), session.Mode.String, "the mode is classic, together, carry or flee")
}

func parse[T ~uint8](word string, values []T, name func(T) string, refusal message.Text) (T, error) {
	for _, value := range values {
		if strings.EqualFold(word, name(value)) {
			return value, nil
		}
	}
	return 0, message.Errorf(refusal)
}
