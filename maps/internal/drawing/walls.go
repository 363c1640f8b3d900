package drawing

import (
	"slices"

	"maze/maps/diagnostic"
)

// chooseWalls decides which symbols are wall, and warns where it had to guess.
func (p picture) chooseWalls(invert bool, result *Result) ([]rune, error) {
	symbols := p.count.ranked()
	if err := p.checkVocabulary(symbols); err != nil {
		return nil, err
	}
	outline := p.outline()
	wall, sure := p.mainWall(symbols, outline)
	if wallLikelihood(wall) == unknown && min(p.width, p.height) < 4 {
		return nil, notAMaze(p.rows[0].line)
	}
	walls, tiled := []rune{wall}, p.hasTileCodes(wall, symbols)
	for _, c := range symbols {
		if c != wall && (tiled && isDigit(c) || p.isWallToo(c, wall, symbols, outline)) {
			walls = append(walls, c)
		}
	}
	rest := slices.DeleteFunc(symbols, func(c rune) bool { return slices.Contains(walls, c) })
	if len(rest) == 0 {
		if invert {
			return nil, nil
		}
		return walls, nil
	}
	// Blanks and dots are the floor even where a route outnumbers them.
	if i := slices.IndexFunc(rest, func(c rune) bool { return wallLikelihood(c) == never }); i > 0 &&
		atLeast(p.count.of(rest[i]), 25, p.count.of(rest[0])) {
		rest[0], rest[i] = rest[i], rest[0]
	}
	floor, marks := rest[0], rest[1:]
	p.warnOfMarks(marks, result)
	switch {
	case invert: // marks stay floor
		return append(slices.DeleteFunc(marks, func(c rune) bool { return wallLikelihood(c) != never }), floor), nil
	case !sure:
		result.Warn(&diagnostic.Message{Kind: diagnostic.MayBeInverted, Wall: p.name(wall), Floor: p.name(floor)})
	}
	return walls, nil
}

// checkVocabulary refuses what is too varied or too thin to be a maze.
func (p picture) checkVocabulary(symbols []rune) error {
	const principal = 4 // wall, floor, and two kinds of pellet or wall
	drawn := 0
	for _, c := range symbols[:min(principal, len(symbols))] {
		drawn += p.count.of(c)
	}
	plain := p.count.of('#')+p.count.of('.') == p.count.total
	if !plain && (min(p.width, p.height) < 2 || !atLeast(drawn, 75, p.count.total)) {
		return notAMaze(p.rows[0].line)
	}
	return nil
}

// hasTileCodes reports whether digits say which picture each wall has, as in a game's
// level. The floor is then no digit, and other digits than wall stand in runs.
func (p picture) hasTileCodes(wall rune, symbols []rune) bool {
	return isDigit(wall) && floorIsPlain(symbols, wall) &&
		slices.ContainsFunc(symbols, func(c rune) bool { return c != wall && c != '0' && isDigit(c) && p.adjoins(c) })
}

// isWallToo reports whether c is a second kind of wall, and not a mark.
func (p picture) isWallToo(c, wall rune, symbols []rune, outline *histogram) bool {
	const mostMarks = 4 // on an outline: entrances and exits
	if c == '#' || c == '%' || c == anyBlock && wall == anyLine || c == 'T' && wall == '@' {
		return true
	}
	// It must be much of the outer wall, and the floor little of it.
	n := outline.of(c)
	i := slices.IndexFunc(symbols, func(r rune) bool { return r != wall && r != c })
	if wallLikelihood(c) < unknown || n <= mostMarks || !atLeast(n, 10, outline.total) || i < 0 {
		return false
	}
	floor := symbols[i]
	return !atLeast(outline.of(floor), 10, outline.total) && atLeast(p.count.of(floor), 15, p.count.total)
}

// warnOfMarks tells of a symbol that was taken for floor, but is too common,
// too strange or too like a wall for a start, a goal or a pellet.
func (p picture) warnOfMarks(marks []rune, result *Result) {
	const few = 6
	for _, c := range marks {
		common := wallLikelihood(c) >= unknown && p.count.of(c) > few && atLeast(p.count.of(c), 3, p.count.total)
		if common || c >= firstValue || wallLikelihood(c) >= often && p.adjoins(c) {
			result.Warn(&diagnostic.Message{Kind: diagnostic.MarkAsFloor, Floor: p.name(c), Line: p.lineOf(c)})
			return
		}
	}
}

// adjoins reports whether two cells of symbol stand side by side, as walls do.
func (p picture) adjoins(symbol rune) bool {
	for i, c := range p.cells {
		if c == symbol && (i%p.width > 0 && p.cells[i-1] == c || i >= p.width && p.cells[i-p.width] == c) {
			return true
		}
	}
	return false
}
