package drawing

import (
	"math"
	"slices"
)

// blankRemarks empties the columns of remarks on either side of a sheet's maze,
// so that a row of floor with a remark is not taken for a caption. A column whose
// texts all have their rows to themselves holds captions, and stays.
func blankRemarks(rows []row) {
	left, right := mazeColumns(rows)
	remarks := map[int]bool{} // by column
	for _, r := range rows {
		if len(trimEnd(r.between(left, right))) == 0 {
			continue
		}
		for x, c := range r.cells {
			if c >= firstValue && (x < left || x >= right) {
				remarks[x] = true
			}
		}
	}
	for _, r := range rows {
		for x := range r.cells {
			if (x < left || x >= right) && remarks[x] {
				r.cells[x] = blank
			}
		}
	}
}

// mazeColumns returns the span of the values that recur across a sheet, as wall
// and floor do and remarks do not.
func mazeColumns(rows []row) (left, right int) {
	const recurring = 3 // columns; two of remarks may well agree
	columns := map[rune][]int{}
	for _, r := range rows {
		for x, c := range r.cells {
			if seen := columns[c]; c != blank && len(seen) < recurring && !slices.Contains(seen, x) {
				columns[c] = append(seen, x)
			}
		}
	}
	left = math.MaxInt
	for _, r := range rows {
		for x, c := range r.cells {
			if (x < left || x >= right) && len(columns[c]) == recurring {
				left, right = min(left, x), max(right, x+1)
			}
		}
	}
	return left, right
}
