package draw

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"maze/ui/terminal/canvas"
)

const dialogWidth = 52

// A Note tells or asks something, and with a Field takes a line of text.
type Note struct {
	Title   string
	Problem string // what went wrong, shown first
	Text    string
	Field   *Field
	Keys    []Hint
}

// A Field is a line that is being typed.
type Field struct {
	Text   string
	Secret bool // it may be on a projector
	Fresh  bool // it is a suggestion, which typing replaces
}

// Draw draws n over the middle of a.
func (n Note) Draw(a canvas.Area) {
	width := cardWidth(a, max(dialogWidth, hints(a, a.Width, n.Keys...).Width()))
	lines := paragraph(n.Problem, width, warning)
	if n.Problem != "" && n.Text != "" {
		lines = append(lines, nil)
	}
	for text := range strings.Lines(n.Text) {
		lines = append(lines, paragraph(text, width, plain)...)
	}
	foot := []canvas.Line{nil, hints(a, width, n.Keys...)}
	if n.Field != nil {
		foot = slices.Insert(foot, 0, nil, n.Field.line(width))
	}
	lines = append(firstLines(lines, a.Height-3-len(foot)), foot...)
	fade(a)
	inside := card(a, n.Title, width, len(lines)+1)
	for i, line := range lines {
		inside.Write(0, 1+i, line...)
	}
}

func (f Field) line(width int) canvas.Line {
	text, style := f.Text, strong
	if f.Secret {
		text = strings.Repeat("•", uniseg.GraphemeClusterCount(text))
	}
	if f.Fresh {
		style = chosen
	}
	return canvas.Line{keyCap.Text("› "), style.Text(canvas.Tail(text, width-3)), canvas.Ink.Filled().Text(" ")}
}

// A Menu is a list of rows, one of them chosen.
type Menu struct {
	Title   string
	Rows    []Row
	Chosen  int
	Search  *Field // narrows the rows; nil for none
	Problem string // shown instead of the chosen row's About
	Keys    []Hint
}

// A Row is one line of a Menu.
type Row struct {
	Label, Value string
	Adjustable   bool   // left and right change the value
	About        string // three lines at most
	Off          bool   // it cannot be used now, and About says why
}

// Draw draws m at the right of a, so that some of the maze stays in sight.
func (m Menu) Draw(a canvas.Area) {
	const around = 5 // rows that are not choices
	width := cardWidth(a, m.width(a))
	if a.Height > stageHeight {
		fade(a.Part(0, a.Height-1, a.Width, 1)) // those keys are not the menu's
		a = a.Part(0, 1, a.Width, a.Height-3)   // between the header and the status line
	}
	a = a.Middle(max(80, a.Width*2/3), a.Height)
	a = a.Part(a.Width-width-7, 0, a.Width, a.Height)
	room := min(max(len(m.Rows), stageHeight-around-2), a.Height-around-2)
	inside := card(a, m.Title, width, room+around)
	first := window(m.Chosen, len(m.Rows), room)
	for i, row := range m.Rows[first:min(first+room, len(m.Rows))] {
		row.draw(inside.Part(0, 1+i, inside.Width, 1), first+i == m.Chosen)
	}
	if m.Search != nil {
		x := inside.Write(0, 0, faint.Text(a.T("Find:")+" "))
		inside.Write(x, 0, m.Search.line(width - x - 2)[1:]...)
	}
	if first > 0 {
		inside.Right(0, faint.Text("↑"))
	}
	about := paragraph(m.Problem, width, warning)
	if m.Problem == "" && len(m.Rows) > 0 {
		about = paragraph(m.Rows[m.Chosen].About, width, faint)
	}
	top := room + 2
	if len(about) > 2 {
		top-- // in place of the gap
	} else if first+room < len(m.Rows) {
		inside.Right(room+1, faint.Text("↓"))
	}
	for i, line := range firstLines(about, 3) {
		inside.Write(0, top+i, line...)
	}
	inside.Write(0, room+4, hints(a, width, m.Keys...)...)
}

// width returns what the keys need, and the rows unless they are people's names.
func (m Menu) width(a canvas.Area) int {
	const least, most, marks = 38, 56, 7
	width := max(least, hints(a, a.Width, m.Keys...).Width())
	for _, row := range m.Rows {
		if m.Search == nil {
			width = max(width, canvas.Width(row.Label)+min(canvas.Width(row.Value), least/2)+marks)
		}
	}
	return min(width, most)
}

func (r Row) draw(a canvas.Area, isChosen bool) {
	label, value, mark, left, right := plain, canvas.Accent.Plain(), "  ", "  ", "  "
	if r.Off {
		label, value = faint, faint
	}
	if isChosen {
		if label, mark = chosen, "› "; r.Off {
			label = canvas.Faint.Filled()
		}
		value = label
		a.Fill(" ", label)
		if r.Adjustable && !r.Off {
			left, right = "‹ ", " ›"
		}
	}
	end := a.Right(0, value.Text(left+canvas.Cut(r.Value, a.Width/2)+right))
	a.Write(0, 0, label.Text(mark+canvas.Cut(r.Label, end-2)))
}
