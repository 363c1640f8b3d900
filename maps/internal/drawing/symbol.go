package drawing

import (
	"slices"
	"strings"
	"unicode"
)

// Symbols are upper-case characters, and these.
const (
	blank      = ' '
	anyLine    = '┼'     // stands for every line
	anyBlock   = '█'     // stands for every block
	firstValue = 0xf0000 // private use: a sheet's values of several characters
)

// family maps the pieces that make up one kind of wall to one symbol.
func family(r rune) rune {
	switch {
	case r < '─':
		return r
	case r <= '╿':
		return anyLine
	case r <= '▐', r >= '▔' && r <= '▟':
		return anyBlock
	}
	return r
}

// A likelihood is how often people use a symbol for walls. It settles only what the
// structure of a drawing leaves open.
type likelihood uint8

const (
	never likelihood = iota
	seldom
	unknown
	often
	mostly
)

func wallLikelihood(r rune) likelihood {
	switch {
	case strings.ContainsRune(" .·∙⋅•", r):
		return never
	case strings.ContainsRune("0O-_,░□▢◻◽▫⬜", r):
		return seldom
	case strings.ContainsRune("1*XW@×▒▓■◼◾▪⬛", r):
		return often
	case strings.ContainsRune("#%🧱", r), r == anyLine, r == anyBlock:
		return mostly
	}
	return unknown
}

// needsUnicode is false for ASCII, and for the dots and the cross that people
// draw with in Windows' Western code page.
func needsUnicode(r rune) bool {
	return r > '~' && r < firstValue && !strings.ContainsRune("·•×", r)
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// isAcross and isDown report whether r is a straight stroke.
func isAcross(r rune) bool {
	return r == '-' || r == '=' || r == '_' || r == '─' || r == '━' || r == '═'
}

func isDown(r rune) bool { return r == '|' || r == '│' || r == '┃' || r == '║' }

func isLine(r rune) bool { return r == '+' || isAcross(r) || isDown(r) || family(r) == anyLine }

// hasWord reports whether cells hold a word: a run of letters too varied to be
// walls and marks. X, W and O are what people draw with, so they do not count.
func hasWord(cells []rune) bool {
	seen := make([]rune, 0, 5)
	length := 0
	isWord := func() bool { return len(seen) >= 5 || len(seen) >= 3 && 2*len(seen) > length }
	for _, r := range cells {
		switch {
		case r >= 'A' && unicode.IsLetter(r):
			length++
			if r != 'X' && r != 'W' && r != 'O' && len(seen) < 5 && !slices.Contains(seen, r) {
				seen = append(seen, r)
			}
		case isWord():
			return true
		default:
			seen, length = seen[:0], 0
		}
	}
	return isWord()
}
