package canvas

import (
	"maze/internal/message"
	"maze/ui/words"
)

// An Area is a rectangle of a canvas, with its own origin. Whatever is drawn
// outside it is dropped.
type Area struct {
	canvas        *Canvas
	left, top     int
	Width, Height int
}

// ASCII reports whether the canvas will be shown without block characters.
func (a Area) ASCII() bool { return a.canvas.ASCII }

// Monochrome reports whether the canvas will be shown without colour.
func (a Area) Monochrome() bool { return a.canvas.Monochrome }

// Language returns the reader's language.
func (a Area) Language() words.Language { return a.canvas.Language }

// T is short for Language().T.
func (a Area) T(text message.Text, args ...any) string { return a.canvas.Language.T(text, args...) }

// Part returns the part of a that lies within the given rectangle.
func (a Area) Part(x, y, width, height int) Area {
	right, bottom := min(x+width, a.Width), min(y+height, a.Height)
	x, y = max(x, 0), max(y, 0)
	return Area{a.canvas, a.left + x, a.top + y, max(right-x, 0), max(bottom-y, 0)}
}

// Middle returns a rectangle of the given size in the middle of a.
func (a Area) Middle(width, height int) Area {
	return a.Part((a.Width-width)/2, (a.Height-height)/2, width, height)
}

// Holds reports whether a has a cell at x, y.
func (a Area) Holds(x, y int) bool { return x >= 0 && y >= 0 && x < a.Width && y < a.Height }

// At returns the cell at x, y, which is blank outside a.
func (a Area) At(x, y int) Cell {
	if !a.Holds(x, y) {
		return blank
	}
	return a.canvas.Row(a.top + y)[a.left+x]
}

// Put sets one cell to a character that is one column wide.
func (a Area) Put(x, y int, char string, style Style) {
	if a.Holds(x, y) {
		a.canvas.set(a.left+x, a.top+y, Cell{char, style})
	}
}

// Fill sets every cell to a character that is one column wide.
func (a Area) Fill(char string, style Style) {
	for y := range a.Height {
		for x := range a.Width {
			a.canvas.set(a.left+x, a.top+y, Cell{char, style})
		}
	}
}

// Restyle changes the style of every cell, and leaves its text.
func (a Area) Restyle(change func(Style) Style) {
	for y := range a.Height {
		row := a.canvas.Row(a.top + y)
		for x := a.left; x < a.left+a.Width; x++ {
			row[x].Style = change(row[x].Style)
		}
	}
}

// Write draws spans from x, y on, and returns the column after them.
func (a Area) Write(x, y int, spans ...Span) int {
	for _, span := range spans {
		for char, width := range characters(span.Text) {
			if a.Holds(x, y) && a.Holds(x+width-1, y) {
				a.putWide(x, y, width, Cell{char, span.Style})
			} else if char != " " {
				a.canvas.Clipped++
			}
			x += width
		}
	}
	return x
}

func (a Area) putWide(x, y, width int, cell Cell) {
	for i := range width {
		a.canvas.set(a.left+x+i, a.top+y, cell)
	}
	for i := 1; i < width; i++ {
		a.canvas.Row(a.top + y)[a.left+x+i].Text = ""
	}
}

// Centre draws spans in the middle of row y.
func (a Area) Centre(y int, spans ...Span) {
	a.Write(max(0, (a.Width-Line(spans).Width())/2), y, spans...)
}

// Right draws spans at the end of row y, and returns the column where they start.
func (a Area) Right(y int, spans ...Span) int {
	x := a.Width - Line(spans).Width()
	a.Write(x, y, spans...)
	return x
}

// Frame blanks a, draws a border just inside its edge, and returns what lies within.
func (a Area) Frame(style Style) Area {
	right, bottom := a.Width-1, a.Height-1
	a.Fill("│", style)
	a.Part(0, 0, a.Width, 1).Fill("─", style)
	a.Part(0, bottom, a.Width, 1).Fill("─", style)
	a.Put(0, 0, "╭", style)
	a.Put(right, 0, "╮", style)
	a.Put(0, bottom, "╰", style)
	a.Put(right, bottom, "╯", style)
	inside := a.Part(1, 1, right-1, bottom-1)
	inside.Fill(" ", Style{})
	return inside
}
