package words

import "maze/session"

var modes = map[session.Mode]string{
	session.Classic:  "Catch the most pigeons before time is up.",
	session.Together: "Corner pigeons together to reach the class's goal.",
	session.Carry:    "Carry pigeons to your loft. A rival's touch steals one.",
	session.Flee:     "Catch a pigeon to become it. Score by staying free.",
}

// Mode explains a way to play, in one line.
func Mode(m session.Mode) string { return modes[m] }
