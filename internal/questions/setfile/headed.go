package setfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/text"
)

// A role is what a column holds.
type role int

const (
	unheaded role = iota
	other
	asked
	choice // numbered by its place among the choices
	right  // an answer, or where there are choices, the numbers of the right ones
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
	{choice, regexp.MustCompile(`^(` + answerWord + ` ?(\d|[a-f])|[a-f])` + remark)},
	{right, regexp.MustCompile(`^` + answerWord + remark)},
	{seconds, regexp.MustCompile(`^(time|zeit|tiempo|límite|temps|limit|tempo)`)},
}

// A header is the role of each column.
type header []role

func headerOf(r row) (h header) {
	for _, cell := range r.cells {
		heading, found := strings.ToLower(text.Clean(cell, 100)), other
		for _, known := range slices.Backward(headings) {
			if known.pattern.MatchString(heading) {
				found = known.role
			}
		}
		if heading == "" {
			found = unheaded
		}
		h = append(h, found)
	}
	return h
}

func (h header) has(wanted role) bool { return slices.Contains(h, wanted) }

func (h header) cells(r row, wanted role) (cells []string) {
	for column, role := range h {
		if role == wanted {
			cells = append(cells, r.cell(column))
		}
	}
	return cells
}

// parseHeaded reads a table with headings, such as Blooket's, Gimkit's and Kahoot's templates.
func parseHeaded(rows []row) (drafts []draft, headed bool) {
	const deepest, widest = 20, 100
	for i, top := range rows[:min(len(rows), deepest)] {
		top.cells = top.cells[:min(len(top.cells), widest)]
		h := headerOf(top)
		if !h.has(asked) || !h.has(right) && !h.has(choice) {
			continue
		}
		for _, r := range rows[i+1:] {
			used := slices.Concat(h.cells(r, asked), h.cells(r, choice), h.cells(r, right), h.cells(r, wrong))
			if strings.Join(used, "") != "" && !slices.Equal(r.cells, top.cells) {
				drafts = append(drafts, h.read(r))
			}
		}
		return drafts, true
	}
	return nil, false
}

func (h header) read(r row) draft {
	d := draft{line: r.line, text: h.cells(r, asked)[0], wrong: h.cells(r, wrong), problem: r.problem}
	choices := h.cells(r, choice)
	isTyping := func(cell string) bool { return strings.EqualFold(cell, "typing") }
	switch beyond := r.cell(len(h)); {
	case choices != nil && slices.ContainsFunc(slices.Concat(h.cells(r, other), h.cells(r, unheaded), r.cells[min(len(h), len(r.cells)):]), isTyping):
		d.right = choices // Blooket's typed answer, in each of its spellings
	case beyond != "":
		d.refuse(errCells) // a comma without quotes has moved the cells along
	case choices == nil:
		d.right = h.cells(r, right)
	default:
		keys, err := h.keys(r, choices)
		d.refuse(err)
		d.choose(choices, keys)
	}
	return d
}

var (
	wholeNumber = regexp.MustCompile(`^(\d+)[.,]0+$`)
	keyList     = regexp.MustCompile(`^(\d+|[A-Fa-f])([\s,;.&，、]+(\d+|[A-Fa-f]))*[,.]?$`)
	keyItem     = regexp.MustCompile(`\w+`)
)

// keysIn reads "2", "2.0", "B" and "1, 3", and "1.3", which a spreadsheet makes of that.
func keysIn(cell string) (keys []int) {
	cell = wholeNumber.ReplaceAllString(cell, "$1")
	if len(cell) > 50 || !keyList.MatchString(cell) {
		return nil
	}
	for _, item := range keyItem.FindAllString(cell, -1) {
		n, _ := strconv.Atoi(item)
		if isLetter(item) {
			n = letterIndex(item) + 1
		}
		keys = append(keys, n-1)
	}
	return keys
}

// keys returns which choices are right. The templates, which have a time limit, number them.
// Another table may spell the answer out, and then "2" can mean two things.
func (h header) keys(r row, choices []string) ([]int, error) {
	cell := strings.Trim(strings.Join(h.cells(r, right), " "), " ")
	exist := func(keys []int) bool { return keys != nil && slices.Min(keys) >= 0 && slices.Max(keys) < len(choices) }
	keys, named := keysIn(cell), slices.Index(choices, cell)
	if h.has(seconds) {
		if swapped := keysIn(h.cells(r, seconds)[0]); len(keys) == 1 && !exist(keys) && exist(swapped) && keys[0]%5 == 4 && named < 0 {
			return swapped, nil // the cell is a time limit, in fives of seconds
		}
		if exist(keys) {
			return keys, nil
		}
	}
	switch {
	case cell == "":
		return nil, nil
	case named >= 0 && exist(keys) && !slices.Equal(keys, []int{named}):
		return nil, errUnclear
	case named >= 0:
		return []int{named}, nil
	case keys == nil:
		return nil, errNoSuchChoice
	case slices.Index(h, right) < slices.Index(h, choice) && !isLetter(cell):
		return nil, errUnclear // this may be the answer itself, and the choices all wrong
	}
	return keys, nil
}
