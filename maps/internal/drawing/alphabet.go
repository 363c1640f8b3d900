package drawing

// An alphabet holds the symbols that a drawing is made of, as opposed to the
// marks in it and the text around it.
type alphabet struct{ symbols *histogram }

// newAlphabet takes the symbols that run through a quarter of the rows.
func newAlphabet(rows []row) alphabet {
	var lastRow, rowCount, own histogram
	for y, r := range rows {
		for x, c := range r.cells {
			if x > 0 && c == r.cells[x-1] {
				continue
			}
			if c = family(c); lastRow.of(c) != y+1 {
				lastRow.add(c, y+1-lastRow.of(c))
				rowCount.add(c, 1)
			}
		}
	}
	admit := func(symbols string) {
		for _, c := range symbols {
			own.add(c, 1)
		}
	}
	for _, c := range rowCount.ranked() {
		n := rowCount.of(c)
		// Three rows, because rules and fences come in pairs.
		if c != blank && atLeast(n, 25, len(rows)) && n >= min(3, len(rows)) {
			own.add(c, 1)
		}
	}
	admit("#.")
	if own.of('|') > 0 || rowCount.of('|') > 0 && rowCount.of('-') > 1 {
		admit("|+-_=")
	}
	if own.of('0')+own.of('1') > 0 {
		admit("01")
	}
	return alphabet{&own}
}

func (a alphabet) has(c rune) bool { return a.symbols.of(family(c)) > 0 }

// count sorts cells into the alphabet's and others, blanks aside.
func (a alphabet) count(cells []rune) (own, other int) {
	for _, c := range cells {
		if a.has(c) {
			own++
		} else if c != blank {
			other++
		}
	}
	return own, other
}
