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

// hasRooms reports whether l has more than one room, and space in each.
func (l lattice) hasRooms() bool {
	return len(l.xs) > 1 && len(l.ys) > 1 && len(l.xs)+len(l.ys) > 4 && !touch(l.xs) && !touch(l.ys)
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
