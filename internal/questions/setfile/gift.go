package setfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/message"
	"maze/internal/questions"
)

// The kinds of question in Moodle's GIFT that have no choices to tap.
var (
	errMatching  = message.Errorf("matching questions are not played")
	errNumerical = message.Errorf("numerical questions are not played")
	errEssay     = message.Errorf("essay questions are not played")
	errGaps      = message.Errorf("questions with several gaps are not played")
	errBraces    = message.Errorf("its braces { } do not match")
)

// While a question is taken apart, each escaped character is hidden as a noncharacter.
var (
	hideEscapes = strings.NewReplacer(`\\`, "\ufdd0", `\~`, "\ufdd1", `\=`, "\ufdd2", `\#`, "\ufdd3", `\{`, "\ufdd4", `\}`, "\ufdd5", `\:`, "\ufdd6", `\n`, "\ufdd7").Replace
	showEscapes = strings.NewReplacer("\ufdd0", `\`, "\ufdd1", "~", "\ufdd2", "=", "\ufdd3", "#", "\ufdd4", "{", "\ufdd5", "}", "\ufdd6", ":", "\ufdd7", "\n").Replace
)

var (
	giftOpening = regexp.MustCompile(`(^|[^\\])\{\s*($|[=~#]|(?i:t|f|true|false)\s*[#}])|[?.!] ?\{\}$`)
	giftPart    = regexp.MustCompile(`^(//|::|\$CATEGORY|[=~#])|[{}]`)
	giftTitle   = regexp.MustCompile(`(?s)^::(.*?)::`)
	giftFormat  = regexp.MustCompile(`^\s*\[(html|moodle|plain|markdown)\]`)
	giftWeight  = regexp.MustCompile(`^\s*%(-?\d+(?:[.,]\d+)?)%`)
	giftAnswer  = regexp.MustCompile(`[=~][^=~]*`)
	giftEnd     = regexp.MustCompile(`\}[.?!]?$`)
	// A mark has space before it and none after. Any other = may be part of an equation.
	laterMark = regexp.MustCompile(`\s[=~]\S|~`)
	oddEquals = regexp.MustCompile(`\S=|=\s`)
)

func isGIFT(lines []string) bool {
	return mostly(lines, giftPart.MatchString) && slices.ContainsFunc(lines, func(line string) bool {
		written := strings.HasPrefix(line, `\`) || isMarked(line) || isHeading(line) // by Text
		return !written && giftOpening.MatchString(line)
	})
}

// parseGIFT divides questions at blank lines, as Moodle does. It forgives one among the answers,
// and a missing one between two questions.
func parseGIFT(lines []string) (drafts []draft) {
	var source []string
	var first, depth int
	var afterGap, ended bool
	finish := func() {
		if source != nil {
			drafts = append(drafts, giftQuestion(first, strings.Join(source, "\n")))
		}
		source, depth = nil, 0
	}
	for i, line := range lines {
		line = hideEscapes(strings.TrimSpace(line))
		if line == "" || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "$CATEGORY:") {
			afterGap = afterGap || line == ""
			continue
		}
		goesOn := depth > 0 && strings.ContainsAny(line[:1], "=~#}")
		if afterGap && !goesOn || ended && (strings.HasPrefix(line, "::") || strings.Contains(line, "{")) {
			finish()
		}
		if source == nil {
			first = i + 1
		}
		source = append(source, line)
		depth += strings.Count(line, "{") - strings.Count(line, "}")
		afterGap, ended = false, depth == 0 && giftEnd.MatchString(line)
	}
	finish()
	return drafts
}

// A giftDraft knows how its texts are marked up.
type giftDraft struct {
	draft
	format string
}

func giftQuestion(line int, source string) draft {
	d := giftDraft{draft: draft{line: line}}
	title := giftTitle.FindString(source)
	source = source[len(title):]
	d.format = strings.TrimSpace(giftFormat.FindString(source))
	before, rest, _ := strings.Cut(source, "{")
	answers, after, closed := strings.Cut(rest, "}")
	switch opened := strings.Count(source, "{"); {
	case opened != strings.Count(source, "}"), opened == 1 && !closed:
		d.refuse(errBraces)
	case opened == 0:
		d.refuse(questions.ErrNoAnswer)
	case opened > 1:
		d.refuse(errGaps)
	}
	if strings.TrimSpace(after) != "" {
		before += "_____" + after
	}
	d.text = d.plain(before)
	if d.text == "" {
		d.text = d.plain(strings.Trim(title, ":"))
	}
	answers, _, _ = strings.Cut(answers, "####")
	d.readAnswers(strings.TrimSpace(answers))
	return d.draft
}

func (d *giftDraft) plain(s string) string {
	format := giftFormat.FindString(s)
	s = strings.TrimSpace(showEscapes(s[len(format):]))
	if format == "" {
		format = d.format
	}
	switch strings.TrimSpace(format) {
	case "[html]":
		return d.fromHTML(s)
	case "[plain]", "[markdown]":
		return s
	}
	return d.fromAny(s)
}

func (d *giftDraft) readAnswers(source string) {
	verdict, _, _ := strings.Cut(source, "#")
	switch verdict = strings.ToUpper(strings.TrimSpace(verdict)); {
	case source == "":
		d.refuse(errEssay)
	case source[0] == '#':
		d.refuse(errNumerical)
	case verdict == "T", verdict == "TRUE":
		d.right, d.wrong = []string{questions.True}, []string{questions.False}
	case verdict == "F", verdict == "FALSE":
		d.right, d.wrong = []string{questions.False}, []string{questions.True}
	case source[0] != '=' && source[0] != '~':
		d.refuse(errUnclear)
	case !strings.Contains(source, "~") && strings.Count(source, "->") > 1:
		d.refuse(errMatching)
	default:
		d.weigh(d.split(source))
	}
}

// split returns each answer with its mark. Teachers forget to escape the = in an equation,
// so where each answer has a line to itself, only the first character is a mark.
func (d *giftDraft) split(source string) []string {
	lines := strings.Split(source, "\n")
	if len(lines) > 1 && !slices.ContainsFunc(lines, func(line string) bool {
		return line == "" || !strings.ContainsAny(line[:1], "=~") || laterMark.MatchString(line[1:])
	}) {
		return lines
	}
	if oddEquals.MatchString(source) && strings.Count(source, "=")+strings.Count(source, "~%") > 1 {
		d.refuse(message.Errorf(`it is not clear which = marks a right answer; write any other as \=`))
	}
	return giftAnswer.FindAllString(source, -1)
}

// weigh takes the answers with full credit as right. If there is none, the question asks for
// several, and each choice with some credit is right. Otherwise part credit is neither right nor wrong.
func (d *giftDraft) weigh(answers []string) {
	var partly []string
	for _, answer := range answers {
		text, _, _ := strings.Cut(answer[1:], "#")
		credit := 0.0
		if weight := giftWeight.FindStringSubmatch(text); weight != nil {
			credit, _ = strconv.ParseFloat(strings.Replace(weight[1], ",", ".", 1), 64)
			text = text[len(weight[0]):]
		} else if answer[0] == '=' {
			credit = 100
		}
		switch text = d.plain(text); {
		case credit >= 100:
			d.add(text, true)
		case credit > 0 && answer[0] == '~':
			partly = append(partly, text)
		case credit <= 0 && (answer[0] == '~' || text != "*"): // a short answer's * is all others
			d.add(text, false)
		}
	}
	if len(d.right) == 0 {
		d.right = partly
	}
}
