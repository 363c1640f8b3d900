// Package keys says what a key press means, whatever the keyboard's layout.
package keys

import (
	"slices"
	"unicode"

	"maze/maps"
)

// A Key is a typed character or, below zero, one of the named keys.
type Key rune

// The named keys.
const (
	Up Key = -1 - iota
	Down
	Left
	Right
	Enter
	Escape
	Backspace
	Delete
	Tab
	EraseLine // Ctrl-U
	Interrupt // Ctrl-C
	Suspend   // Ctrl-Z
	Redraw    // Ctrl-L
)

// latin gives the letter that shares a key with each Cyrillic one, on the
// Russian layout and on the Ukrainian and Belarusian ones, which differ in "і".
var latin = func() map[rune]rune {
	const cyrillic, qwerty = "йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms"
	pairs := map[rune]rune{}
	for i, r := range []rune(cyrillic) {
		pairs[r] = rune(qwerty[i])
	}
	return pairs
}()

// Command returns k as a command: in lower case, and as the Latin letter on the
// same key. Text that is being typed must not go through it.
func (k Key) Command() Key {
	if k < 0 {
		return k
	}
	r := unicode.ToLower(rune(k))
	if letter, ok := latin[r]; ok {
		return Key(letter)
	}
	return Key(r)
}

// Choice returns which of a question's choices k picks, from 0. AZERTY has signs where the digits are.
func (k Key) Choice() (choice int, ok bool) {
	choice = slices.Index([]Key(`1234&é"'`), k)
	return choice % 4, choice >= 0
}

// Direction returns the way that k points, or maps.None. AZERTY has "z" and "q"
// where QWERTY has "w" and "a", so no command may use those two.
func (k Key) Direction() maps.Direction {
	switch k.Command() {
	case Up, 'w', 'z':
		return maps.Up
	case Left, 'a', 'q':
		return maps.Left
	case Down, 's':
		return maps.Down
	case Right, 'd':
		return maps.Right
	default:
		return maps.None
	}
}
