package draw

import (
	"fmt"
	"strconv"
	"time"

	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
)

// networkColumn is the width of one seat's row. Two fit 80 columns, so 24 rows hold 32 seats.
const networkColumn = 37

// A Network is the referee's view of every seat's link.
type Network struct {
	Seats       []view.Connection
	Chosen      int
	Unreachable bool
	Message     string // shown in place of the diagnosis
}

// Draw draws n over the whole of a, and returns how many seats a column holds.
func (n Network) Draw(a canvas.Area) (rows int) {
	const foot = 5 // two rows for the chosen seat, two for the diagnosis, and the keys
	inside := fullCard(a, a.T("Network"))
	rows = max(1, inside.Height-foot-1)
	columns := max(1, min((inside.Width+2)/(networkColumn+2), (len(n.Seats)+rows-1)/rows))
	width := min(2*networkColumn, (inside.Width+2)/columns-2)
	first := n.Chosen - n.Chosen%(rows*columns)
	shown := n.Seats[first:min(first+rows*columns, len(n.Seats))]
	for i, seat := range shown {
		column := inside.Part(i/rows*(width+2), 0, width, rows+1)
		networkRow(column, 0, faint, "  ", a.T("Name"), a.T("[5 columns] Delay"), a.T("[4 columns] Loss"), a.T("[6 columns] Stalls"), "")
		connection(column, 1+i%rows, seat, first+i == n.Chosen)
	}
	if len(n.Seats) > 0 {
		twoLines(inside, rows+1, phrase.Connection(a.Language(), n.Seats[n.Chosen]), plain)
	}
	if n.Message != "" {
		twoLines(inside, rows+3, n.Message, warning)
	} else {
		twoLines(inside, rows+3, phrase.Network(a.Language(), n.Seats, n.Unreachable), strong)
	}
	end := inside.Width
	if len(shown) < len(n.Seats) {
		end = inside.Right(inside.Height-1, faint.Text(" "+a.T("%d of %d", n.Chosen+1, len(n.Seats))))
	}
	inside.Write(0, inside.Height-1, hints(a, end, Hint{"Enter", "make host"}, Hint{a.T("[key] arrows"), "choose"}, Hint{"Esc", "close"})...)
	return rows
}

func twoLines(a canvas.Area, top int, text string, style canvas.Style) {
	for i, line := range firstLines(paragraph(text, a.Width, style), 2) {
		a.Write(0, top+i, line...)
	}
}

func connection(a canvas.Area, y int, c view.Connection, isChosen bool) {
	style, mark := plain, "  "
	if isChosen {
		style, mark = chosen, "› "
	} else if c.Trouble != view.NoTrouble {
		style = warning
	}
	if c.Host {
		networkRow(a, y, style, mark, c.Name, a.T("[6 columns] host"), "", "", phrase.Trouble(a.Language(), c.Trouble))
		return
	}
	delay := fmt.Sprintf("%dms", min(c.RoundTrip.Round(time.Millisecond).Milliseconds(), 999))
	networkRow(a, y, style, mark, c.Name, delay, fmt.Sprintf("%.0f%%", c.Loss*100), strconv.Itoa(c.Stalls), phrase.Trouble(a.Language(), c.Trouble))
}

func networkRow(a canvas.Area, y int, style canvas.Style, mark, name, delay, loss, stalls, trouble string) {
	figures := canvas.PadLeft(delay, 6) + canvas.PadLeft(loss, 5) + canvas.PadLeft(stalls, 7) + " " + canvas.Pad(trouble, 7)
	a.Write(0, y, style.Text(mark+canvas.Pad(name, a.Width-2-canvas.Width(figures))+figures))
}
