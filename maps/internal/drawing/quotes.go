package drawing

import "slices"

// quotesValues reports whether a row's quotes enclose single values, which may
// hold the separator, and not the whole row, as those of a program's string do.
func quotesValues(cells []rune, separator rune) bool {
	if separator == blank || !slices.Contains(cells, '"') {
		return false
	}
	quoted, unquotedSeparators := false, 0
	for _, c := range cells {
		if c == '"' {
			quoted = !quoted
		} else if c == separator && !quoted {
			unquotedSeparators++
		}
	}
	return !quoted && unquotedSeparators > 1
}

// joinBrokenValues makes one row of the lines that a quoted value runs over, as a
// remark with a line break does.
func joinBrokenValues(rows []row, separator rune) (joined []row) {
	const mostBreaks = 16
	for y := 0; y < len(rows); y++ {
		r := rows[y]
		if opensValue(r, separator) {
			below := rows[y+1 : min(y+1+mostBreaks, len(rows))]
			r.cells = slices.Clone(r.cells)
			for _, next := range below[:slices.IndexFunc(below, hasLoneQuote)+1] {
				r.cells = append(r.cells, next.cells...)
				y++
			}
		}
		joined = append(joined, r)
	}
	return joined
}

// opensValue reports whether r leaves a value's quotes open. A quote that is a
// value by itself is a mark.
func opensValue(r row, separator rune) bool {
	if !hasLoneQuote(r) {
		return false
	}
	for x, c := range r.cells[:len(r.cells)-1] {
		if c == '"' && (x == 0 || r.cells[x-1] == separator) && r.cells[x+1] != separator {
			return true
		}
	}
	return false
}

func hasLoneQuote(r row) (lone bool) {
	for _, c := range r.cells {
		lone = lone != (c == '"')
	}
	return lone
}
