package setfile

import (
	"regexp"
	"slices"
	"strings"
)

// parseHeaded reads a table with headings, such as Blooket's, Gimkit's and Kahoot's templates.
func parseHeaded(rows []row) (drafts []draft, headed bool) {
	const deepest, widest = 20, 100
	for i, top := range rows[:min(len(rows), deepest)] {
		h := headerOf(top.cells[:min(len(top.cells), widest)])
		if !h.has(asked) || !h.has(right) && !h.has(choice) {
			continue
		}
		for _, r := range rows[i+1:] {
			used := slices.Concat(h.cells(r, asked), h.cells(r, choice), h.cells(r, right), h.cells(r, wrong))
			if strings.Join(used, "") != "" && !slices.Equal(r.cells, top.cells) {
				drafts = append(drafts, h.read(r, hasSlipped(r, top, rows[len(rows)-1], rows[i+1])))
			}
		}
		return drafts, true
	}
	return nil, false
}

// hasSlipped reports whether a comma without quotes may have moved a line's cells along:
// it runs past the headings, or has more separators than they and another line have.
func hasSlipped(r, top row, others ...row) bool {
	regular := slices.ContainsFunc(others, func(other row) bool { return other.fields == top.fields })
	return r.fields > 0 && r.cell(len(top.cells)) != "" || regular && r.fields > top.fields
}

// isTyping finds Blooket's mark for an answer to type, whose choices are its spellings.
func (h header) isTyping(r row) bool {
	notes := slices.Concat(h.cells(r, other), r.cells[min(len(h), len(r.cells)):])
	return h.has(choice) && slices.ContainsFunc(notes, func(cell string) bool { return strings.Trim(plainly(cell), ".") == "typing" })
}

func (h header) read(r row, slipped bool) draft {
	d := draft{line: r.line, text: h.cells(r, asked)[0], wrong: h.cells(r, wrong), problem: r.problem}
	choices, err := h.choices(r)
	d.refuse(err)
	switch {
	case h.isTyping(r):
		d.right = choices
	case slipped:
		d.refuse(errCells)
	case !h.has(choice):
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
	keyList     = regexp.MustCompile(`^(\d+|[a-f])([\s,;.&、]+(\d+|[a-f]))*[,.]?$`)
	isTimeLimit = regexp.MustCompile(`^([1-9]\d*0|\d*5)$`).MatchString
	keyItem     = regexp.MustCompile(`\w+`)
)

// keysIn reads "2", "2.0", "B" and "1, 3", and "1.3", which a spreadsheet makes of that.
func keysIn(cell string) (keys []int) {
	cell = wholeNumber.ReplaceAllString(plainly(cell), "$1")
	if len(cell) > 50 || !keyList.MatchString(cell) {
		return nil
	}
	for _, item := range keyItem.FindAllString(cell, -1) {
		keys = append(keys, indexOf(item))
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
		if swapped := keysIn(h.cells(r, seconds)[0]); isTimeLimit(cell) && !exist(keys) && exist(swapped) {
			return swapped, nil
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
	case h.first(right) < h.first(choice) && !isLetter(cell):
		return nil, errUnclear // this may be the answer itself, and the choices all wrong
	}
	return keys, nil
}
