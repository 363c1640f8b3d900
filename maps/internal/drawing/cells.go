package drawing

import (
	"slices"
	"strings"

	"maze/maps/diagnostic"
	"maze/maps/internal/grid"
)

// A picture is a drawing with one symbol for each cell.
type picture struct {
	page
	width, height int
	cells         []rune // row by row, each symbol as its family
	count         *histogram
}

// readCells reads a drawing in which each symbol is a cell.
func (p page) readCells(invert bool) (Result, error) {
	result := Result{Format: formatGrid}
	count := countSymbols(p.rows)
	switch {
	case p.sheet:
		result.Format = formatSheet
	case isSokoban(count):
		result.Format = formatSokoban
		p.rows = blankPadding(p.rows)
	}
	if err := p.checkSize(); err != nil {
		return Result{}, err
	}
	p.rows = p.restoreGaps(count, &result)
	if err := p.checkSize(); err != nil {
		return Result{}, err
	}
	pic := newPicture(p, count.of('|') > 1)
	walls := []rune{'#'}
	if result.Format != formatSokoban {
		var err error
		if walls, err = pic.chooseWalls(invert, &result); err != nil {
			return Result{}, err
		}
	} else if invert {
		walls = []rune{blank}
	}
	result.Grid = pic.grid(walls...)
	result.blankFloor = pic.count.of(blank) > 0
	if result.blankFloor && !invert {
		blanks := make([]bool, len(pic.cells))
		for i, c := range pic.cells {
			blanks[i] = c == blank
		}
		if n := dropOutside(result.Grid, blanks, result.Format == formatSokoban); n > 0 {
			result.Warn(&diagnostic.Message{Kind: diagnostic.Outside, Count: n})
		}
	}
	return result, nil
}

// checkSize names the first line that is past the limit.
func (p page) checkSize() error {
	for y, r := range p.rows {
		if len(r.cells) > grid.MaxSide || y >= grid.MaxSide {
			return grid.CheckSize(r.line, widest(p.rows), len(p.rows))
		}
	}
	return nil
}

// isSokoban recognises a level by its one player (@ or +) and its boxes ($ or *).
func isSokoban(count *histogram) bool {
	return count.of('#') > 0 && count.of('@')+count.of('+') == 1 && count.of('$')+count.of('*') > 0 &&
		!slices.ContainsFunc(count.ranked(), func(c rune) bool { return !strings.ContainsRune("#@+$*.-_ ", c) })
}

// blankPadding undoes the - and _ that keep a level's blanks safe in e-mail.
func blankPadding(rows []row) []row {
	var list rowList
	for _, r := range rows {
		for x, c := range r.cells {
			if c == '-' || c == '_' {
				r.cells[x] = blank
			}
		}
		list.add(r)
	}
	return crop(list.rows, newAlphabet(nil))
}

// restoreGaps puts back the blank lines that are rows of floor: those of full
// width, in a drawing that has blank floor and no side walls for them to cut.
func (p page) restoreGaps(count *histogram, result *Result) []row {
	width := widest(p.rows)
	var walled, gaps, first int
	for y, r := range p.rows {
		if r.at(0) != blank && len(r.cells) == width {
			walled++
		}
		if y > 0 && r.above.width >= width {
			if gaps++; first == 0 {
				first = r.line - 1
			}
		}
	}
	doubleSpaced := !p.sheet && gaps > 1 && gaps == len(p.rows)-1
	if gaps == 0 || doubleSpaced || !atLeast(count.of(blank), 10, count.total) || result.Format == formatSokoban {
		return p.rows
	}
	if atLeast(walled, 70, len(p.rows)) {
		result.Warn(&diagnostic.Message{Kind: diagnostic.SkippedRow, Line: first})
		return p.rows
	}
	var rows []row
	for y, r := range p.rows {
		if y > 0 && r.above.width >= width && len(rows) <= grid.MaxSide {
			rows = append(rows, slices.Repeat([]row{{line: r.line - 1}}, min(r.above.lines, grid.MaxSide))...)
		}
		rows = append(rows, r)
	}
	return rows
}

// newPicture pads the rows with blanks. With strokes, + - and | are lines.
func newPicture(p page, strokes bool) picture {
	pic := picture{page: p, width: widest(p.rows), height: len(p.rows), count: &histogram{}}
	pic.cells = make([]rune, 0, pic.width*pic.height)
	for _, r := range p.rows {
		for x := range pic.width {
			c := family(r.at(x))
			if strokes && isLine(c) {
				c = anyLine
			}
			pic.cells = append(pic.cells, c)
			pic.count.add(c, 1)
		}
	}
	return pic
}

// grid opens every cell but the walls.
func (p picture) grid(walls ...rune) grid.Grid {
	g := grid.New(p.width, p.height)
	for i, c := range p.cells {
		g.Open[i] = !slices.Contains(walls, c)
	}
	return g
}

// outline counts the first symbol that is met from each end of each row and column.
func (p picture) outline() *histogram {
	var t histogram
	eachRay(p.width, p.height, func(start, step, length int) {
		for n := range length {
			if c := p.cells[start+n*step]; c != blank {
				t.add(c, 1)
				return
			}
		}
	})
	return &t
}

// eachRay calls cast for each straight line in from the edge of a grid.
func eachRay(width, height int, cast func(start, step, length int)) {
	for y := range height {
		cast(y*width, 1, width)
		cast(y*width+width-1, -1, width)
	}
	for x := range width {
		cast(x, width, height)
		cast((height-1)*width+x, -width, height)
	}
}

// lineOf returns the first line that holds symbol.
func (p picture) lineOf(symbol rune) int {
	return p.rows[slices.Index(p.cells, symbol)/p.width].line
}
