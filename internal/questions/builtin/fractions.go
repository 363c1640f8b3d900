package builtin

import (
	"fmt"
	"math/big"
	"strconv"

	"maze/internal/questions"
)

// fraction writes n/d in its lowest terms, so that equal values are equal texts.
func fraction(n, d int) string {
	if d == 0 {
		return ""
	}
	return big.NewRat(int64(n), int64(d)).RatString()
}

// decimal writes a number of thousandths.
func decimal(thousandths int) string {
	return strconv.FormatFloat(float64(thousandths)/1000, 'f', -1, 64)
}

// percent writes a number of thousandths as a percentage.
func percent(thousandths int) string { return decimal(100*thousandths) + "%" }

// A part is a proper fraction in its lowest terms.
type part struct{ n, d int }

func (p part) String() string { return fraction(p.n, p.d) }

func partsOf(denominators ...int) (parts []part) {
	for _, d := range denominators {
		for n := 1; n < d; n++ {
			if big.NewRat(int64(n), int64(d)).Denom().Int64() == int64(d) {
				parts = append(parts, part{n, d})
			}
		}
	}
	return parts
}

// sideBySide is the thousandths of 0.34, which a child makes of 3/4.
func (p part) sideBySide() int {
	n, _ := strconv.Atoi(fmt.Sprintf("%d%d0", p.n, p.d)[:3])
	return n
}

func fractions() (all []questions.Question) {
	for _, p := range partsOf(2, 3, 4, 5, 8, 10) {
		for _, k := range []int{3, 4} {
			n, d, whole := p.n, p.d, p.d*k
			all = append(all,
				// Added to both, copied the top, or gave the factor.
				askNumber(fmt.Sprintf("%v = ?/%d", p, whole), n*k, n+whole-d, n, k, n*d, n*k+1, n*k-1),
				// Only divided, only multiplied, or gave the rest.
				askNumber(fmt.Sprintf("%v × %d", p, whole), n*k, k, n*whole, whole-n*k, whole-d, n*k+k, n*k-1))
		}
	}
	small := partsOf(2, 3, 4, 5)
	for i, p := range small {
		for _, q := range small[:i] {
			all = append(all, betweenParts(p, q)...)
		}
	}
	for _, p := range partsOf(2, 4, 5, 8, 10) {
		value := 1000 * p.n / p.d
		// Read the bar as a point, or kept one of the two numbers.
		barAsPoint := 1000*p.n + part{0, p.d}.sideBySide()*10
		all = append(all, askIn(decimal, p.String()+" = ?", value, barAsPoint, p.sideBySide(), 100*p.n, 10*p.n, 100*p.d, 1000-value))
	}
	return all
}

// betweenParts asks for the four operations. The mistakes work on tops and bottoms
// apart, leave the tops unscaled, or use another operation's rule.
func betweenParts(p, q part) []questions.Question {
	if p.n*q.d < q.n*p.d {
		p, q = q, p
	}
	a, b, c, d := p.n, p.d, q.n, q.d
	sum, difference, product, quotient := fraction(a*d+c*b, b*d), fraction(a*d-c*b, b*d), fraction(a*c, b*d), fraction(a*d, b*c)
	text := func(sign string) string { return fmt.Sprintf("%v %s %v", p, sign, q) }
	return []questions.Question{
		ask(text("+"), sum, fraction(a+c, b+d), fraction(a+c, b*d), fraction(a+c, max(b, d)), product, fraction(a*d+c*b, b+d)),
		ask(text("−"), difference, fraction(a-c, b-d), fraction(a-c, b*d), fraction(a*d-c*b, b+d), sum, product, quotient),
		ask(text("×"), product, quotient, fraction(a+c, b+d), fraction(a*c, b+d), fraction(a+c, b*d), sum, difference),
		ask(text("÷"), quotient, product, fraction(b*c, a*d), fraction(b*d, a*c), difference, sum),
	}
}

func percentages() (all []questions.Question) {
	for _, rate := range []int{1, 5, 10, 15, 20, 25, 30, 40, 50, 75} {
		for _, whole := range []int{20, 50, 60, 80, 120, 200} {
			value := 10 * rate * whole
			// Misplaced the point, gave the rest, subtracted, or took the rate for the answer.
			all = append(all, askIn(decimal, fmt.Sprintf("%d%% × %d", rate, whole), value,
				value*10, value/10, 1000*whole-value, 1000*(whole-rate), 1000*rate, value/2))
		}
		value := 10 * rate
		all = append(all,
			askIn(decimal, percent(value)+" = ?", value, value*10, value/10, value*100, 1000-value),
			askIn(percent, decimal(value)+" = ?%", value, value*10, value/10, value*100, 1000-value))
	}
	for _, p := range partsOf(2, 4, 5, 8, 10, 20) {
		value := 1000 * p.n / p.d
		all = append(all, askIn(percent, p.String()+" = ?%", value, p.sideBySide(), 10*p.n, 10*p.d, 100*p.n, 1000-value, value*10))
	}
	return all
}
