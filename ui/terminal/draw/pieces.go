package draw

import (
	"slices"

	"maze/maps"
	"maze/session/label"
	"maze/session/view"
	"maze/ui/terminal/canvas"
)

const loftGlyph = "⌂"

// A piece is a runner, a pigeon or a loft. Its glyph stands in its cell. Its suffix
// follows, past the edge of the cell if it must, where that hides no other piece.
type piece struct {
	at            maps.Point
	glyph, suffix string // one column for each character
	style         canvas.Style
}

// pieces returns what stands in the maze, from the back to the front, so that
// nothing hides the player.
func (b board) pieces() []piece {
	v := b.view
	all := make([]piece, 0, len(v.Lofts)+len(v.Players)+len(v.Pigeons))
	for _, loft := range v.Lofts {
		if b.self == nil || b.ownLoft(loft) || loft.Team != 0 { // a class's own lofts would only be clutter
			all = append(all, b.loft(loft))
		}
	}
	for _, birds := range []bool{false, true} {
		for _, p := range slices.Backward(v.Players) {
			if p.Seat != v.Self && hasPigeon(p) == birds {
				all = append(all, b.rival(p))
			}
		}
	}
	for _, at := range v.Pigeons {
		all = append(all, piece{at, "*", "", b.pigeonStyle()})
	}
	if b.self != nil {
		all = append(all, b.player())
	}
	return all
}

// player leaves out the team's letter where that would hide the next turning.
func (b board) player() piece {
	self := piece{b.self.At, "@", "", you}
	if hasPigeon(*b.self) {
		self.suffix = birdGlyph(*b.self)
	} else if b.scale.x.chars > 1 {
		self.suffix = label.TeamMark(b.self.Team)
	}
	return self
}

func hasPigeon(p view.Player) bool { return p.Carrying || p.Fleeing }

// birdGlyph stands for the pigeon that p carries or is, and differs while no touch counts.
func birdGlyph(p view.Player) string {
	if p.Safe {
		return "°"
	}
	return "*"
}

func (b board) pigeonStyle() canvas.Style {
	if b.view.Lag {
		return stale
	}
	return pigeon
}

func (b board) rival(p view.Player) piece {
	style, mark := runnerStyle(b.view, p), b.marks.of(p.Seat, p.Team)
	switch {
	case style == stale:
		return piece{p.At, "&", "?"[:min(1, b.scale.x.chars-1)], style}
	case p.Fleeing:
		return piece{p.At, birdGlyph(p), mark, pigeon}
	case p.Carrying:
		return piece{p.At, mark[:1], mark[1:] + birdGlyph(p), pigeon}
	case b.self != nil:
		style.Underline = p.Team != 0 && p.Team == b.self.Team
	default:
		style.Filled = b.scale.x.chars > 1 // to be seen from the back of the room
	}
	if b.scale.x.chars > len(mark) && mark[0] != '&' {
		return piece{p.At, "&", mark, style}
	}
	return piece{p.At, mark[:1], mark[1:], style}
}

func (b board) ownLoft(loft view.Loft) bool {
	return b.self != nil && (loft.Seat == b.self.Seat || loft.Team != 0 && loft.Team == b.self.Team)
}

func (b board) loft(loft view.Loft) piece {
	switch {
	case b.ownLoft(loft):
		return piece{loft.At, loftGlyph, label.TeamMark(loft.Team), canvas.Accent.Filled()}
	case loft.Team != 0:
		return piece{loft.At, loftGlyph, label.TeamMark(loft.Team), teamHue(loft.Team).Plain()}
	}
	return piece{loft.At, loftGlyph, b.marks[loft.Seat][:min(len(b.marks[loft.Seat]), b.scale.x.chars-1)], canvas.Runner(uint64(loft.Seat)).Plain()}
}

// drawPieces draws every suffix before any glyph, which therefore is never hidden by one.
func (b board) drawPieces(all []piece) {
	for _, p := range all {
		if x, y := b.place(p.at); b.Holds(x, y) {
			b.suffix(x+(b.scale.x.chars-1)/2+1, y+(b.scale.y.chars-1)/2, p)
		}
	}
	for _, p := range all {
		cell := b.cell(p.at)
		if p.style.Filled {
			cell.Fill(" ", p.style)
		} else if cell.Height > 1 && p.style != stale {
			cell.Fill("░", p.style.Hue.Plain())
		}
		cell.Write((cell.Width-1)/2, (cell.Height-1)/2, p.style.Text(p.glyph), p.style.Text(p.suffix))
	}
}

// suffix keeps a wall's colour behind a letter, so that a player does not take it for a way through.
func (b board) suffix(x, y int, p piece) {
	for _, char := range p.suffix {
		style := p.style
		if b.self != nil && b.At(x, y).Text == "█" && !b.Monochrome() {
			style = canvas.Wall.Filled()
		}
		b.Put(x, y, string(char), style)
		x++
	}
}

// runnerStyle returns the style of someone else's runner.
func runnerStyle(v *view.View, p view.Player) canvas.Style {
	switch {
	case p.Stale || v.Lag:
		return stale
	case p.Team != 0:
		return teamHue(p.Team).Bold()
	}
	return canvas.Runner(uint64(p.Seat)).Bold()
}

func teamHue(t view.Team) canvas.Hue { return canvas.Runner(uint64(t - 1)) }

// targets returns where the player should be heading.
func (b board) targets() (all []maps.Point) {
	switch {
	case b.self.Fleeing:
		return nil
	case b.self.Carrying:
		for _, loft := range b.view.Lofts {
			if b.ownLoft(loft) {
				all = append(all, loft.At)
			}
		}
		return all
	}
	for _, p := range b.view.Players {
		if hasPigeon(p) && (p.Team == 0 || p.Team != b.self.Team) {
			all = append(all, p.At)
		}
	}
	return append(all, b.view.Pigeons...)
}
