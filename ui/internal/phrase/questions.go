package phrase

import (
	"cmp"
	"slices"
	"strings"

	"maze/internal/message"
	"maze/internal/questions/builtin"
	"maze/session/view"
	"maze/ui/words"
)

// EnergyRule explains a game with questions.
const EnergyRule message.Text = "Running takes energy, and right answers give it."

// SetTitle returns what a menu calls the set of questions that has a name, or with "" the lack of one.
func SetTitle(l words.Language, name string) string {
	if name == "" {
		return l.T("none")
	}
	for _, entry := range builtin.All() {
		if entry.Name == name {
			return l.Error(entry.Title)
		}
	}
	return name
}

// SetNames returns what a menu offers, in order: "" for no set, the kept sets and the built-in
// ones whose names those have not taken.
func SetNames(kept []string) []string {
	names := append([]string{""}, kept...)
	for _, entry := range builtin.All() {
		if !slices.ContainsFunc(kept, func(own string) bool { return strings.EqualFold(own, entry.Name) }) {
			names = append(names, entry.Name)
		}
	}
	return names
}

// Struggling returns those who are, the worst first.
func Struggling(all []view.Progress) []view.Progress {
	struggling := slices.DeleteFunc(slices.Clone(all), func(p view.Progress) bool { return !p.Struggling })
	slices.SortStableFunc(struggling, func(a, b view.Progress) int {
		return cmp.Compare(a.LatelyRight*b.LatelyAsked, b.LatelyRight*a.LatelyAsked)
	})
	return struggling
}

// Hand says what giving a hand does.
func Hand(l words.Language, s view.Settings) string {
	if s.Questions != nil {
		return l.T("Each right answer gives more energy, and the rules favour them. Nobody is told.")
	}
	return l.T("The rules favour them, as they do a low score. Nobody is told.")
}
