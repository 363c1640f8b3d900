package drawing

import "maze/maps/internal/grid"

// dropOutside walls up the blanks that lie beyond a ragged outer wall. If the
// wall is known to be closed, that is every blank that can reach the edge.
// If not it is a guess, and where that takes most of the floor, it returns how much.
func dropOutside(g grid.Grid, blanks []bool, closed bool) (doubtful int) {
	outside := bays(g, blanks, closed)
	// Through a gap in the wall, the corners are one region with the maze.
	markCorners(g, blanks, outside)
	if !closed && !isWalled(g, outside) {
		return 0
	}
	floor, dropped := 0, 0
	for i, out := range outside {
		if g.Open[i] {
			if floor++; out {
				g.Open[i] = false
				dropped++
			}
		}
	}
	if closed || !atLeast(dropped, 50, floor) {
		return 0
	}
	return dropped
}

// bays marks the blank regions that lie open to the edge: each of their cells
// can be seen from it, and they do not cross the grid as a field or road does.
func bays(g grid.Grid, blanks []bool, closed bool) []bool {
	seen := make([]bool, len(blanks))
	eachRay(g.Width, g.Height, func(start, step, length int) {
		for n := 0; n < length && blanks[start+n*step]; n++ {
			seen[start+n*step] = true
		}
	})
	outside := make([]bool, len(blanks))
	inside := 0 // the size of the largest other region
	g.Regions(func(cells []int32) {
		inSight := countSet(seen, cells)
		isBay := inSight == len(cells) && !crosses(g, cells)
		if closed {
			isBay = inSight > 0 && countSet(blanks, cells) == len(cells)
		}
		if !isBay {
			inside = max(inside, len(cells))
			return
		}
		for _, i := range cells {
			outside[i] = true
		}
	})
	if inside < 2 {
		clear(outside)
	}
	return outside
}

func countSet(set []bool, cells []int32) (n int) {
	for _, i := range cells {
		if set[i] {
			n++
		}
	}
	return n
}

// crosses reports whether cells touch opposite edges of g.
func crosses(g grid.Grid, cells []int32) bool {
	var left, right, top, bottom bool
	for _, i := range cells {
		x, y := int(i)%g.Width, int(i)/g.Width
		left, right = left || x == 0, right || x == g.Width-1
		top, bottom = top || y == 0, bottom || y == g.Height-1
	}
	return left && right || top && bottom
}

// markCorners marks each blank that has only blanks between it and a corner.
func markCorners(g grid.Grid, blanks, outside []bool) {
	const doorway = 4 // so few cells, where two walls should meet, are a gap
	for _, c := range []corner{
		{0, 1, g.Width}, {g.Width - 1, -1, g.Width},
		{len(blanks) - g.Width, 1, -g.Width}, {len(blanks) - 1, -1, -g.Width},
	} {
		cells := c.stairs(g, blanks)
		if len(cells) <= doorway && isWallAlong(g, c.cell, c.across, g.Width) && isWallAlong(g, c.cell, c.down, g.Height) {
			continue
		}
		for _, i := range cells {
			outside[i] = true
		}
	}
}

// A corner is a cell's index, and the steps that lead from it into the grid.
type corner struct{ cell, across, down int }

func (c corner) stairs(g grid.Grid, blanks []bool) (cells []int) {
	reach := g.Width
	for y := range g.Height {
		x := 0
		for ; x < reach && blanks[c.cell+x*c.across+y*c.down]; x++ {
			cells = append(cells, c.cell+x*c.across+y*c.down)
		}
		reach = x
	}
	return cells
}

func isWallAlong(g grid.Grid, start, step, length int) bool {
	walls := 0
	for n := range length {
		if !g.Open[start+n*step] {
			walls++
		}
	}
	return 2*walls >= length
}

// isWalled reports whether what is not outside has a wall around it, gaps
// aside. If not, the drawing has no outer wall and its corners are floor.
func isWalled(g grid.Grid, outside []bool) bool {
	var rim, walls int
	eachRay(g.Width, g.Height, func(start, step, length int) {
		for n := range length {
			if i := start + n*step; !outside[i] {
				rim++
				if !g.Open[i] {
					walls++
				}
				return
			}
		}
	})
	return atLeast(walls, 85, rim)
}

// ringOf counts the cells at depth from the edge of g, and the open ones.
func ringOf(g grid.Grid, depth int) (cells, open int) {
	for y := depth; y < g.Height-depth; y++ {
		step := 1
		if y > depth && y < g.Height-depth-1 {
			step = max(1, g.Width-2*depth-1)
		}
		for x := depth; x < g.Width-depth; x += step {
			cells++
			if g.At(x, y) {
				open++
			}
		}
	}
	return cells, open
}
