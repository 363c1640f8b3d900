package drawing

import (
	"slices"
	"unicode"

	"maze/maps/diagnostic"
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
	if err != nil || result.Grid.Floor() < 2 {
		return Result{}, false
	}
	// With no outer wall of its own, blank floor would run up to the ring.
	outer, _ := result.walls()
	unlike := ring == anyLine && !shared
	if standsAlone := result.isWalled() || unlike && (outer || result.isFilled()); !standsAlone {
		return Result{}, false
	}
	if shared && result.Format == formatGrid && hasCorridor(rows) {
		return Result{}, false
	}
	if invert {
		result, err = read(inside, true, frames)
	}
	if shared && result.Format == formatGrid && result.blankFloor {
		result.Warn(&diagnostic.Message{Kind: diagnostic.Frame, Line: rows[0].line})
	}
	return result, err == nil
}

// hasCorridor reports whether a ring has the lines of the walls within it, and a
// free row at top and bottom. That is an outer wall which no other happens to join.
func hasCorridor(rows []row) bool {
	within := func(r row) []rune { return r.between(r.indent()+1, len(r.cells)-1) }
	isFree := func(r row) bool { return !hasWord(r.cells) && !slices.ContainsFunc(within(r), isLine) }
	side := rows[1].at(rows[1].indent())
	return isFree(rows[1]) && isFree(rows[len(rows)-2]) &&
		slices.ContainsFunc(rows, func(r row) bool { return slices.Contains(within(r), side) })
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
	if wallLikelihood(ring) <= seldom || !isBar(rows[0], ring) || !isBar(rows[len(rows)-1], ring) {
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
	strokes, letters := 0, 0
	for _, c := range cells {
		switch {
		case isAcross(c), ring != anyLine && family(c) == ring:
			strokes++
		case isLine(c):
			return false
		case unicode.IsLetter(c):
			letters++
		}
	}
	return strokes > 0 && (strokes == len(cells) || hasWord(cells) || ring == anyLine && letters > 2)
}
