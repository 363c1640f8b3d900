package maps

import (
	"math/rand/v2"

	"maze/maps/diagnostic"
	"maze/maps/internal/grid"
)

// minGenerated is the smallest side with room for a loop.
const minGenerated = 5

// Generate makes a walled maze with many loops and no dead ends. Each side is
// from 5 to [MaxSide] cells. The same arguments give the same maze everywhere.
func Generate(width, height int, seed uint64) (*Map, error) {
	if min(width, height) < minGenerated || max(width, height) > MaxSide {
		return nil, &diagnostic.Message{Kind: diagnostic.BadSize, Width: width, Height: height}
	}
	// Rooms lie at odd coordinates, with walls between, so the sides are odd.
	d := digger{grid.New((width-1)|1, (height-1)|1), rand.NewPCG(seed, 0)}
	d.digTree()
	d.openDeadEnds()
	m, _, err := newMap(stretch(d.Grid, width, height))
	return m, err
}

// A digger carves passages between rooms.
type digger struct {
	grid.Grid
	random *rand.PCG // used bare, because its output is fixed by its definition
}

// digTree joins all rooms by a random depth-first walk.
func (d digger) digTree() {
	path := []Point{{1, 1}}
	d.Set(1, 1, true)
	for len(path) > 0 {
		room := path[len(path)-1]
		way := d.pick(room, func(_, beyond Point) bool { return !d.At(beyond.X, beyond.Y) })
		if way == None {
			path = path[:len(path)-1]
			continue
		}
		path = append(path, d.dig(room, way))
	}
}

// openDeadEnds gives every room a second exit, so that no chase ends in a corner.
func (d digger) openDeadEnds() {
	for y := 1; y < d.Height; y += 2 {
		for x := 1; x < d.Width; x += 2 {
			if room := (Point{x, y}); d.exits(room) == 1 {
				d.dig(room, d.pick(room, func(door, _ Point) bool { return !d.At(door.X, door.Y) }))
			}
		}
	}
}

// pick chooses among the ways to a neighbouring room that suit, or returns None.
func (d digger) pick(room Point, suits func(door, beyond Point) bool) Direction {
	ways := make([]Direction, 0, 4)
	for _, way := range Directions() {
		door := room.Next(way)
		beyond := door.Next(way)
		if beyond.X > 0 && beyond.Y > 0 && beyond.X < d.Width && beyond.Y < d.Height && suits(door, beyond) {
			ways = append(ways, way)
		}
	}
	if len(ways) == 0 {
		return None
	}
	return ways[d.random.Uint64()%uint64(len(ways))]
}

// dig opens the way from room to its neighbour, which it returns.
func (d digger) dig(room Point, way Direction) Point {
	door := room.Next(way)
	beyond := door.Next(way)
	d.Set(door.X, door.Y, true)
	d.Set(beyond.X, beyond.Y, true)
	return beyond
}

func (d digger) exits(room Point) int {
	n := 0
	for _, way := range Directions() {
		if door := room.Next(way); d.At(door.X, door.Y) {
			n++
		}
	}
	return n
}

// stretch brings an odd side up to an even one by doubling a line of walls
// near the middle, which only lengthens the passages that cross it.
func stretch(g grid.Grid, width, height int) grid.Grid {
	source := func(i, from, to int) int {
		if from < to && i > from/4*2 {
			return i - 1
		}
		return i
	}
	out := grid.New(width, height)
	for y := range height {
		for x := range width {
			out.Set(x, y, g.At(source(x, g.Width, width), source(y, g.Height, height)))
		}
	}
	return out
}
