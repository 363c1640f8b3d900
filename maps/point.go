package maps

// A Point names a cell, counted from the top left.
type Point struct{ X, Y int }

// A Direction is one of the four ways out of a cell, or None.
type Direction uint8

// The directions, clockwise.
const (
	None Direction = iota
	Up
	Right
	Down
	Left
)

// Directions returns the four ways out of a cell.
func Directions() [4]Direction { return [4]Direction{Up, Right, Down, Left} }

// Opposite returns the way back.
func (d Direction) Opposite() Direction {
	if d == None {
		return None
	}
	return (d+1)%4 + 1
}

// Next returns the neighbour of p in direction d, be it wall or floor.
func (p Point) Next(d Direction) Point {
	switch d {
	case Up:
		p.Y--
	case Right:
		p.X++
	case Down:
		p.Y++
	case Left:
		p.X--
	case None:
	}
	return p
}

// Distance returns the steps from p to q if there were no walls.
func (p Point) Distance(q Point) int {
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}
