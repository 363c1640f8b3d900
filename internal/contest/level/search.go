package level

import (
	"slices"

	"maze/maps"
)

func around(maze *maps.Map, cell maps.Point) (open []maps.Point) {
	for _, way := range maps.Directions() {
		if maze.Open(cell.Next(way)) {
			open = append(open, cell.Next(way))
		}
	}
	return open
}

// stepsFrom returns how far along the floor each cell is from one.
func stepsFrom(maze *maps.Map, from maps.Point) map[maps.Point]int {
	steps := make(map[maps.Point]int, maze.Floor())
	steps[from] = 0
	for queue := []maps.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range around(maze, queue[0]) {
			if _, seen := steps[next]; !seen {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return steps
}

// path returns a shortest way, with both its ends.
func (y layout) path() []maps.Point {
	steps, path := stepsFrom(y.maze, y.pigeon), []maps.Point{y.start}
	for at := y.start; at != y.pigeon; path = append(path, at) {
		at = slices.MinFunc(around(y.maze, at), func(a, b maps.Point) int { return steps[a] - steps[b] })
	}
	return path
}

func (y layout) best() int { return stepsFrom(y.maze, y.start)[y.pigeon] }

func (y layout) reversed() layout { return layout{y.maze, y.pigeon, y.start} }

// nearerThanPigeon returns the fewest cells that breadth-first search looks at.
func (y layout) nearerThanPigeon() (count int) {
	steps := stepsFrom(y.maze, y.start)
	for _, n := range steps {
		if n < steps[y.pigeon] {
			count++
		}
	}
	return count
}

// mostLooks returns the most cells that A* looks at, from either end and however it
// breaks ties: those whose estimate is no more than the best, and their neighbours.
// Searching again at each step adds none, since no estimate falls on the way.
func (y layout) mostLooks() int {
	looked := map[maps.Point]bool{}
	for _, y := range []layout{y, y.reversed()} {
		steps := stepsFrom(y.maze, y.start)
		for cell, n := range steps {
			if n+cell.Distance(y.pigeon) <= steps[y.pigeon] {
				for _, seen := range append(around(y.maze, cell), cell) {
					looked[seen] = true
				}
			}
		}
	}
	return len(looked)
}

// wallLeadsThere reports whether either hand on the wall, from any first heading, finds the pigeon.
func (y layout) wallLeadsThere() bool {
	ways := maps.Directions()
	for _, turns := range [][]int{{1, 0, 3, 2}, {3, 0, 1, 2}} {
		for facing := range ways {
			at := y.start
			for range len(ways) * y.maze.Floor() {
				turn := slices.IndexFunc(turns, func(turn int) bool { return y.maze.Open(at.Next(ways[(facing+turn)%4])) })
				facing = (facing + turns[turn]) % 4
				at = at.Next(ways[facing])
				if at == y.pigeon {
					return true
				}
			}
		}
	}
	return false
}
