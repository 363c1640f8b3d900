package drawing

import (
	"cmp"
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

// A habit is how often people use a symbol for walls. It settles only what the
// structure of a drawing leaves open.
type habit uint8

const (
	never habit = iota
	seldom
	unknown
	often
	mostly
)

func habitOf(r rune) habit {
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

// A tally counts symbols. Its zero value is empty.
type tally struct {
	ascii [128]int
	other map[rune]int
	total int
}

func (t *tally) add(r rune, n int) {
	t.total += n
	if int(r) < len(t.ascii) {
		t.ascii[r] += n
		return
	}
	if t.other == nil {
		t.other = map[rune]int{}
	}
	t.other[r] += n
}

func (t *tally) of(r rune) int {
	if int(r) < len(t.ascii) {
		return t.ascii[r]
	}
	return t.other[r]
}

// ranked lists the symbols, the commonest first.
func (t *tally) ranked() []rune {
	var symbols []rune
	for r, n := range t.ascii {
		if n > 0 {
			symbols = append(symbols, rune(r))
		}
	}
	for r := range t.other {
		symbols = append(symbols, r)
	}
	slices.SortFunc(symbols, func(a, b rune) int { return cmp.Or(t.of(b)-t.of(a), int(a-b)) })
	return symbols
}

func countSymbols(rows []row) *tally {
	var t tally
	for _, r := range rows {
		for _, c := range r.cells {
			t.add(c, 1)
		}
	}
	return &t
}

// atLeast reports whether part is at least so many percent of whole.
func atLeast(part, percent, whole int) bool { return 100*part >= percent*whole }

// mode returns the commonest number, the greatest of equals, and its count.
func mode(numbers []int) (best, count int) {
	counts := map[int]int{}
	for _, n := range numbers {
		counts[n]++
		if c := counts[n]; c > count || c == count && n > best {
			best, count = n, c
		}
	}
	return best, count
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
