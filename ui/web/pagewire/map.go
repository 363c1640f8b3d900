package pagewire

import (
	"errors"
	"fmt"
	"strings"

	"maze/maps"
)

// A Direction is 0 for none, and then up, right, down and left.
type Direction = maps.Direction

// A Cell is y*width + x.
type Cell int

// NoCell is where a page's runner is when it has none.
const NoCell Cell = -1

// CellOf returns the number of a cell of m.
func CellOf(m *maps.Map, p maps.Point) Cell { return Cell(p.Y*m.Width() + p.X) }

// Point returns the cell of m that c names.
func (c Cell) Point(m *maps.Map) maps.Point {
	return maps.Point{X: int(c) % m.Width(), Y: int(c) / m.Width()}
}

// A Runner is its Cell times five, plus the Direction of its heading.
type Runner int

const directions = 5

// RunnerOf returns a runner in a cell.
func RunnerOf(c Cell, heading Direction) Runner { return Runner(c)*directions + Runner(heading) }

// Cell returns where the runner is.
func (r Runner) Cell() Cell { return Cell(r / directions) }

// A Map is a maze. Cell c is floor if bit c%8 of Floor[c/8] is set.
type Map struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Floor  []byte `json:"floor"` // in base64
}

// MapOf packs a maze, with any more cells as floor.
func MapOf(m *maps.Map, more ...maps.Point) Map {
	floor := make([]byte, (m.Width()*m.Height()+7)/8)
	open := func(c Cell) { floor[c/8] |= 1 << (c % 8) }
	for i := range m.Floor() {
		open(CellOf(m, m.Cell(i)))
	}
	for _, p := range more {
		open(CellOf(m, p))
	}
	return Map{Width: m.Width(), Height: m.Height(), Floor: floor}
}

// Unpack returns the maze, by the rules of maps.Read.
func (m Map) Unpack() (*maps.Map, error) {
	if m.Width < 1 || m.Height < 1 || m.Width > maps.MaxSide || m.Height > maps.MaxSide {
		return nil, fmt.Errorf("a map is 1 to %d cells each way, not %dx%d", maps.MaxSide, m.Width, m.Height)
	}
	if len(m.Floor) != (m.Width*m.Height+7)/8 {
		return nil, errors.New("the map's cells do not match its size")
	}
	var drawing strings.Builder
	for c := range m.Width * m.Height {
		drawing.WriteByte("#."[m.Floor[c/8]>>(c%8)&1])
		if c%m.Width == m.Width-1 {
			drawing.WriteByte('\n')
		}
	}
	read, _, err := maps.Read(strings.NewReader(drawing.String()), maps.Options{})
	return read, err
}

// A Check is the answer of the route that reads a drawing.
type Check struct {
	Map      *Map     `json:"map,omitzero"`   // as it would be played
	Drawn    *Map     `json:"drawn,omitzero"` // with the floor that nobody could reach, if there is any
	Warnings []string `json:"warnings,omitzero"`
	Error    string   `json:"error,omitzero"` // why it does not load
}

// A Builtin is a map that comes with the program.
type Builtin struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Map         Map    `json:"map"`
}
