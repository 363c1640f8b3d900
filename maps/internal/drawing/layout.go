package drawing

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"maze/maps/internal/grid"
)

// plainRows expands tabs as Notepad shows them, and blanks the quotes, commas
// and comment marks at the ends of rows that were copied from a program.
func plainRows(rows []row) []row {
	var list rowList
	for _, r := range rows {
		r.cells = expandTabs(r.cells)
		isWrapping := func(c rune) bool { return strings.ContainsRune(" \"'`,;>/", c) }
		for x := 0; x < len(r.cells) && isWrapping(r.cells[x]); x++ {
			r.cells[x] = blank
		}
		for x := len(r.cells) - 1; x >= 0 && isWrapping(r.cells[x]); x-- {
			r.cells[x] = blank
		}
		list.add(r)
	}
	return list.rows
}

// expandTabs returns a copy of cells. Far past any map's width a tab is one
// blank, so that a file of tabs does not swell eightfold.
func expandTabs(cells []rune) []rune {
	const tabStop = 8
	out := make([]rune, 0, len(cells))
	for _, c := range cells {
		if c != '\t' {
			out = append(out, c)
			continue
		}
		out = append(out, blank)
		for len(out)%tabStop != 0 && len(out) < grid.MaxSide {
			out = append(out, blank)
		}
	}
	return out
}

// evenWidths counts two narrow characters as one cell, where that lines up the
// rows of a drawing whose walls are emoji.
func evenWidths(rows []row) []row {
	if !slices.ContainsFunc(rows, func(r row) bool { return isWide(r.at(r.indent())) }) {
		return rows
	}
	paired := slices.Clone(rows)
	var before, after []int
	for y, r := range rows {
		paired[y].cells = pairNarrow(r.cells)
		before, after = append(before, len(r.cells)), append(after, len(paired[y].cells))
	}
	_, evenBefore := mode(before)
	if _, evenAfter := mode(after); evenAfter <= evenBefore {
		return rows
	}
	for y, r := range rows {
		if hasWord(r.cells) {
			paired[y] = r
		}
	}
	return paired
}

func isWide(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianWide }

func pairNarrow(cells []rune) []rune {
	out := make([]rune, 0, len(cells))
	for x := 0; x < len(cells); x++ {
		c := cells[x]
		if !isWide(c) && x+1 < len(cells) && !isWide(cells[x+1]) {
			x++
			c = max(c, cells[x]) // a mark rather than the blank beside it
		}
		out = append(out, c)
	}
	return out
}

// closeUp removes the blank columns of a drawing that is spaced out, as "# # #".
func closeUp(rows []row) []row {
	pitch := 0
	for _, r := range rows {
		for x, c := range r.cells {
			if c != blank {
				pitch = gcd(x, pitch)
			}
		}
		if pitch == 1 {
			return rows
		}
	}
	closed := slices.Clone(rows)
	for y, r := range rows {
		closed[y].cells = nil
		for x := 0; x < len(r.cells); x += max(pitch, 1) {
			closed[y].cells = append(closed[y].cells, r.cells[x])
		}
	}
	return closed
}

// splitHalfBlocks makes two rows of each, in a drawing that packs them with ▀ and ▄.
func splitHalfBlocks(rows []row) []row {
	if !slices.ContainsFunc(rows, func(r row) bool { return slices.Contains(r.cells, '▀') || slices.Contains(r.cells, '▄') }) {
		return rows
	}
	var list rowList
	for _, r := range rows {
		for _, otherHalf := range "▄▀" {
			half := slices.Clone(r.cells)
			for x, c := range half {
				if c == otherHalf {
					half[x] = blank
				}
			}
			list.add(row{line: r.line, cells: half})
		}
	}
	return list.rows
}
