package questions

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// fold is equal for texts that differ in case, spacing, normal form or their closing mark.
func fold(s string) string {
	s = cases.Fold().String(norm.NFKC.String(s))
	s = plainMarks.Replace(strings.Join(strings.Fields(s), ""))
	if bare := strings.TrimRight(s, ".!?:。"); bare != "" {
		return bare
	}
	return s
}

var (
	plainMarks = strings.NewReplacer("−", "-", "⁄", "/", "’", "'")
	number     = regexp.MustCompile(`^[-+]?\d[\d.,]*(/\d+)?%?$`)
	aside      = regexp.MustCompile(`\([^()]*\)`)
)

// sensesOf returns what an answer may mean. Two answers that share a sense may be right
// for one question: "big, large" and "large (size)", or 0.5, 1/2 and 50%.
func sensesOf(answer string) []string {
	whole := fold(answer)
	if number.MatchString(whole) {
		return append(valuesOf(whole), whole)
	}
	parts := strings.FieldsFunc(aside.ReplaceAllString(whole, ""), func(r rune) bool { return strings.ContainsRune(",;/、", r) })
	return append(parts, whole)
}

// valuesOf returns a number's value with a decimal point, and with a decimal comma.
func valuesOf(s string) (values []string) {
	s, percent := strings.CutSuffix(s, "%")
	for _, written := range []string{strings.ReplaceAll(s, ",", ""), strings.ReplaceAll(strings.ReplaceAll(s, ".", ""), ",", ".")} {
		value, ok := new(big.Rat).SetString(written)
		if !ok || hasOddGroup(s, written) {
			continue
		}
		if percent {
			value.Quo(value, big.NewRat(100, 1))
		}
		values = append(values, value.RatString())
	}
	return values
}

// hasOddGroup reports whether written lacks a mark of s that cannot have divided thousands.
func hasOddGroup(s, written string) bool {
	last := strings.LastIndexAny(s, ".,")
	return last >= 0 && len(s)-last != 4 && !strings.Contains(written, ".")
}

// A look is what would tell a borrowed answer from the right one without any knowledge.
type look struct {
	script string // or "number"; empty for any
	size   int    // 0 for any
}

// looksOf returns an answer's looks, from the most particular to the one that all have.
func looksOf(answer string) [3]look {
	script, size := scriptOf(answer), 1
	steps := []int{16, 40}
	if script == "number" {
		steps = []int{2, 4}
	}
	for _, step := range steps {
		if len([]rune(answer)) > step {
			size++
		}
	}
	return [3]look{{script, size}, {script, 0}, {}}
}

// scriptOf returns the script of the first letter, unless a digit comes before it.
func scriptOf(answer string) string {
	for _, r := range answer {
		switch {
		case unicode.IsNumber(r):
			return "number"
		case !unicode.IsLetter(r):
			continue
		case unicode.Is(unicode.Latin, r):
			return "Latin" // the commonest, without a search
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			return "Han"
		}
		for name, table := range unicode.Scripts {
			if unicode.Is(table, r) {
				return name
			}
		}
	}
	return "symbol"
}
