package words

import "maze/session"

var modes = map[session.Mode]struct{ rule, tip string }{
	session.Classic:  {"Catch the most pigeons before time is up.", "They flee, but they tire. Cut them off!"},
	session.Together: {"Corner pigeons together to reach the class's goal.", "They never tire. All who close a way out score."},
	session.Carry:    {"Take pigeons to your loft. Rivals can steal them.", "Your loft is ⌂. With a pigeon you are slower."},
	session.Flee:     {"Catch a pigeon to become it. Score by staying free.", "The pigeons are players. Everyone gets a turn."},
}

// Mode explains a way to play, in one line.
func Mode(m session.Mode) string { return modes[m].rule }

// Tip adds a line to Mode's, for the help.
func Tip(m session.Mode) string { return modes[m].tip }
