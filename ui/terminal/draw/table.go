package draw

import (
	"slices"

	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

const columnGap = 2

// A table is rows that run down one column and on into the next.
type table []tableRow

// A tableRow is a heading, a team or a person. The zero value is a gap.
type tableRow struct {
	draw   func(canvas.Area)
	person bool
	own    bool // it is shown however little room there is
}

func heading(left, right string) tableRow {
	return tableRow{draw: func(a canvas.Area) {
		a.Write(0, 0, faint.Text(canvas.Cut(left, a.Right(0, faint.Text(right))-1)))
	}}
}

// columnsIn returns how many columns fit width.
func columnsIn(width int) int { return max(1, (width+columnGap)/(scoresWidth+columnGap)) }

// widthOf returns what so many columns take.
func widthOf(columns, each int) int { return columns*(each+columnGap) - columnGap }

// columns returns how many columns of that height hold all of t.
func (t table) columns(height int) int { return max(1, divideUp(len(t), max(1, height))) }

func divideUp(n, by int) int { return (n + by - 1) / by }

func (t table) fits(a canvas.Area) bool { return len(t) <= columnsIn(a.Width)*a.Height }

// draw draws as much of t as fits, and returns the height that it took.
func (t table) draw(a canvas.Area) int {
	if a.Height == 0 || a.Width == 0 {
		return 0
	}
	columns := min(columnsIn(a.Width), t.columns(a.Height))
	t = t.cut(a.Language(), columns*a.Height)
	height, width := divideUp(len(t), columns), min(widestScores, (a.Width+columnGap)/columns-columnGap)
	for i, row := range t {
		if row.draw != nil {
			row.draw(a.Part(i/height*(width+columnGap), i%height, width, 1))
		}
	}
	return height
}

// cut shortens t to room rows, of which the last counts the people left out.
func (t table) cut(l words.Language, room int) table {
	if len(t) <= room {
		return t
	}
	shown := slices.Clone(t[:room-1])
	if i := slices.IndexFunc(t, func(r tableRow) bool { return r.own }); i >= len(shown) && len(shown) > 0 {
		shown[len(shown)-1] = t[i]
	}
	return append(shown, heading("", l.T("and %d more", t.people()-shown.people())))
}

func (t table) people() (n int) {
	for _, row := range t {
		if row.person {
			n++
		}
	}
	return n
}
