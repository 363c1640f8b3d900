package draw

import (
	"strings"

	"maze/ui/terminal/canvas"
)

const fontHeight = 5

// font holds each large character as its rows of pixels.
var font = func() map[rune][]string {
	rows := map[rune]string{
		'0': "###,# #,# #,# #,###", '1': " # ,## , # , # ,###", '2': "###,  #,###,#  ,###",
		'3': "###,  #,###,  #,###", '4': "# #,# #,###,  #,  #", '5': "###,#  ,###,  #,###",
		'6': "###,#  ,###,# #,###", '7': "###,  #,  #,  #,  #", '8': "###,# #,###,# #,###",
		'9': "###,# #,###,  #,###", '.': " , , , ,#", ':': " ,#, ,#, ",
		'M': "#   #,## ##,# # #,#   #,#   #", 'A': " ## ,#  #,####,#  #,#  #",
		'Z': "####,   #, ## ,#   ,####", 'E': "####,#   ,### ,#   ,####",
	}
	font := map[rune][]string{}
	for r, pixels := range rows {
		font[r] = strings.Split(pixels, ",")
	}
	return font
}()

// A banner is text in large characters. A pixel is size columns wide and size
// half rows high, which is about square.
type banner struct {
	pixels [fontHeight]string
	size   int
	rows   int // half rows to a pixel
}

// largest returns text at the largest size that fits a rectangle of a, and
// whether any does.
func largest(a canvas.Area, text string, width, height int) (banner, bool) {
	var b banner
	for i, r := range text {
		for y, row := range font[r] {
			if i > 0 {
				b.pixels[y] += " "
			}
			b.pixels[y] += row
		}
	}
	for b.size = 4; b.size > 0; b.size-- {
		if b.rows = b.size; a.ASCII() {
			b.rows += b.size % 2
		}
		if b.width() <= width && b.height() <= height {
			return b, true
		}
	}
	return banner{}, false
}

func (b banner) width() int  { return len(b.pixels[0]) * b.size }
func (b banner) height() int { return (fontHeight*b.rows + 1) / 2 }

// draw centres b on the rows from top.
func (b banner) draw(a canvas.Area, top int, hue canvas.Hue) {
	lit := func(x, half int) bool { return half/b.rows < fontHeight && b.pixels[half/b.rows][x/b.size] == '#' }
	left := (a.Width - b.width()) / 2
	for y := range b.height() {
		for x := range b.width() {
			if block := halves(lit(x, 2*y), lit(x, 2*y+1)); block != " " {
				a.Put(left+x, top+y, block, hue.Plain())
			}
		}
	}
}

// halves returns the character that fills the upper and the lower half of a cell.
func halves(upper, lower bool) string {
	switch {
	case upper && lower:
		return "█"
	case upper:
		return "▀"
	case lower:
		return "▄"
	}
	return " "
}
