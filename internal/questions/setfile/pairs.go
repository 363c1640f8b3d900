package setfile

import (
	"regexp"
	"strings"

	"maze/internal/message"
)

// A divider stands between a question and its answer on a typed line.
type divider struct {
	at   *regexp.Regexp
	kept string // the part of it that belongs to the question
}

// Of two dividers that fit as many lines the earlier wins, as in "7 - 3 = 4".
var dividers = []divider{
	{at: regexp.MustCompile(` = | ?＝ ?`)},
	{at: regexp.MustCompile(`\? +[-–—] `), kept: "?"},
	{at: regexp.MustCompile(`\? `), kept: "?"},
	{at: regexp.MustCompile(`？`), kept: "？"},
	{at: regexp.MustCompile(` (?:[-–—→]|->) `)},
	{at: regexp.MustCompile(`: |：`)},
	{at: regexp.MustCompile(`=`)},
}

var (
	errDivide = message.Errorf("it is not clear where the question ends and the answer begins")
	isNumber  = regexp.MustCompile(`^\s*\d[\d.,]*\s*$`).MatchString
	// hasBareSeparator finds one that neither prose nor a decimal number would have.
	hasBareSeparator = regexp.MustCompile(`\t|\S[;|]\S|[^\d\s],\S|\S,[^\d\s]`).MatchString
)

// pair divides a line that has d exactly once.
func (d divider) pair(number int, line string) draft {
	switch parts := d.at.Split(strings.TrimSpace(line), 3); {
	case len(parts) < 2:
		return draft{line: number, text: line}
	case len(parts) > 2, isNumber(parts[0]) && isNumber(parts[1]): // "7 - 3" is a sum
		return draft{line: number, problem: errDivide}
	default:
		return draft{line: number, text: parts[0] + d.kept, right: parts[1:]}
	}
}

// parsePairs reads lines such as "dog = Hund", by the divider that fits the most.
func parsePairs(lines []string) (best []draft) {
	for _, d := range dividers {
		var drafts []draft
		for i, line := range lines {
			if strings.TrimSpace(line) != "" && !isHeading(line) {
				drafts = append(drafts, d.pair(i+1, line))
			}
		}
		if answered(drafts) > answered(best) {
			best = drafts
		}
	}
	return best
}

// answered counts the drafts that have an answer and no known problem.
func answered(drafts []draft) (n int) {
	for _, d := range drafts {
		if d.problem == nil && len(d.right) > 0 {
			n++
		}
	}
	return n
}
