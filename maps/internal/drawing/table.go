package drawing

import (
	"slices"
	"strings"
	"unicode"

	"maze/internal/delimited"
)

func (r row) values(separator rune) (values []string) {
	for value := range fields(r.cells, separator) {
		values = append(values, string(value))
	}
	return values
}

func filled(values []string) []string {
	return slices.DeleteFunc(values, func(value string) bool { return value == "" })
}

func areDistinct(values []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(values)))) == len(values)
}

// isUnmarked recognises a sheet whose walls were only colours: rows of empty cells,
// with at most a few different notes, such as a title, a start and a goal.
func isUnmarked(rows []row) bool {
	const mostNotes = 4
	for _, separator := range delimited.Separators {
		var notes []string
		empty := 0
		for _, r := range rows {
			if !slices.Contains(r.cells, separator) || len(notes) > mostNotes {
				empty = 0
				break
			}
			before := len(notes)
			for value := range fields(r.cells, separator) {
				if len(value) > 0 && len(notes) <= mostNotes {
					notes = append(notes, string(value))
				}
			}
			if len(notes) == before {
				empty++
			}
		}
		if empty > 1 && 2*empty >= len(rows) && len(notes) <= mostNotes && areDistinct(notes) {
			return true
		}
	}
	return false
}

// isTable reports whether what was read from the drawn rows of a sheet is data, such as
// a register or the answers to a quiz. Its columns or its rows have names, and it has
// no outer wall.
func isTable(all, drawn []row, separator rune, result Result, invert bool) bool {
	edge, gaps := ringOf(result.Grid, 0)
	if invert {
		gaps = edge - gaps
	}
	if separator == blank || !atLeast(gaps, 20, edge) {
		return false
	}
	top := slices.IndexFunc(all, func(r row) bool { return r.line == drawn[0].line })
	end := slices.IndexFunc(all, func(r row) bool { return r.line == drawn[len(drawn)-1].line }) + 1
	body := all[top:end]
	return namesRows(body, separator) ||
		top > 0 && namesColumns(all[top-1], body[0], separator, result.Grid.Width) ||
		len(body) > 1 && namesColumns(body[0], body[1], separator, result.Grid.Width)
}

// namesRows reports whether each row begins with a label of its own.
func namesRows(rows []row, separator rune) bool {
	const fewest = 3
	var labels []string
	for _, r := range rows {
		for value := range fields(r.cells, separator) {
			if _, counts := number(value); counts || len(value) < 2 {
				return false
			}
			labels = append(labels, string(value))
			break
		}
	}
	return len(labels) >= fewest && areDistinct(labels)
}

// namesColumns reports whether r has a heading for each of so many columns, and does
// not merely count them, as in A, B, C or V1, V2, V3.
func namesColumns(r, below row, separator rune, columns int) bool {
	headings, values := filled(r.values(separator)), below.values(separator)
	if len(headings) < max(columns, 2) || !areDistinct(headings) {
		return false
	}
	counted := 1
	for i, heading := range headings {
		if !strings.ContainsFunc(heading, unicode.IsLetter) || slices.Contains(values, heading) {
			return false
		}
		if i > 0 && follows(headings[i-1], heading) {
			counted++
		}
	}
	return counted < columns-columns/26 || slices.ContainsFunc(headings, namesPeople) // after Z comes AA
}

func namesPeople(heading string) bool {
	return slices.Contains([]string{"NAME", "STUDENT", "PUPIL"}, heading)
}

// follows reports whether two headings differ only in a number, or by one last letter.
func follows(a, b string) bool {
	stemA, stemB := strings.TrimRightFunc(a, isDigit), strings.TrimRightFunc(b, isDigit)
	return stemA == stemB || len(a) == len(b) && a[len(a)-1]+1 == b[len(b)-1]
}
