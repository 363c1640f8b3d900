package phrase

import (
	"maze/internal/message"
	"maze/session/view"
	"maze/ui/words"
)

var modes = map[view.Mode]struct{ name, rule, tip message.Text }{
	view.Classic:  {"[mode] classic", "Catch the most pigeons before time is up.", "They flee, but they tire. Cut them off!"},
	view.Together: {"[mode] together", "Corner pigeons together to reach the class's goal.", "They never tire. All who close a way out score."},
	view.Carry:    {"[mode] carry", "Take pigeons to your loft. Rivals can steal them.", "Your loft is ⌂. With a pigeon you are slower."},
	view.Flee:     {"[mode] flee", "Catch a pigeon to become it. Score by staying free.", "The pigeons are players. Everyone gets a turn."},
}

// ModeName names a way to play.
func ModeName(l words.Language, m view.Mode) string { return l.T(modes[m].name) }

// Mode explains a way to play, in one line.
func Mode(l words.Language, m view.Mode) string { return l.T(modes[m].rule) }

// Tip adds a line to Mode's, for the help.
func Tip(l words.Language, m view.Mode) string { return l.T(modes[m].tip) }
