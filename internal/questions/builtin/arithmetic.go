package builtin

import (
	"fmt"
	"math/rand/v2"

	"maze/internal/questions"
)

const (
	levels   = 3
	perLevel = 120 // questions of one operation, at most
)

// A span is the least and the most that an operand may be.
type span struct{ least, most int }

// An operation makes a question from two operands. Subtraction and division
// undo their sum and product, so that every answer is a whole number.
type operation struct {
	ask      func(a, b int) questions.Question
	operands [levels][2]span
}

var (
	terms   = [levels][2]span{{{1, 10}, {1, 10}}, {{11, 59}, {11, 41}}, {{101, 599}, {101, 401}}}
	factors = [levels][2]span{{{2, 10}, {2, 5}}, {{11, 25}, {2, 9}}, {{12, 49}, {11, 19}}}

	addition       = operation{add, terms}
	subtraction    = operation{subtract, terms}
	multiplication = operation{multiply, factors}
	division       = operation{divide, factors}
)

func timesTables() (all []questions.Question) {
	for a := 2; a <= 12; a++ {
		for b := 2; b <= 12; b++ {
			all = append(all, multiply(a, b))
		}
	}
	return all
}

// atLevel returns the same sample every time, so that marks can be compared over the weeks.
func atLevel(level int, operations []operation) (all []questions.Question) {
	for _, op := range operations {
		a, b := op.operands[level-1][0], op.operands[level-1][1]
		width := a.most - a.least + 1
		pairs := width * (b.most - b.least + 1)
		random, taken := rand.NewPCG(uint64(level), 0), map[int]bool{}
		for len(taken) < min(pairs, perLevel) {
			pair := int(random.Uint64() % uint64(pairs))
			if !taken[pair] {
				taken[pair] = true
				all = append(all, op.ask(a.least+pair%width, b.least+pair/width))
			}
		}
	}
	return all
}

// byColumn works out each column by itself, with nothing carried or borrowed.
func byColumn(a, b int, digit func(a, b int) int) (result int) {
	for place := 1; a+b > 0; a, b, place = a/10, b/10, place*10 {
		result += place * digit(a%10, b%10)
	}
	return result
}

// slips are what miscounting makes of n: a little out, or in larger numbers a carry. The
// operand b puts them above n, below it or around it, or the middle choice would be a good guess.
func slips(n, b int) []int {
	far := 3
	if n > 20 {
		far = 10
	}
	switch lean := (n + b) % 3; {
	case lean == 0 || n < far:
		return []int{n + 1, n + 2, n + far}
	case lean == 1:
		return []int{n - 1, n - 2, n - far}
	}
	return []int{n - 1, n + 1, n - far, n + far}
}

func add(a, b int) questions.Question {
	noCarry := byColumn(a, b, func(a, b int) int { return (a + b) % 10 })
	subtracted := max(a-b, b-a)
	return askNumber(fmt.Sprintf("%d + %d", a, b), a+b, append(slips(a+b, b), noCarry, subtracted)...)
}

func subtract(rest, b int) questions.Question {
	a := rest + b
	smallerFromLarger := byColumn(a, b, func(a, b int) int { return max(a-b, b-a) })
	added := a + b
	return askNumber(fmt.Sprintf("%d − %d", a, b), rest, append(slips(rest, b), smallerFromLarger, added)...)
}

func multiply(a, b int) questions.Question {
	mistakes := []int{(a - 1) * b, (a + 1) * b, a * (b - 1), a * (b + 1)} // neighbours in the table
	switch {
	case a <= 12 && b <= 12:
		mistakes = append(mistakes, a+b, a*b+2, a*b+1)
	case b < 10:
		noCarry := a/10*b*10 + a%10*b%10
		mistakes = append(mistakes, noCarry, a*b+10)
	default:
		noCrossTerms, noShift := a/10*(b/10)*100+a%10*(b%10), a*(b/10)+a*(b%10)
		mistakes = append(mistakes, noCrossTerms, noShift, a*b+10, a*b+100)
	}
	return askNumber(fmt.Sprintf("%d × %d", a, b), a*b, mistakes...)
}

func divide(quotient, b int) questions.Question {
	a := quotient * b
	mistakes := slips(quotient, b)
	if a <= 50 {
		mistakes = append(mistakes, a-b, b) // subtracted, or gave the divisor back
	}
	return askNumber(fmt.Sprintf("%d ÷ %d", a, b), quotient, mistakes...)
}
