package draw

import (
	"cmp"
	"strings"

	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/canvas"
)

// An Invitation tells newcomers how to get into a game.
type Invitation struct {
	View *view.View
	Page string // the address for browsers, or ""
}

// typed returns the least that a newcomer must type.
func (n Invitation) typed() string {
	return cmp.Or(strings.Trim(strings.TrimPrefix(n.Page, "http:"), "/"), session.ShortAddress(n.View.Address))
}

// Draw draws n over the whole of a, for a latecomer or a small window.
func (n Invitation) Draw(a canvas.Area) {
	inside := fullCard(a, a.T("How to join"))
	lines := []canvas.Line{withKey(a, plain, "Terminal: %s", "maze join "+session.ShortAddress(n.View.Address))}
	if n.Page != "" {
		lines = append([]canvas.Line{withKey(a, plain, "Browser: %s", n.Page)}, lines...)
	}
	room := inside.Height - len(lines) - 2
	code, fits := largestCode(inside, n.Page, inside.Width, room)
	top := room / 2
	if fits {
		top = (room + code.height()) / 2
		code.draw(inside, top-code.height())
	}
	for i, line := range lines {
		inside.Centre(top+1+i, line...)
	}
	inside.Write(0, inside.Height-1, hints(a, inside.Width, Hint{"Esc", "close"})...)
}

// above puts the address, as large as it goes, above the projector's waiting room,
// and returns what is left. In a small window the maze shrinks for it, since
// nobody is chasing yet.
func (n Invitation) above(body canvas.Area) canvas.Area {
	big, ok := largest(body, n.typed(), body.Width-2, min(max(3, body.Height/5), body.Height-12))
	if !ok || !n.View.Address.IsValid() {
		return body
	}
	line := withKey(body, plain, "Run %s and press Enter. No game listed? Type this address:", "maze")
	if n.Page != "" {
		line = withKey(body, plain, "Run %s and press Enter, or open this address in a browser:", "maze")
	}
	body.Centre(1, line...)
	big.draw(body, 2, canvas.Accent)
	return body.Part(0, big.height()+3, body.Width, body.Height)
}

// beside puts the QR code at the left of the waiting room, if that leaves the
// scores and so many columns of maze, and returns what is left.
func (n Invitation) beside(body canvas.Area, mazeWidth int) canvas.Area {
	code, ok := largestCode(body, n.Page, body.Width-mazeWidth-scoresWidth-4, body.Height)
	if !ok {
		return body
	}
	code.draw(body.Part(1, 0, code.width(), body.Height), (body.Height-code.height())/2)
	return body.Part(code.width()+2, 0, body.Width, body.Height)
}

// below puts the QR code at the foot of the room that the projector's scores leave.
func (n Invitation) below(room canvas.Area) {
	if code, ok := largestCode(room, n.Page, room.Width, room.Height); ok {
		code.draw(room, room.Height-code.height())
	}
}
