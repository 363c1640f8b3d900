package drawing

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"maze/internal/delimited"
	"maze/maps/internal/grid"
)

// maxValues bounds the different long values in a sheet; a maze has a handful.
const maxValues = 1 << 14

// maxColumns is as many as a spreadsheet has, and so may save beside a maze.
const maxColumns = 1 << 14

// checkColumns refuses a row of more values than any sheet has, before each takes up memory.
func checkColumns(rows []row) error {
	for _, r := range rows {
		if len(r.cells) <= maxColumns {
			continue
		}
		text := string(r.cells)
		for _, separator := range delimited.Separators {
			if n := strings.Count(text, string(separator)); n > maxColumns {
				return grid.CheckSize(r.line, n+1, len(rows))
			}
		}
	}
	return nil
}

// fields yields the values of a row, without the quotes and brackets that
// spreadsheets and programs put around them. Blanks separate in runs.
func fields(cells []rune, separator rune) iter.Seq[[]rune] {
	if i := slices.Index(cells, '='); i >= 0 && slices.ContainsFunc(cells[i:], isBracket) {
		cells = cells[i+1:] // maze = [[1, 0], ...
	}
	return func(yield func([]rune) bool) {
		start, quoted, hasQuotes := 0, false, quotesValues(cells, separator)
		for end := range len(cells) + 1 {
			if end < len(cells) && (cells[end] != separator || quoted) {
				quoted = quoted != (hasQuotes && cells[end] == '"')
				continue
			}
			value := unwrap(cells[start:end])
			start = end + 1
			if (separator != blank || len(value) > 0) && !yield(value) {
				return
			}
		}
	}
}

func isBracket(c rune) bool { return c == '[' || c == ']' || c == '{' || c == '}' }

func unwrap(value []rune) []rune {
	isWrapping := func(c rune) bool {
		return c == blank || c == '\t' || c == '"' || c == '\'' || c == ';' || isBracket(c)
	}
	for len(value) > 0 && isWrapping(value[0]) {
		value = value[1:]
	}
	for len(value) > 0 && isWrapping(value[len(value)-1]) {
		value = value[:len(value)-1]
	}
	return value
}

// number reads 1.0, 1,0 and 1E+00, but not 0110, which is a row of cells.
func number(value []rune) (float64, bool) {
	const longest = 32
	if len(value) == 1 {
		return float64(value[0] - '0'), isDigit(value[0])
	}
	if len(value) == 0 || len(value) > longest || !isDigit(value[len(value)-1]) && !isDigit(value[0]) {
		return 0, false
	}
	if len(value) > 3 && !slices.Contains(value, '.') && !slices.Contains(value, ',') && !slices.Contains(value, 'E') {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.Replace(string(value), ",", ".", 1), 64)
	return n, err == nil
}

// countValues returns how many values a row has, or 0 unless most could be
// cells. Blanks separate only numbers, since they may be floor.
func countValues(r row, separator rune) int {
	if isDown(r.at(r.indent())) {
		return 0 // a frame, or a wall
	}
	var all, numbers, marks int
	for value := range fields(r.cells, separator) {
		all++
		if _, ok := number(value); ok {
			numbers++
		} else if len(value) <= 1 || isName(value) {
			marks++
		}
	}
	if all < 2 || !atLeast(numbers+marks, 75, all) || separator == blank && !atLeast(numbers, 60, all) {
		return 0
	}
	return all
}

// isName reports whether value is a word such as WALL, and not a row such as XXXX.
func isName(value []rune) bool {
	const longest = 8
	if len(value) > longest || slices.ContainsFunc(value, func(c rune) bool { return !unicode.IsLetter(c) }) {
		return false
	}
	_, ok := namedValues[string(value)]
	return ok || hasWord(value)
}

var namedValues = map[string]rune{"TRUE": '1', "FALSE": '0', "WALL": '#'}

// sheetSeparator returns what stands between the values of a sheet, if rows are one.
func sheetSeparator(rows []row) (separator rune, ok bool) {
	const most = 64
	var sample []row // spread evenly
	var text strings.Builder
	for y := 0; y < len(rows); y += len(rows)/most + 1 {
		sample = append(sample, rows[y])
		text.WriteString(bare(rows[y].cells) + "\n")
	}
	if separator = delimited.Separator(text.String()); separator != delimited.None {
		if _, ok := splitsIntoCells(sample, separator); ok {
			return separator, true
		}
	}
	counts, ok := splitsIntoCells(sample, blank)
	_, even := mode(counts)
	return blank, (ok && atLeast(even, 60, len(counts)) || isLabelled(sample)) && hasTwoValues(rows)
}

