package drawing

import "slices"

// mainWall returns the symbol that encloses the drawing or, failing that, the
// one that people most often use for walls.
func (p picture) mainWall(symbols []rune, outline *histogram) (wall rune, sure bool) {
	candidates := slices.DeleteFunc(slices.Clone(symbols), func(c rune) bool { return wallLikelihood(c) == never })
	if len(candidates) == 0 {
		return '#', true
	}
	usual := p.usualWall(candidates)
	outer := outline.ranked()[0]
	encloses := wallLikelihood(outer) != never && atLeast(outline.of(outer), 85, outline.total)
	settled := wallLikelihood(usual) == mostly || wallLikelihood(usual) == often && !isTwoWay(usual)
	switch {
	case encloses && (wallLikelihood(outer) == mostly || wallLikelihood(outer) > seldom && floorIsPlain(symbols, outer)):
		return outer, true
	case encloses && outer == usual:
		return outer, settled || floorIsPlain(symbols, outer) || p.isConvincing(outer, symbols, outline)
	case encloses && wallLikelihood(usual) < mostly && (!settled || wallLikelihood(outer) > seldom || floorIsPlain(symbols, outer)):
		return p.byEnclosure(outer, usual)
	case settled, floorIsPlain(symbols, usual):
		return usual, true
	}
	return p.byConnection(usual, symbols)
}

// isTwoWay reports whether r is one of a pair that people use either way round.
func isTwoWay(r rune) bool { return r == '1' || r == '⬛' }

// usualWall picks the likeliest, among the symbols that are more than marks.
func (p picture) usualWall(candidates []rune) rune {
	best := candidates[0]
	for _, c := range candidates {
		// Beside a symbol for floor, even one obstacle is the wall.
		common := atLeast(p.count.of(c), 25, p.count.of(candidates[0])) || wallLikelihood(best) == seldom && wallLikelihood(c) >= often
		if common && wallLikelihood(c) > wallLikelihood(best) {
			best = c
		}
	}
	if wallLikelihood(best) < often && p.count.of('#') > 0 && wallLikelihood(p.count.ranked()[0]) == never {
		return '#'
	}
	return best
}

// floorIsPlain reports whether blanks or dots are the commonest symbol but wall.
func floorIsPlain(symbols []rune, wall rune) bool {
	return wallLikelihood(rivalOf(wall, symbols)) == never
}

// floorLeftBy measures the largest region that wall leaves, in percent of all
// the floor and of the cells inside the edge. A maze's share is at least half.
func (p picture) floorLeftBy(wall rune) (joined, share int) {
	g := p.grid(wall)
	_, size := g.Largest()
	return 100 * size / max(1, g.Floor()), 100 * size / max(1, (p.width-2)*(p.height-2))
}

// byEnclosure tells an outer wall in an unusual symbol from a ring of floor
// around obstacles, or around a maze that has a wall of its own.
func (p picture) byEnclosure(outer, usual rune) (wall rune, sure bool) {
	joined, share := p.floorLeftBy(outer)
	rival, _ := p.floorLeftBy(usual)
	if share < 30 || joined < rival && (share < 50 || joined < 75) {
		return usual, false
	}
	cells, open := ringOf(p.grid(outer), 1)
	return outer, (joined > rival || joined == 100 && share >= 50) && !atLeast(open, 90, cells)
}

// isConvincing reports whether wall leaves a fair share of floor, and either
// closes the drawing or joins the floor better than the other symbol would.
func (p picture) isConvincing(wall rune, symbols []rune, outline *histogram) bool {
	joined, share := p.floorLeftBy(wall)
	if joined < 60 || share < 30 {
		return false
	}
	if joined == 100 || outline.of(wall) == outline.total && joined >= 85 {
		return true
	}
	rival, _ := p.floorLeftBy(rivalOf(wall, symbols))
	return joined > rival
}

// rivalOf returns the commonest symbol but wall, or blank if there is none.
func rivalOf(wall rune, symbols []rune) rune {
	for _, c := range symbols {
		if c != wall {
			return c
		}
	}
	return blank
}

// byConnection weighs the two readings of a drawing with no outer wall, by how
// much of its floor each leaves in one piece. Habit wins unless it is absurd.
func (p picture) byConnection(usual rune, symbols []rune) (wall rune, sure bool) {
	other := rivalOf(usual, symbols)
	byHabit, _ := p.floorLeftBy(usual)
	against, _ := p.floorLeftBy(other)
	if byHabit < 25 && against >= 95 {
		return other, false
	}
	return usual, byHabit >= 90 && against < 50
}
