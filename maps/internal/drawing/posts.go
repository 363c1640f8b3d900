package drawing

import "slices"

// A lattice is a drawing whose walls run between rooms, however wide and tall
// the rooms are drawn. C columns and R rows of them give 2C+1 by 2R+1 cells.
type lattice struct {
	rows   []row
	xs, ys []int // where the posts stand
	// underscores is set where walls lie along the foot of a room's last line.
	underscores bool
}

func (l lattice) read(invert bool) (Result, error) {
	g, err := newGrid(l.rows[0].line, 2*len(l.xs)-1, 2*len(l.ys)-1)
	if err != nil {
		return Result{}, err
	}
	for y := range g.Height {
		for x := range g.Width {
			g.Set(x, y, l.isWall(x, y) == invert)
		}
	}
	if !invert {
		dropOutside(g, slices.Clone(g.Open), false)
	}
	return Result{Grid: g, Format: formatPosts, blankFloor: true}, nil
}

func (l lattice) isWall(x, y int) bool {
	left, right := l.xs[x/2], l.xs[(x+1)/2]
	top, bottom := l.ys[y/2], l.ys[(y+1)/2]
	switch {
	case left == right && top == bottom:
		return l.underscores || l.rows[top].at(left) != blank
	case top == bottom:
		r := l.rows[top]
		return isAcross(r.at((left+right)/2)) || isAcross(r.at((left+right+1)/2))
	case left == right:
		c := l.rows[(top+bottom+1)/2].at(left)
		return isDown(c) || c == '!' || c == 'I' || c == ':' || c == '#'
	}
	return false
}

// findPosts looks for posts with strokes between them. Box-drawing characters
// make their own corners and have no posts, so each of those stays a cell.
func findPosts(rows []row) (lattice, bool) {
	posts := postSymbols(rows)
	if len(posts) == 0 {
		return lattice{}, false
	}
	columns, lines := make([]bool, widest(rows)), make([]bool, len(rows))
	for y, r := range rows {
		for x, c := range r.cells {
			if slices.Contains(posts, c) && (holdsAcross(r, x) || !isDown(c) && holdsDown(rows, x, y)) {
				columns[x], lines[y] = true, true
			}
		}
	}
	l := lattice{rows: rows, xs: indices(columns), ys: indices(lines)}
	if len(l.xs) < 2 || len(l.ys) < 2 || len(l.xs)+len(l.ys) < 5 || touch(l.xs) || touch(l.ys) {
		return lattice{}, false
	}
	if l.hasEveryPost(posts) {
		return l, l.holdsStrokes(60) // the rest may be a route, drawn in
	}
	l.xs, l.ys = evenly(l.xs), evenly(l.ys)
	return l, !touch(l.xs) && !touch(l.ys) && l.holdsStrokes(100)
}

// postSymbols returns the symbols that often stand at the end of a stroke.
func postSymbols(rows []row) []rune {
	var ends tally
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

// holdsStrokes reports whether so many percent of the strokes lie in line with
// the posts, of those across and of those down.
func (l lattice) holdsStrokes(percent int) bool {
	var across, down struct{ all, held int }
	for y := l.ys[0]; y <= l.ys[len(l.ys)-1]; y++ {
		_, onLine := slices.BinarySearch(l.ys, y)
		for x, c := range l.rows[y].cells {
			switch {
			case isAcross(c):
				across.all++
				if onLine {
					across.held++
				}
			case isDown(c):
				down.all++
				if _, onColumn := slices.BinarySearch(l.xs, x); onColumn {
					down.held++
				}
			}
		}
	}
	return atLeast(across.held, percent, across.all) && atLeast(down.held, percent, down.all)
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

func indices(set []bool) (list []int) {
	for i, in := range set {
		if in {
			list = append(list, i)
		}
	}
	return list
}

// touch reports whether two positions leave no room between them.
func touch(positions []int) bool {
	for i := 1; i < len(positions); i++ {
		if positions[i] == positions[i-1]+1 {
			return true
		}
	}
	return false
}

// evenly returns the widest even spacing that takes in all the positions.
func evenly(positions []int) (spaced []int) {
	pitch := 0
	for _, p := range positions {
		pitch = gcd(p-positions[0], pitch)
	}
	if pitch == 0 {
		return positions
	}
	for p := positions[0]; p <= positions[len(positions)-1]; p += pitch {
		spaced = append(spaced, p)
	}
	return spaced
}
