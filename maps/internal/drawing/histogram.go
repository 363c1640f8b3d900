package drawing

import (
	"cmp"
	"slices"
)

// A histogram counts symbols. Its zero value is empty.
type histogram struct {
	ascii [128]int
	other map[rune]int
	total int
}

func (t *histogram) add(r rune, n int) {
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

func (t *histogram) of(r rune) int {
	if int(r) < len(t.ascii) {
		return t.ascii[r]
	}
	return t.other[r]
}

// ranked lists the symbols, the commonest first.
func (t *histogram) ranked() []rune {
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

func countSymbols(rows []row) *histogram {
	var t histogram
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
