package draw

import (
	"image"
	"slices"

	"maze/maps"
	"maze/session/view"
	"maze/ui/terminal/canvas"
)

const (
	nameTagWidth = 10
	// roomPerName is the characters of maze that each runner needs for all to be
	// named. In a thicker crowd only leaders are, one for each roomPerLeader:
	// more would hide the maze, and cost more output than the runners do.
	roomPerName   = 150
	roomPerLeader = 350
)

// A tagger writes beside pieces, without covering a piece or another tag.
type tagger struct {
	board board
	taken []image.Rectangle
}

// tags labels the scorer of a catch, the player while everyone stands still, and
// on the projector the runners, leaders first.
func (b board) tags(pieces []piece) {
	t := tagger{board: b}
	for _, p := range pieces {
		room := t.bounds(p.at)
		room.Max.X = max(room.Max.X, room.Min.X+(room.Dx()+1)/2+canvas.Width(p.suffix))
		t.taken = append(t.taken, room)
	}
	if phase := b.view.Phase; b.self != nil && (phase == view.Countdown || phase == view.Paused) {
		t.tag(b.self.At, you.Text(" "+b.T("[legend] you")+" "))
	}
	for _, f := range b.view.Flashes {
		if b.self != nil && f.By == b.view.Self {
			t.tag(f.At, canvas.Self.Bold().Text("+1"))
		} else if f.By != 0 {
			t.tag(f.At, warning.Text("+1"))
		}
	}
	if b.self == nil {
		t.names()
	}
}

func (t *tagger) names() {
	room := t.board.Width * t.board.Height / roomPerName
	if len(t.board.view.Players) > room {
		room = t.board.Width * t.board.Height / roomPerLeader
	}
	for _, p := range t.board.view.Players[:min(room, len(t.board.view.Players))] {
		t.tag(p.At, runnerStyle(t.board.view, p).Text(canvas.Cut(p.Name, nameTagWidth)))
	}
}

func (t *tagger) bounds(p maps.Point) image.Rectangle {
	x, y := t.board.place(p)
	return image.Rect(x, y, x+t.board.scale.x.chars, y+t.board.scale.y.chars)
}

// tag writes above p, or else below or beside it, or else not at all.
func (t *tagger) tag(p maps.Point, text canvas.Span) {
	piece, width := t.bounds(p), canvas.Width(text.Text)
	if !t.board.Holds(piece.Min.X, piece.Min.Y) {
		return
	}
	x := max(0, min(piece.Min.X+(piece.Dx()-width)/2, t.board.Width-width))
	_ = t.try(x, piece.Min.Y-1, text) || t.try(x, piece.Max.Y, text) ||
		t.try(piece.Max.X, piece.Min.Y, text) || t.try(piece.Min.X-width, piece.Min.Y, text)
}

func (t *tagger) try(x, y int, text canvas.Span) bool {
	room := image.Rect(x, y, x+canvas.Width(text.Text), y+1)
	if !room.In(image.Rect(0, 0, t.board.Width, t.board.Height)) || slices.ContainsFunc(t.taken, room.Overlaps) {
		return false
	}
	t.board.Write(x, y, text)
	t.taken = append(t.taken, image.Rect(x-1, y, room.Max.X+1, y+1))
	return true
}
