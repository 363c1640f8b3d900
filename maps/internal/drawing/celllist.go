package drawing

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/delimited"
	"maze/maps/diagnostic"
	"maze/maps/internal/grid"
)

// A cellList is a table with a row for each room, which says where it is and which of
// its sides are open. The Python package pyamaze saves mazes so.
type cellList struct {
	separator rune
	width     int    // of the header
	sides     [4]int // the columns, in the order of sideSteps
	// The columns that place a room. Either cell holds "(row, column)", or it is -1.
	cell, row, column int
}

// maxRooms is how many the largest map has.
const maxRooms = (grid.MaxSide / 2) * (grid.MaxSide / 2)

// Sides go round, so the opposite of one is two further on.
var (
	sideSteps    = [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	sideHeadings = [4][]string{{"N", "NORTH", "UP", "TOP"}, {"E", "EAST", "RIGHT"}, {"S", "SOUTH", "DOWN", "BOTTOM"}, {"W", "WEST", "LEFT"}}
	sideValues   = map[string]bool{"1": true, "TRUE": true, "YES": true, "0": false, "FALSE": false, "NO": false}
)

// findCellList returns the list's layout, and the rows below its header.
func findCellList(rows []row) (list cellList, body []row, ok bool) {
	const longest = 400 // symbols in a header
	for y, r := range rows[:min(len(rows), 2*maxHeading)] {
		for _, separator := range delimited.Separators {
			if len(r.cells) > longest {
				break
			}
			if list, ok = cellListUnder(r.values(separator)); ok {
				list.separator = separator
				return list, rows[y+1:], true
			}
		}
	}
	return cellList{}, nil, false
}

func cellListUnder(headings []string) (cellList, bool) {
	find := func(names ...string) int {
		return slices.IndexFunc(headings, func(heading string) bool { return slices.Contains(names, heading) })
	}
	list := cellList{width: len(headings), cell: find("CELL", "ROOM"), row: find("ROW", "Y"), column: find("COL", "COLUMN", "X")}
	for side, names := range sideHeadings {
		list.sides[side] = find(names...)
	}
	if list.row >= 0 && list.column >= 0 {
		list.cell = -1
	} else if list.cell < 0 {
		return list, false
	}
	return list, !slices.Contains(list.sides[:], -1)
}

// A room is one row of a cellList.
type room struct {
	line  int
	at    image.Point
	sides [4]bool // true for a 1
}

var place = regexp.MustCompile(`^\(? *(\d{1,6}) *[,; ] *(\d{1,6}) *\)?$`)

// room returns a room with no line for a row that holds none, such as a footer.
func (l cellList) room(r row) (room, error) {
	values := r.values(l.separator)
	if x := l.cell; x >= 0 && x+1 < len(values) && strings.HasPrefix(values[x], "(") && strings.HasSuffix(values[x+1], ")") {
		values = slices.Replace(values, x, x+2, values[x]+","+values[x+1]) // it had no quotes
	}
	values = append(values, make([]string, max(0, l.width-len(values)))...)
	var where string
	if l.cell < 0 {
		where = plainNumber(values[l.row]) + "," + plainNumber(values[l.column])
	} else {
		where = values[l.cell]
	}
	found, known := room{line: r.line}, 0
	for side, x := range l.sides {
		if one, ok := sideValues[plainNumber(values[x])]; ok {
			found.sides[side] = one
			known++
		}
	}
	switch match := place.FindStringSubmatch(where); {
	case match == nil && known < len(l.sides):
		return room{}, nil
	case match == nil || known < len(l.sides):
		return room{}, errorAt(r.line, diagnostic.BadCell)
	default:
		found.at.Y, _ = strconv.Atoi(match[1])
		found.at.X, _ = strconv.Atoi(match[2])
		return found, nil
	}
}

// plainNumber writes 1,0 and 1E+00 as 1, and leaves any other value alone.
func plainNumber(value string) string {
	if n, ok := number([]rune(value)); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return value
}

func (l cellList) read(rows []row, invert bool) (Result, error) {
	var rooms []room
	var bounds image.Rectangle
	for _, r := range rows {
		found, err := l.room(r)
		if err != nil {
			return Result{}, err
		}
		if found.line > 0 {
			rooms, bounds = append(rooms, found), bounds.Union(image.Rectangle{found.at, found.at.Add(image.Pt(1, 1))})
		}
	}
	if len(rooms) == 0 {
		return Result{}, errorAt(0, diagnostic.Empty)
	}
	g, err := newGrid(rooms[0].line, 2*bounds.Dx()+1, 2*bounds.Dy()+1)
	if err != nil {
		return Result{}, err
	}
	if err := openRooms(g, rooms, bounds); err != nil {
		return Result{}, err
	}
	for i := range g.Open {
		g.Open[i] = g.Open[i] != invert
	}
	return Result{Grid: g, Format: formatCells}, nil
}

// openRooms opens each room and its open sides. Neighbours must agree on the side between them.
func openRooms(g grid.Grid, rooms []room, bounds image.Rectangle) error {
	open := meansOpen(rooms, bounds)
	listed := make(map[image.Point]room, len(rooms))
	for _, r := range rooms {
		if twin, ok := listed[r.at]; ok && twin.sides != r.sides {
			return &diagnostic.Message{Kind: diagnostic.CellsDisagree, Line: twin.line, NextLine: r.line}
		}
		listed[r.at] = r
	}
	for _, r := range rooms {
		centre := r.at.Sub(bounds.Min).Mul(2).Add(image.Pt(1, 1))
		g.Open[centre.Y*g.Width+centre.X] = true
		for side, step := range sideSteps {
			switch next, ok := listed[r.at.Add(step)]; {
			case ok && next.sides[(side+2)%4] != r.sides[side]:
				return &diagnostic.Message{Kind: diagnostic.CellsDisagree, Line: r.line, NextLine: next.line}
			case !ok && r.sides[side] == open && r.at.Add(step).In(bounds):
				return errorAt(r.line, diagnostic.MissingCell)
			}
			g.Open[(centre.Y+step.Y)*g.Width+centre.X+step.X] = r.sides[side] == open
		}
	}
	return nil
}

// meansOpen returns the value of an open side: the one that the outer wall mostly lacks.
func meansOpen(rooms []room, bounds image.Rectangle) bool {
	outer, ones := 0, 0
	for _, r := range rooms {
		for side, step := range sideSteps {
			if r.at.Add(step).In(bounds) {
				continue
			}
			if outer++; r.sides[side] {
				ones++
			}
		}
	}
	return 2*ones <= outer
}
