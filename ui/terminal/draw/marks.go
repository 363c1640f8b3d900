package draw

import (
	"cmp"
	"slices"
	"strings"

	"maze/session/label"
	"maze/session/view"
)

// markLetters leaves out the capitals that stand for teams, and "I", which passes for "l".
const markLetters = "abcdefghijklmnopqrstuvwxyzJKLMNOPQRSTUVWXYZ"

// marks gives runners a letter each, which stands in the maze and on the
// scoreboard. In a crowd that is larger than the alphabet, the last to come have none.
type marks map[view.Seat]string

// newMarks gives each runner the first free letter of their name, if there is one.
// It goes by order of arrival and counts the absent, so that every screen has
// the same letters, and nobody's changes as others come and go.
func newMarks(v *view.View) marks {
	var runners []view.SeatInfo
	for _, s := range v.Seats {
		if s.Role == view.Playing || s.Role == view.Botting {
			runners = append(runners, s)
		}
	}
	if len(runners) < len(v.Players) || len(runners) > len(markLetters) {
		runners = runners[:0]
		for _, p := range v.Players {
			runners = append(runners, view.SeatInfo{Seat: p.Seat, Name: p.Name})
		}
		slices.SortFunc(runners, func(a, b view.SeatInfo) int { return cmp.Compare(a.Seat, b.Seat) })
	}
	all := marks{}
	var taken [len(markLetters)]bool
	for _, runner := range runners[:min(len(runners), len(markLetters))] {
		for _, wish := range initials(runner.Name) + strings.ToLower(runner.Name) + markLetters {
			if i := strings.IndexRune(markLetters, wish); i >= 0 && !taken[i] {
				all[runner.Seat], taken[i] = markLetters[i:i+1], true
				break
			}
		}
	}
	return all
}

// initials returns the first letter of name, small and capital.
func initials(name string) string {
	for _, first := range name {
		return strings.ToLower(string(first)) + strings.ToUpper(string(first))
	}
	return ""
}

// of returns a runner's letter and their team's.
func (m marks) of(seat view.Seat, team view.Team) string {
	return cmp.Or(m[seat], "&") + label.TeamMark(team)
}
