package builtin

import (
	"fmt"
	"math/bits"

	"maze/internal/questions"
)

func inBinary(n int) string { return fmt.Sprintf("%b", n) }

func inHex(n int) string { return fmt.Sprintf("%X", n) }

// backwards reads n's binary digits from the wrong end.
func backwards(n int) int { return int(bits.Reverse(uint(n)) >> bits.LeadingZeros(uint(n))) }

func binary() (all []questions.Question) {
	for n := 2; n < 64; n++ {
		// Began the place values at 2, lost a place, or got one digit wrong.
		mistakes := []int{backwards(n), 2 * n, n / 2, n ^ 1, n ^ 2, n ^ 4}
		all = append(all,
			askNumber(inBinary(n)+"₂ = ?₁₀", n, mistakes...),
			askIn(inBinary, fmt.Sprintf("%d₁₀ = ?₂", n), n, mistakes...))
	}
	return all
}

func hexadecimal() (all []questions.Question) {
	for n := 10; n < 256; n++ {
		if n > 32 && n%5 != 0 {
			continue
		}
		high, low := n/16, n%16
		swapped, asTens, digitsKept := 16*low+high, 10*high+low, 16*(n/10)+n%10
		// The rest count the letters from 9 or 11.
		all = append(all,
			askNumber(inHex(n)+"₁₆ = ?₁₀", n, swapped, asTens, n-1, n+1, n-16, n+16),
			askIn(inHex, fmt.Sprintf("%d₁₀ = ?₁₆", n), n, swapped, digitsKept, n-1, n+1, n-16, n+16),
			askIn(inHex, fmt.Sprintf("%04b %04b₂ = ?₁₆", high, low), n, swapped, n-1, n+1, n-16, n+16))
	}
	return all
}
