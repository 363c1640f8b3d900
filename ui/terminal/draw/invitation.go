package draw

import (
	"cmp"
	"net/url"
	"strings"

	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/canvas"
)

// An Invitation tells newcomers how to get into a game.
type Invitation struct {
	View     *view.View
	Page     string // the address for browsers, or ""
	Passcode string // or ""
}

// link returns what the QR code holds, or "".
func (n Invitation) link() string {
	if n.Page == "" || n.Passcode == "" {
		return n.Page
	}
	return n.Page + "#passcode=" + strings.ReplaceAll(url.QueryEscape(n.Passcode), "+", "%20")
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
	if n.Passcode != "" {
		lines = append(lines, withKey(a, plain, "Passcode: %s", n.Passcode))
	}
	room := inside.Height - len(lines) - 2
	code, fits := largestCode(inside, n.link(), inside.Width, room)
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

// around invites on the projector's waiting room, and returns what is left. Where the large
// address leaves no room for the QR code it goes, since the header has it too.
func (n Invitation) around(body canvas.Area) canvas.Area {
	_, alone := n.codeBeside(body, narrowestStage)
	big, ok := largest(body, n.typed(), body.Width-2, min(max(3, body.Height/5), body.Height-11))
	rest := body.Part(0, big.height()+2, body.Width, body.Height)
	if _, both := n.codeBeside(rest, narrowestStage); ok && n.View.Address.IsValid() && (both || !alone) {
		body.Centre(0, n.instruction(body)...)
		big.draw(body, 1, canvas.Accent)
		body = rest
	}
	return n.beside(body, narrowestStage)
}

func (n Invitation) instruction(a canvas.Area) canvas.Line {
	if n.Page != "" {
		return withKey(a, plain, "Run %s and press Enter, or open this address in a browser:", "maze")
	}
	return withKey(a, plain, "Run %s and press Enter. No game listed? Type this address:", "maze")
}

func (n Invitation) codeBeside(body canvas.Area, mazeWidth int) (qrCode, bool) {
	return largestCode(body, n.link(), body.Width-mazeWidth-scoresWidth-4, body.Height)
}

// beside puts the QR code at the left of the waiting room, if that leaves the
// scores and so many columns of maze, and returns what is left.
func (n Invitation) beside(body canvas.Area, mazeWidth int) canvas.Area {
	code, ok := n.codeBeside(body, mazeWidth)
	if !ok {
		return body
	}
	code.draw(body.Part(1, 0, code.width(), body.Height), (body.Height-code.height())/2)
	return body.Part(code.width()+2, 0, body.Width, body.Height)
}

// below puts the QR code at the foot of the room that the projector's scores leave.
func (n Invitation) below(room canvas.Area) {
	if code, ok := largestCode(room, n.link(), room.Width, room.Height); ok {
		code.draw(room, room.Height-code.height())
	}
}
