package level

import (
	"bytes"
	"math/rand/v2"

	"maze/maps"
)

// A layout is a maze, and where the runner and the pigeon begin.
type layout struct {
	maze          *maps.Map
	start, pigeon maps.Point
}

type luck struct{ *rand.Rand }

func (l luck) between(least, most int) int { return least + l.IntN(most-least+1) }

// A sketch is rows of wall, into which floor is dug.
type sketch [][]byte

func newSketch(width, height int) (s sketch) {
	for range height {
		s = append(s, bytes.Repeat([]byte("#"), width))
	}
	return s
}

func (s sketch) inside(p maps.Point) bool {
	return p.X > 0 && p.Y > 0 && p.Y < len(s)-1 && p.X < len(s[0])-1
}

// dig opens a straight passage, and returns its far end.
func (s sketch) dig(from maps.Point, way maps.Direction, steps int) maps.Point {
	s[from.Y][from.X] = '.'
	for range steps {
		from = from.Next(way)
		s[from.Y][from.X] = '.'
	}
	return from
}

func (s sketch) layout(start, pigeon maps.Point) layout {
	maze, _, err := maps.Read(bytes.NewReader(bytes.Join(s, []byte("\n"))), maps.Options{})
	if err != nil {
		panic(err) // every sketch is walled, and has floor
	}
	return layout{maze, start, pigeon}
}

var topLeft = maps.Point{X: 1, Y: 1}

func drawStep(l luck, _ int) layout {
	s, start := newSketch(7, 3), maps.Point{X: l.between(1, 4), Y: 1}
	s.dig(topLeft, maps.Right, 4)
	return s.layout(start, start.Next(maps.Right))
}

// The mazes of one level take each side in turn, so that no fixed answer passes by luck.
func drawCorridor(l luck, n int) layout {
	s, start := newSketch(19, 3), maps.Point{X: 9, Y: 1}
	s.dig(topLeft, maps.Right, 16)
	return s.layout(start, maps.Point{X: start.X + sign(n)*l.between(3, 8), Y: 1})
}

func sign(n int) int { return 1 - n%2*2 }

func drawField(l luck, n int) layout {
	s, start := newSketch(19, 13), maps.Point{X: 9, Y: 6}
	for y := 1; y <= 11; y++ {
		s.dig(maps.Point{X: 1, Y: y}, maps.Right, 16)
	}
	return s.layout(start, maps.Point{X: start.X + sign(n)*l.between(2, 8), Y: start.Y + sign(n/2)*l.between(2, 5)})
}

func drawCorner(l luck, n int) layout {
	s, start := newSketch(15, 13), maps.Point{X: 1, Y: 6}
	corner := s.dig(start, maps.Right, l.between(4, 12))
	return s.layout(start, s.dig(corner, []maps.Direction{maps.Down, maps.Up}[n%2], l.between(2, 5)))
}

func drawStairs(l luck, _ int) layout {
	s, at := newSketch(23, 18), topLeft
	for range 5 {
		at = s.dig(s.dig(at, maps.Right, l.between(2, 4)), maps.Down, l.between(2, 3))
	}
	return s.layout(topLeft, at)
}

// drawTree makes a maze with one way between any two cells, and a pigeon in its far half.
func drawTree(l luck, _ int) layout {
	s := tree(l, 21, 13)
	return s.layout(topLeft, maps.Point{X: 2*l.between(5, 9) + 1, Y: 2*l.between(0, 5) + 1}).branching(l, drawTree)
}

// branching returns a layout whose way has turnings to miss, or else draws again.
func (y layout) branching(l luck, draw func(luck, int) layout) layout {
	junctions := 0
	for _, cell := range y.path()[1:] {
		if len(around(y.maze, cell)) > 2 {
			junctions++
		}
	}
	if junctions < 3 {
		return draw(l, 0)
	}
	return y
}

func tree(l luck, width, height int) sketch {
	s := newSketch(width, height)
	var grow func(maps.Point)
	grow = func(at maps.Point) {
		for _, i := range l.Perm(4) {
			way := maps.Directions()[i]
			if to := at.Next(way).Next(way); s.inside(to) && s[to.Y][to.X] == '#' {
				grow(s.dig(at, way, 2))
			}
		}
	}
	grow(maps.Point{X: width/2 | 1, Y: height/2 | 1})
	return s
}

// drawSnake keeps only the way through a tree.
func drawSnake(l luck, n int) layout {
	whole, s := drawTree(l, n), newSketch(21, 13)
	for _, cell := range whole.path() {
		s.dig(cell, maps.None, 0)
	}
	return s.layout(whole.start, whole.pigeon)
}

func generated(l luck, width, height int) layout {
	maze, err := maps.Generate(width, height, l.Uint64())
	if err != nil {
		panic(err) // the sizes are in range
	}
	return layout{maze, maze.Cell(l.IntN(maze.Floor())), maze.Cell(l.IntN(maze.Floor()))}
}

// drawUntil draws mazes until one is fit.
func drawUntil(draw func() layout, fit func(layout) bool) layout {
	for {
		if y := draw(); fit(y) {
			return y
		}
	}
}

func drawIslands(l luck, _ int) layout {
	return drawUntil(func() layout { return generated(l, 21, 13) }, func(y layout) bool { return y.best() >= 12 && !y.wallLeadsThere() })
}

// drawLoops makes a maze in which the shortest way is not the one that looks it.
func drawLoops(l luck, _ int) layout {
	return drawUntil(func() layout { return generated(l, 29, 17) }, func(y layout) bool {
		return y.best() >= 24 && y.best() >= y.start.Distance(y.pigeon)+4
	})
}

// drawTown makes a maze in which breadth-first search, from either end, looks at half
// as many cells again as A* may.
func drawTown(l luck, _ int) layout {
	return drawUntil(func() layout { return generated(l, 41, 21) }, func(y layout) bool {
		best := y.best()
		if best < 24 || best < y.start.Distance(y.pigeon)+4 {
			return false
		}
		return 2*min(y.nearerThanPigeon(), y.reversed().nearerThanPigeon()) >= 3*y.mostLooks()
	})
}
