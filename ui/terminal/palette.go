package terminal

import (
	"github.com/gdamore/tcell/v2"

	"maze/ui/terminal/canvas"
)

// A palette is what a terminal can show.
type palette struct {
	colours int
	ascii   bool
}

// A shade is one hue in xterm's palette. With 256 colours, text is a mid tone,
// which reads on black and on white, and a fill is bright, under black text.
// The choice among 8 colours is made here because tcell's own can land on red.
type shade struct{ text, fill, basic int }

const (
	own       = -1 // the terminal's own text colour
	black     = 0
	trueBlack = 16 // which no theme changes
)

var shades = [canvas.Hues]shade{
	canvas.Ink:    {own, own, own},
	canvas.Faint:  {244, 250, own},
	canvas.Wall:   {61, 61, 4},
	canvas.Accent: {32, 117, 6},
	canvas.Self:   {34, 47, 2},
	canvas.Pigeon: {172, 220, 3},
	canvas.Gold:   {172, 220, 3},
	canvas.Stale:  {1, 1, 1},
	canvas.Paper:  {231, 231, 7},
	// The runners' hues follow.
	{31, 80, 6}, {170, 213, 5}, {137, 216, 3}, {64, 149, 2},
	{99, 147, own}, {33, 75, 6}, {132, 218, 5}, {101, 187, 3},
}

// asciiFor stands in for every character that the game itself draws with.
var asciiFor = map[string]string{
	"█": "#", "▒": "+", "░": ".",
	"─": "-", "│": "|", "╭": "+", "╮": "+", "╰": "+", "╯": "+",
	"←": "<", "→": ">", "↑": "^", "↓": "v", "‹": "<", "›": ">",
	"·": "-", "•": "o", "…": "~", "⌂": "=", "°": "'", "✓": "+", "✗": "x",
}

func (p palette) render(cell canvas.Cell) (string, tcell.Style) {
	text, style := cell.Text, p.style(cell.Style)
	if text == "█" && p.colours >= 8 {
		// A background closes the seams between blocks, and makes "#" solid.
		colour, _, _ := style.Decompose()
		style = style.Background(colour)
	}
	if plain, ok := asciiFor[text]; ok && p.ascii {
		return plain, style
	}
	if text == "█" && cell.Style.Hue == canvas.Wall && p.colours < 8 {
		return "▒", style // or the player, in reverse video, would pass for a wall
	}
	return text, style
}

func (p palette) style(s canvas.Style) tcell.Style {
	style := tcell.StyleDefault.Bold(s.Bold).Underline(s.Underline)
	text, fill, onFill := shades[s.Hue].text, shades[s.Hue].fill, trueBlack
	switch {
	case p.colours < 8:
		// Pigeons go without a fill, so that the player's is the only one in the maze.
		return style.Reverse(s.Filled && s.Hue != canvas.Pigeon)
	case p.colours < 256:
		text, fill, onFill = shades[s.Hue].basic, shades[s.Hue].basic, black
	}
	switch {
	case text == own:
		return style.Reverse(s.Filled)
	case s.Filled && s.Hue == canvas.Stale:
		return style.Foreground(tcell.PaletteColor(text)).Reverse(true)
	case s.Filled:
		return style.Foreground(tcell.PaletteColor(onFill)).Background(tcell.PaletteColor(fill))
	}
	return style.Foreground(tcell.PaletteColor(text))
}
