package drawing

import (
	"slices"

	"maze/maps/internal/grid"
)

// readFramed reads what lies inside a frame. A ring is a frame, and not the
// outer wall, when no wall joins it and what it holds is a maze by itself.
func readFramed(rows []row, invert bool, frames int) (Result, bool) {
	inside, ring, ok := unframe(rows)
	if !ok {
		return Result{}, false
	}
	shared := slices.ContainsFunc(inside, func(r row) bool {
		return !hasWord(r.cells) && slices.ContainsFunc(r.cells, func(c rune) bool { return frameSymbol(c) == ring })
	})
	if shared && ring != anyLine {
		return Result{}, false
	}
	result, err := read(inside, false, frames)
	if err != nil || !standsAlone(result, ring == anyLine && !shared) {
		return Result{}, false
	}
	if invert {
		result, err = read(inside, true, frames)
	}
	if shared && result.Format == formatGrid && result.blankFloor {
		result.warn("took the box that begins on line %d for a frame; join it to a wall to play inside it", rows[0].line)
	}
	return result, err == nil
}

func frameSymbol(c rune) rune {
	if isLine(c) {
		return anyLine
	}
	return family(c)
}

// unframe returns the rows inside a closed ring, less the bars across it.
func unframe(rows []row) (inside []row, ring rune, ok bool) {
	const least = 5 // rows: the ring's two, and three of maze
	if len(rows) < least {
		return nil, 0, false
	}
	left := rows[1].indent()
	ring = frameSymbol(rows[1].at(left))
	if habitOf(ring) <= seldom || !isBar(rows[0], ring) || !isBar(rows[len(rows)-1], ring) {
		return nil, 0, false
	}
	var list rowList
	for _, r := range rows[1 : len(rows)-1] {
		last := len(r.cells) - 1
		switch {
		case r.indent() != left || last == left || frameSymbol(r.at(left)) != ring || frameSymbol(r.at(last)) != ring:
			return nil, 0, false
		case ring == anyLine && isDown(r.at(left)) && isDown(r.at(last)), ring != anyLine && !isRule(r):
			list.add(row{line: r.line, cells: r.cells[left+1 : last]})
		case !isBar(r, ring) || slices.Contains(r.cells[left:], blank):
			return nil, 0, false
		}
	}
	return list.rows, ring, len(list.rows) > 0
}

// isBar reports whether r is one stroke from end to end, but for a title in it.
func isBar(r row, ring rune) bool {
	cells := r.between(r.indent()+1, len(r.cells)-1)
	strokes := 0
	for _, c := range cells {
		switch {
		case isAcross(c), ring != anyLine && family(c) == ring:
			strokes++
		case isLine(c):
			return false
		}
	}
	return strokes > 0 && (strokes == len(cells) || hasWord(cells))
}

// standsAlone reports whether a drawing needs no ring to bound it: it has an
// outer wall of its own or, if the ring is unlike its walls, no blank floor
// that could reach the ring.
func standsAlone(result Result, unlike bool) bool {
	g := result.Grid
	open, size := g.Largest()
	played := grid.Grid{Width: g.Width, Height: g.Height, Open: open}
	edge, gaps := ringOf(played, 0)
	walls := len(open) - g.Floor()
	if size < 2 || walls == 0 {
		return false
	}
	walled := !atLeast(gaps, 20, edge) && walls > edge-gaps && min(g.Width, g.Height) >= 5
	return walled || unlike && (!result.blankFloor || result.Format == formatSheet)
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
