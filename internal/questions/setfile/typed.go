package setfile

import (
	"regexp"
	"slices"
	"strings"

	"maze/internal/message"
	"maze/internal/questions"
)

// Extension ends the name of what File returns.
const Extension = ".txt"

// File returns a set as a file for a colleague. Read gives back exactly that set.
func File(s questions.Set) []byte {
	return []byte(strings.TrimSpace("# "+s.Name) + "\n\n" + Text(s))
}

// Text returns a set's questions for a teacher to edit. Read gives back exactly those.
func Text(s questions.Set) string {
	var blocks []string
	for _, q := range s.Questions {
		lines := []string{q.Text}
		if needsEscape(q.Text) || isDocument(q.Text) {
			lines[0] = `\` + q.Text
		}
		for _, answer := range q.Answers {
			lines = append(lines, "= "+answer)
		}
		for _, answer := range q.Wrong {
			lines = append(lines, "- "+answer)
		}
		blocks = append(blocks, strings.Join(lines, "\n")+"\n")
	}
	return strings.Join(blocks, "\n")
}

var (
	// needsEscape finds a question that could be taken for an answer, a heading, Markdown, JSON or GIFT.
	needsEscape = regexp.MustCompile(`^[-–=#\\\[\x60]|\{`).MatchString
	isMarked    = regexp.MustCompile(`^[-–=][^\t]*$`).MatchString // word processors make the dash
	isNegative  = regexp.MustCompile(`^[-–][\d.,]`).MatchString
	errMinus    = message.Errorf(`an answer begins with a minus sign; write "= -5" if it is right, and "- -5" if it is wrong`)
)

func isTyped(lines []string) bool {
	hasRight := slices.ContainsFunc(lines, func(line string) bool {
		line = strings.TrimSpace(line)
		return isMarked(line) && line[0] == '='
	})
	return hasRight && mostly(lines, isMarked)
}

// A block is lines of text, and the marked answers under them.
type block struct {
	draft
	lines    []string
	answered bool
}

// parseTyped reads what File writes, and what people make of that form.
func parseTyped(lines []string) (name string, drafts []draft) {
	if isHeading(lines[0]) {
		name = strings.TrimLeft(lines[0], "#")
	}
	var b block
	afterGap := true
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || afterGap && isHeading(line):
			afterGap = true
			continue
		case isMarked(line) && b.line > 0 && (!afterGap || !isNegative(line)):
			b.answer(line)
		case !afterGap && !b.answered:
			b.lines = append(b.lines, line)
		case !afterGap && len(b.right) == 0:
			b.refuse(errUnclear) // a choice with no mark, or the next question
		default:
			drafts = append(drafts, b.drafts()...)
			b = block{draft: draft{line: i + 1}, lines: []string{line}}
		}
		afterGap = false
	}
	return name, append(drafts, b.drafts()...)
}

func (b *block) answer(line string) {
	if isNegative(line) {
		b.refuse(errMinus)
	}
	b.add(string([]rune(line)[1:]), line[0] == '=')
	b.answered = true
}

// drafts returns the block's question. Lines with no answers under them may be word pairs.
func (b *block) drafts() (drafts []draft) {
	if b.answered {
		b.text = strings.TrimPrefix(strings.Join(b.lines, "\n"), `\`)
		return []draft{b.draft}
	}
	for i, line := range b.lines {
		drafts = append(drafts, dividers[0].pair(b.line+i, line))
	}
	return drafts
}
