package drawing

import "slices"

// findPosts looks for posts with strokes between them. Box-drawing characters
// make their own corners and have no posts, so each of those stays a cell.
func findPosts(rows []row) (lattice, bool) {
	posts := postSymbols(rows)
	if len(posts) == 0 {
		return lattice{}, false
	}
	rows = partPostRows(rows)
	l := latticeOf(rows, posts, func(_, _ int) bool { return true })
	if l.isComplete(posts) {
		return l, true
	}
	// Some generators draw a post only where walls meet or end.
	if l.xs, l.ys = evenly(l.xs), evenly(l.ys); l.hasRooms() && l.holdsStrokes(100) {
		return l, true
	}
	// A route drawn through the rooms has corners that pass for posts.
	l = latticeOf(rows, posts, func(x, y int) bool { return x == 0 || y == 0 || y == len(rows)-1 })
	return l, l.isComplete(posts)
}

// latticeOf lines up the posts that hold a stroke, among those that count.
func latticeOf(rows []row, posts []rune, counts func(x, y int) bool) lattice {
	columns, lines := make([]bool, widest(rows)), make([]bool, len(rows))
	for y, r := range rows {
		for x, c := range r.cells {
			if slices.Contains(posts, c) && counts(x, y) && (holdsAcross(r, x) || !isDown(c) && holdsDown(rows, x, y)) {
				columns[x], lines[y] = true, true
			}
		}
	}
	return lattice{rows: rows, xs: indices(columns), ys: indices(lines)}
}

// partPostRows puts back a row of rooms that has no wall, and so looked blank.
func partPostRows(rows []row) (parted []row) {
	isPosts := func(r row) bool {
		return slices.ContainsFunc(r.cells, isAcross) && !slices.ContainsFunc(r.cells, isDown)
	}
	for y, r := range rows {
		if y > 0 && r.line > rows[y-1].line+1 && isPosts(r) && isPosts(rows[y-1]) {
			parted = append(parted, row{line: r.line - 1})
		}
		parted = append(parted, r)
	}
	return parted
}

// isComplete reports whether l has its posts, which makes it certain enough for
// some strokes to be a route.
func (l lattice) isComplete(posts []rune) bool {
	return l.hasRooms() && l.hasEveryPost(posts) && l.holdsStrokes(60)
}

// postSymbols returns the symbols that often stand at the end of a stroke.
func postSymbols(rows []row) []rune {
	var ends histogram
	uprights := false
	for _, r := range rows {
		for x, c := range r.cells {
			uprights = uprights || isDown(c) || c == '!' || c == 'I' || c == ':'
			if c != blank && !isAcross(c) && holdsAcross(r, x) {
				ends.add(c, 1)
			}
		}
	}
	return slices.DeleteFunc(ends.ranked(), func(c rune) bool {
		return !uprights || family(c) == anyLine || !atLeast(ends.of(c), 10, ends.total)
	})
}

// holdsAcross reports whether a stroke ends at column x, as in +-+ or + - +.
func holdsAcross(r row, x int) bool {
	for _, step := range [2]int{-1, 1} {
		next := r.at(x + step)
		if next == blank && !isDown(r.at(x)) && r.at(x+3*step) == blank {
			next = r.at(x + 2*step)
		}
		if isAcross(next) {
			return true
		}
	}
	return false
}

func holdsDown(rows []row, x, y int) bool {
	return y > 0 && isDown(rows[y-1].at(x)) || y+1 < len(rows) && isDown(rows[y+1].at(x))
}

func (l lattice) hasEveryPost(posts []rune) bool {
	standing := 0
	for _, y := range l.ys {
		r := l.rows[y]
		for _, x := range l.xs {
			if x >= len(r.cells) {
				break
			}
			if slices.Contains(posts, r.cells[x]) {
				standing++
			}
		}
	}
	return atLeast(standing, 90, len(l.xs)*len(l.ys))
}

// findUnderscores looks for the compact style, whose rooms are drawn as |_|.
func findUnderscores(rows []row) (lattice, bool) {
	top := slices.IndexFunc(rows, func(r row) bool { return slices.Contains(r.cells, '_') })
	if top < 0 || slices.ContainsFunc(rows[top].cells, isDown) {
		return lattice{}, false
	}
	rows = rows[top:]
	count := countSymbols(rows)
	if count.of('|') == 0 || !atLeast(count.of('_')+count.of('|'), 60, count.total-count.of(blank)) {
		return lattice{}, false
	}
	columns, lines := make([]bool, widest(rows)), make([]bool, len(rows))
	for y, r := range rows {
		for x, c := range r.cells {
			columns[x] = columns[x] || c == '|'
			lines[y] = lines[y] || c == '_'
		}
	}
	l := lattice{rows: rows, xs: evenly(indices(columns)), ys: evenly(indices(lines)), underscores: true}
	return l, len(l.xs) > 2 && len(l.ys) > 2 && !touch(l.xs)
}
