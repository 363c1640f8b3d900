package terminal

import (
	"github.com/gdamore/tcell/v2"

	"maze/ui/terminal/canvas"
)

// A painter sends a screen only the cells that differ from the last frame.
type painter struct {
	screen  tcell.Screen
	palette palette
	shown   canvas.Canvas
}

func newPainter(screen tcell.Screen, ascii bool) *painter {
	return &painter{screen: screen, palette: palette{colours: screen.Colors(), ascii: ascii}}
}

// forget makes the next frame be painted whole.
func (p *painter) forget() { p.shown.Reset(0, 0) }

func (p *painter) paint(frame *canvas.Canvas) {
	if frame.Width != p.shown.Width || frame.Height != p.shown.Height {
		p.screen.Clear()
		p.screen.Sync() // also has tcell take the window's new size
		p.shown.Reset(frame.Width, frame.Height)
	}
	changed := false
	for i, cell := range frame.Cells {
		if cell == p.shown.Cells[i] {
			continue
		}
		p.shown.Cells[i], changed = cell, true
		if cell.Text != "" {
			text, style := p.palette.render(cell)
			p.screen.Put(i%frame.Width, i/frame.Width, text, style)
		}
	}
	if changed {
		p.screen.Show()
	}
}
