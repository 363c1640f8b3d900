package setfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"maze/internal/text"
)

// A role is what a column holds.
type role int

const (
	other role = iota
	asked
	choice
	right // an answer, or where there are choices, the numbers of the right ones
	wrong
	seconds
)

const (
	answerWord = `(answers?|options?|choice|antwort(en)?|respuestas?|opción|réponses?|odpowiedź|respostas?|відповідь|答え|回答|答案|选项)`
	rightWord  = `(correct[aoe]?s?|corretas?|right|richtige?|bonnes?|poprawna|правильна|正解|正确)`
	remark     = `\s*($|[-–(:*])`
)

// headings gives the role of the first pattern that a heading in lower case matches.
var headings = []struct {
	role    role
	pattern *regexp.Regexp
}{
	{asked, regexp.MustCompile(`^(questions?( text)?|prompt|frage|pregunta|pytanie|pergunta|питання|запитання|問題|質問|问题|题目)` + remark)},
	{wrong, regexp.MustCompile(`^(incorrect|wrong|distractor|alt ?\d|falsche?|mauvaise|błędna|неправильна|不正解|错误)|^` + answerWord + ` (incorrect|incorret|errad|fausse)`)},
	{right, regexp.MustCompile(`^(` + rightWord + `(\(s\))? ?` + answerWord + `?|` + answerWord + `(\(s\))? ` + rightWord + `|answer key|key|solution|lösung)( ?\d)?` + remark)},
	{choice, choiceHeading},
	{right, regexp.MustCompile(`^` + answerWord + remark)},
	{seconds, regexp.MustCompile(`^(time|zeit|tiempo|límite|temps|limit|tempo)`)},
}

var choiceHeading = regexp.MustCompile(`^(?:` + answerWord + ` ?)(?P<n>[1-9a-f])` + remark + `|^(?P<letter>[a-f])` + remark)

// A column has a role, and a choice also has the index that its heading gives it.
type column struct {
	role  role
	index int
}

// A header describes each column.
type header []column

// plainly returns a heading, or a cell that is no part of a question, in the form that patterns match.
func plainly(cell string) string { return strings.ToLower(norm.NFKC.String(text.Clean(cell, 100))) }

func headerOf(cells []string) (h header) {
	for _, cell := range cells {
		heading, c := plainly(cell), column{}
		for _, known := range slices.Backward(headings) {
			if known.pattern.MatchString(heading) {
				c.role = known.role
			}
		}
		if c.role == choice {
			c.index = indexOf(choiceHeading.ReplaceAllString(choiceHeading.FindString(heading), "$n$letter"))
		}
		h = append(h, c)
	}
	return h
}

// indexOf returns 1 for "2" and for "B".
func indexOf(label string) int {
	if isLetter(label) {
		return letterIndex(label)
	}
	n, _ := strconv.Atoi(label)
	return n - 1
}

func (h header) first(wanted role) int {
	return slices.IndexFunc(h, func(c column) bool { return c.role == wanted })
}

func (h header) has(wanted role) bool { return h.first(wanted) >= 0 }

func (h header) cells(r row, wanted role) (cells []string) {
	for i, c := range h {
		if c.role == wanted {
			cells = append(cells, r.cell(i))
		}
	}
	return cells
}

// choices returns a row's choices as their headings number them, wherever the columns stand.
func (h header) choices(r row) (choices []string, err error) {
	for i, c := range h {
		if c.role != choice || r.cell(i) == "" {
			continue
		}
		for len(choices) <= c.index {
			choices = append(choices, "")
		}
		if choices[c.index] != "" {
			return nil, errUnclear // two have one number
		}
		choices[c.index] = r.cell(i)
	}
	return choices, nil
}
