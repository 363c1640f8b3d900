// Package draw turns what there is to see into cells. It is pure: it reads no
// clock, no key and no socket, and keeps nothing between frames but a Camera
// that the caller holds.
package draw

import (
	"strings"

	"maze/internal/message"
	"maze/ui/terminal/canvas"
)

// The smallest window that a game can be played in.
const (
	minWidth  = 40
	minHeight = 12
)

var (
	plain   = canvas.Ink.Plain()
	strong  = canvas.Ink.Bold()
	faint   = canvas.Faint.Plain()
	keyCap  = canvas.Accent.Bold()
	chosen  = canvas.Accent.Filled()
	warning = canvas.Gold.Bold()
	border  = canvas.Wall.Plain()
	you     = canvas.Style{Hue: canvas.Self, Filled: true, Bold: true}
	pigeon  = canvas.Style{Hue: canvas.Pigeon, Filled: true, Bold: true}
	stale   = canvas.Stale.Bold()
)

// Fits reports whether a is large enough for anything but TooSmall.
func Fits(a canvas.Area) bool { return a.Width >= minWidth && a.Height >= minHeight }

// TooSmall asks for a larger window, in as many words as there is room for.
func TooSmall(a canvas.Area) {
	lines := canvas.Wrap(a.T("Window too small"), a.Width)
	lines = append(lines, canvas.Wrap(a.T("%dx%d, needs %dx%d", a.Width, a.Height, minWidth, minHeight), a.Width)...)
	for i, line := range lines {
		a.Centre(max(0, (a.Height-len(lines))/2)+i, strong.Text(line))
	}
}

// A Hint names a key and what it does.
type Hint struct {
	Key  string
	Does message.Text
}

// hints lays out as many hints as fit width. The last is the way out, so it is
// those before it that go first.
func hints(a canvas.Area, width int, all ...Hint) canvas.Line {
	var line canvas.Line
	for i, hint := range all {
		if i > 0 {
			line = append(line, plain.Text("  "))
		}
		line = append(line, keyCap.Text(hint.Key), plain.Text(" "+a.T(hint.Does)))
	}
	if n := len(all); n > 1 && line.Width() > width {
		return hints(a, width, append(all[:n-2:n-2], all[n-1])...)
	}
	return line
}

// card draws a framed box with a title in the middle of a, and returns the room
// inside it, which is of the given size where a allows.
func card(a canvas.Area, title string, width, height int) canvas.Area {
	halo := a.Middle(width+8, height+2) // keeps the maze's walls off the frame
	halo.Fill(" ", plain)
	box := halo.Middle(width+6, height+2)
	inside := box.Frame(border)
	if title != "" {
		box.Write(2, 0, strong.Text(" "+canvas.Cut(title, box.Width-6)+" "))
	}
	return inside.Part(2, 0, inside.Width-4, inside.Height)
}

// fullCard draws a framed box with a title over the whole of a, and returns the room inside it.
func fullCard(a canvas.Area, title string) canvas.Area {
	inside := a.Frame(border)
	a.Write(2, 0, strong.Text(" "+canvas.Cut(title, a.Width-6)+" "))
	return inside.Part(1, 0, inside.Width-2, inside.Height)
}

// fade greys the text that is about to be behind a dialog. What is stale stays red,
// and a QR code can still be scanned.
func fade(a canvas.Area) {
	a.Restyle(func(s canvas.Style) canvas.Style {
		if s.Hue == canvas.Wall || s.Hue == canvas.Stale || s.Hue == canvas.Paper {
			return s
		}
		return faint
	})
}

// cardWidth returns width, or the most that a card in a can hold.
func cardWidth(a canvas.Area, width int) int { return min(width, a.Width-6) }

// paragraph wraps text into lines of one style.
func paragraph(text string, width int, style canvas.Style) []canvas.Line {
	var lines []canvas.Line
	for _, line := range canvas.Wrap(text, width) {
		lines = append(lines, canvas.Line{style.Text(line)})
	}
	return lines
}

// statusLine writes text on the last row of a, and over the rows above where it must.
func statusLine(a canvas.Area, text canvas.Span) {
	lines := canvas.Wrap(text.Text, a.Width)
	lines = lines[:min(len(lines), a.Height/3)]
	for i, line := range lines {
		a.Write(0, a.Height-len(lines)+i, text.Style.Text(canvas.Pad(line, a.Width)))
	}
}

// window returns the first of count rows to show in room rows, so that the
// chosen one is among them.
func window(chosen, count, room int) int { return max(0, min(chosen-room/2, count-room)) }

// withKey returns a sentence in which the one %s is a key to press, or a word to type.
func withKey(a canvas.Area, style canvas.Style, text message.Text, key string) canvas.Line {
	before, after, _ := strings.Cut(a.T(text), "%s")
	return canvas.Line{style.Text(before), keyCap.Text(key), style.Text(after)}
}

// widest returns the columns that the longest of some lines takes.
func widest(lines ...canvas.Line) (width int) {
	for _, line := range lines {
		width = max(width, line.Width())
	}
	return width
}

// firstLines returns at most n lines. If there are more, the last ends in an ellipsis.
func firstLines(lines []canvas.Line, n int) []canvas.Line {
	if len(lines) <= n || n <= 0 {
		return lines[:max(0, min(n, len(lines)))]
	}
	if last := lines[n-1]; len(last) > 0 {
		end := &last[len(last)-1]
		end.Text = canvas.Cut(end.Text+" ", canvas.Width(end.Text))
	}
	return lines[:n]
}
