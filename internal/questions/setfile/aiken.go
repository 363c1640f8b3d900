package setfile

import (
	"regexp"
	"slices"
	"strings"
)

var (
	aikenChoice = regexp.MustCompile(`^(\*?)\s*\(?([A-Za-z])[.)]\s*(.*)$`)
	aikenKey    = regexp.MustCompile(`(?i)^(?:(?:correct )?answer|antwort|respuesta|réponse|odpowiedź|resposta|відповідь|答え|答案)\s*[:：]\s*(.*)$`)
	letterList  = regexp.MustCompile(`^[A-Za-z]([,; ]+[A-Za-z])*[.)]?$`)
)

func isAiken(lines []string) bool {
	isPart := func(line string) bool { return aikenChoice.MatchString(line) || aikenKey.MatchString(line) }
	return mostly(lines, isPart) && slices.ContainsFunc(lines, func(line string) bool {
		line = strings.TrimSpace(line)
		choice := aikenChoice.FindStringSubmatch(line)
		return aikenKey.MatchString(line) || choice != nil && letterIndex(choice[2]) == 1
	})
}

// A lettered question has choices A, B, C and so on.
type lettered struct {
	draft
	lines   []string
	choices []string
	keys    []int
}

// parseAiken reads a question, its lettered choices and "ANSWER: B". As in tests that people
// type, a star may mark the right choice, and with no choices the answer may be written out.
func parseAiken(lines []string) (drafts []draft) {
	var q lettered
	finish := func() {
		if q.line > 0 {
			drafts = append(drafts, q.finished())
		}
		q = lettered{}
	}
	afterGap := false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		key, choice := aikenKey.FindStringSubmatch(line), aikenChoice.FindStringSubmatch(line)
		switch {
		case line == "":
		case key != nil && q.line > 0:
			q.setKey(key[1])
			finish()
		case choice != nil && q.line > 0:
			q.addChoice(choice[2], choice[3], choice[1] == "*")
		case q.line > 0 && len(q.choices) == 0 && !afterGap:
			q.lines = append(q.lines, line)
		default:
			finish()
			q.line, q.lines = i+1, []string{line}
		}
		afterGap = line == ""
	}
	finish()
	return drafts
}

func letterIndex(letter string) int { return int(strings.ToUpper(letter)[0] - 'A') }

func (q *lettered) addChoice(letter, text string, starred bool) {
	if letterIndex(letter) != len(q.choices) {
		q.refuse(errUnclear)
	}
	if starred {
		q.keys = append(q.keys, len(q.choices))
	}
	q.choices = append(q.choices, text)
}

// setKey takes "B", "A, C", "B. Paris" or "Paris".
func (q *lettered) setKey(key string) {
	starred := q.keys
	q.keys = nil
	choice := aikenChoice.FindStringSubmatch(key)
	switch named := slices.Index(q.choices, key); {
	case letterList.MatchString(key):
		for _, letter := range strings.FieldsFunc(key, func(r rune) bool { return r < 'A' }) {
			q.keys = append(q.keys, letterIndex(letter))
		}
	case named >= 0:
		q.keys = []int{named}
	case choice != nil && slices.Index(q.choices, choice[3]) == letterIndex(choice[2]):
		q.keys = []int{letterIndex(choice[2])}
	case len(q.choices) == 0:
		q.right = []string{key}
	default:
		q.refuse(errUnclear)
	}
	if starred != nil && !slices.Equal(starred, q.keys) {
		q.refuse(errUnclear)
	}
}

func (q *lettered) finished() draft {
	if len(q.choices) == 1 && len(q.keys) > 0 { // perhaps all of them on one line
		q.refuse(errUnclear)
	}
	q.text = strings.Join(q.lines, "\n")
	q.choose(q.choices, q.keys)
	return q.draft
}

// choose adds choices, of which those at keys are right.
func (d *draft) choose(choices []string, keys []int) {
	if slices.ContainsFunc(keys, func(key int) bool { return key < 0 || key >= len(choices) || choices[key] == "" }) {
		d.refuse(errNoSuchChoice)
	}
	d.refuseLetters(choices)
	for i, choice := range choices {
		d.add(choice, slices.Contains(keys, i))
	}
}