// bare returns a row without the indent, quotes and brackets that a program has
// around a list. In any other row the tabs at its ends may be empty cells.
func bare(cells []rune) string {
	if slices.ContainsFunc(cells, isBracket) {
		cells = unwrap(cells)
	}
	line := strings.ReplaceAll(string(cells), `"`, "")
	if strings.ContainsAny(line, ",;") {
		return strings.TrimSpace(line)
	}
	return line
}

// splitsIntoCells reports whether separator splits more rows into cells than it leaves
// whole, titles aside. It returns how many cells each of those has.
func splitsIntoCells(rows []row, separator rune) (counts []int, ok bool) {
	whole := 0
	for _, r := range rows {
		if n := countValues(r, separator); n > 0 {
			counts = append(counts, n)
		} else if !hasWord(r.cells) && len(r.cells) > 3 {
			whole++
		}
	}
	return counts, len(counts) > max(1, whole)
}

// isLabelled recognises a drawing that is spaced out, as "# 9 . 10 #", and whose
// numbers push its columns out of line. Every row has as many values as the next.
func isLabelled(rows []row) bool {
	var counts []int
	long := false
	for _, r := range rows {
		if hasWord(r.cells) {
			continue
		}
		n := 0
		for value := range fields(r.cells, blank) {
			if _, ok := number(value); !ok && len(value) > 1 {
				return false
			}
			n, long = n+1, long || len(value) > 1
		}
		counts = append(counts, n)
	}
	_, even := mode(counts)
	return long && len(counts) > 2 && atLeast(even, 75, len(counts))
}

// hasTwoValues tells "1 0 1" from "1   1", whose floor is its blanks.
func hasTwoValues(rows []row) bool {
	var digits histogram
	for _, r := range rows {
		for value := range fields(r.cells, blank) {
			if isDigit(value[0]) {
				digits.add(value[0], 1)
			}
		}
	}
	return digits.total > 0 && !atLeast(digits.of(digits.ranked()[0]), 90, digits.total)
}

// splitSheet makes a symbol of each value.
func splitSheet(rows []row, separator rune) (page, error) {
	rows = joinBrokenValues(rows, separator)
	p := page{sheet: true, separator: separator}
	symbols := map[string]rune{}
	split := make([]row, len(rows))
	numbered := isNumbered(rows, separator)
	for y, r := range rows {
		cells := make([]rune, 0, len(r.cells)/2+1)
		for value := range fields(r.cells, separator) {
			cells = append(cells, p.symbol(value, symbols))
			if len(p.values) > maxValues {
				return page{}, notAMaze(r.line)
			}
		}
		if numbered && len(cells) > 0 {
			cells = cells[1:]
		}
		split[y] = row{line: r.line, cells: cells}
	}
	if len(p.values) > 0 {
		blankRemarks(split)
	}
	var list rowList
	for _, r := range split {
		list.add(r)
	}
	p.rows = list.rows
	return p, nil
}

// symbol returns the one symbol for all spellings of a value.
func (p *page) symbol(value []rune, symbols map[string]rune) rune {
	switch len(value) {
	case 0:
		return blank
	case 1:
		return value[0]
	}
	name := string(value)
	if n, ok := number(value); ok {
		if name = strconv.FormatFloat(n, 'g', -1, 64); len(name) == 1 {
			return rune(name[0])
		}
	}
	if symbol, ok := namedValues[name]; ok {
		return symbol
	}
	if _, ok := symbols[name]; !ok {
		symbols[name] = firstValue + rune(len(p.values))
		p.values = append(p.values, name)
	}
	return symbols[name]
}

// isNumbered reports whether the first column counts the rows.
func isNumbered(rows []row, separator rune) bool {
	steps, longest, previous := 0, 0, -2.0
	for _, r := range rows {
		for value := range fields(r.cells, separator) {
			n, ok := number(value)
			if steps++; !ok || n != previous+1 {
				steps = 0
			}
			longest, previous = max(longest, steps), n
			break
		}
	}
	return longest >= 3 // no maze has 0, 1, 2 and 3 down its side
}
