package draw

import (
	"rsc.io/qr"

	"maze/ui/terminal/canvas"
)

// The light margin of a QR code, in modules. The standard asks for four, but
// scanners manage with two, which is what fits beside a maze at 80x24.
const (
	wideMargin   = 4
	narrowMargin = 2
)

// A qrCode is a link, ready to draw. A module is size columns wide and size half
// rows high, which is about square.
type qrCode struct {
	code         *qr.Code
	margin, size int
}

// largestCode returns link at the largest size that fits a rectangle of a, and
// whether any does. Without colour none does: dark must be drawn on light, and
// there is no telling which the terminal's background is.
func largestCode(a canvas.Area, link string, width, height int) (qrCode, bool) {
	const fewestModules = 21 + 2*narrowMargin
	if link == "" || a.Monochrome() || min(width, 2*height) < fewestModules {
		return qrCode{}, false
	}
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return qrCode{}, false
	}
	for size := 4; size > 0; size-- {
		for _, margin := range []int{wideMargin, narrowMargin} {
			q := qrCode{code, margin, size}
			if q.width() <= width && q.height() <= height && (size%2 == 0 || !a.ASCII()) {
				return q, true
			}
		}
	}
	return qrCode{}, false
}

func (q qrCode) width() int  { return (q.code.Size + 2*q.margin) * q.size }
func (q qrCode) height() int { return (q.width() + 1) / 2 }

// draw centres q on the rows from top.
func (q qrCode) draw(a canvas.Area, top int) {
	dark := func(x, half int) bool { return q.code.Black(x/q.size-q.margin, half/q.size-q.margin) }
	left := (a.Width - q.width()) / 2
	for y := range q.height() {
		for x := range q.width() {
			a.Put(left+x, top+y, halves(dark(x, 2*y), dark(x, 2*y+1)), canvas.Paper.Filled())
		}
	}
}
