package draw

import "maze/maps"

// mostRows bounds the height of a cell. Past it a maze only gets harder to take in.
const mostRows = 6

// A scale says how large the map's cells are drawn. On each axis it either
// magnifies or shrinks.
type scale struct{ x, y zoom }

// A zoom draws so many cells of the map in so many characters. One of the two is 1.
type zoom struct{ chars, cells int }

// at returns the first character of a cell.
func (z zoom) at(cell int) int { return cell * z.chars / z.cells }

// span returns the characters that so many cells take.
func (z zoom) span(cells int) int { return (cells*z.chars + z.cells - 1) / z.cells }

func magnify(columns, rows int) scale { return scale{zoom{columns, 1}, zoom{rows, 1}} }

// whole returns the largest scale that shows all of m in width by height
// characters without shrinking it, and whether there is one. A character is about
// twice as high as it is wide, so two columns to a row make a square.
func whole(m *maps.Map, width, height int) (scale, bool) {
	rows := min(height/m.Height(), mostRows)
	columns := min(width/m.Width(), 2*rows)
	rows = min(rows, (2*columns+1)/3)
	return magnify(columns, rows), rows > 0
}

// A scaler chooses the scale for m in width by height characters.
type scaler func(m *maps.Map, width, height int) scale

// playerScale shows all of m if it can, and otherwise a part that scrolls.
func playerScale(m *maps.Map, width, height int) scale {
	if s, ok := whole(m, width, height); ok {
		return s
	}
	if 2*m.Width() <= width {
		return magnify(2, 1)
	}
	return magnify(1, 1)
}

// projectorScale shows all of m, however small that makes it.
func projectorScale(m *maps.Map, width, height int) scale {
	if s, ok := whole(m, width, height); ok {
		return magnify(s.x.chars, min(s.x.chars, height/m.Height(), mostRows)) // larger, if less square
	}
	across, down := (m.Width()+width-1)/width, (m.Height()+height-1)/height
	return scale{zoom{1, max(across, (down+1)/2)}, zoom{1, max(down, across)}}
}

// A Camera remembers which part of a large map is in view. It moves in jumps,
// because every move repaints the whole maze. The zero value is ready to use.
type Camera struct {
	corner maps.Point

	questionRows int // the most that a question has taken from the maze
	sitting      sitting
}

// A sitting is one round in one size of window.
type sitting struct{ round, width, height int }

// follow keeps p clear of the edges of a view of so many cells, and returns the
// view's top left cell.
func (c *Camera) follow(p maps.Point, m *maps.Map, width, height int) maps.Point {
	c.corner = maps.Point{
		X: follow(c.corner.X, p.X, width, m.Width()),
		Y: follow(c.corner.Y, p.Y, height, m.Height()),
	}
	return c.corner
}

func follow(first, at, view, total int) int {
	if margin := view / 5; at < first+margin || at >= first+view-margin {
		first = at - view/2
	}
	return max(0, min(first, total-view))
}
