package draw

import (
	"strconv"

	"maze/session"
	"maze/ui/internal/canvas"
	"maze/ui/internal/label"
)

func countdown(a canvas.Area, v *session.View) {
	digit := strconv.Itoa(max(1, secondsLeft(v.Clock)))
	big, ok := largest(a, digit, a.Width, min(a.Height-4, max(5, a.Height/3)))
	if !ok {
		card(a, "", 3, 1).Centre(0, warning.Text(digit))
		return
	}
	big.draw(card(a, "", big.width()+4, big.height()+2), 1, canvas.Gold)
}

func pause(a canvas.Area, v *session.View) {
	line := canvas.Line{plain.Text("Press "), keyCap.Text("p"), plain.Text(" to resume")}
	if !v.Refereeing {
		line = canvas.Line{plain.Text("Waiting for the referee")}
	}
	inside := card(a, "", 23, 2)
	inside.Centre(0, warning.Text("PAUSED"))
	inside.Centre(1, line...)
}

// invitation puts the join address, as large as it goes, above the projector's
// waiting room, and returns what is left for the maze. In a small window the maze
// shrinks for it, since nobody is chasing yet.
func invitation(body canvas.Area, v *session.View) canvas.Area {
	if v.Phase != session.Waiting || !v.Address.IsValid() {
		return body
	}
	big, ok := largest(body, label.Address(v.Address), body.Width-2, min(max(5, body.Height/4), body.Height-12))
	if !ok {
		return body
	}
	body.Centre(1, plain.Text("Run "), keyCap.Text("maze"), plain.Text(" and press Enter. No game listed? Type this address:"))
	big.draw(body, 3, canvas.Accent)
	return body.Part(0, big.height()+4, body.Width, body.Height)
}

// bigClock puts the time above the projector's scores, and returns what is left.
func bigClock(scores canvas.Area, v *session.View) canvas.Area {
	if v.Phase != session.Play && v.Phase != session.Paused {
		return scores
	}
	big, ok := largest(scores, clock(v), scores.Width, scores.Height/4)
	if !ok {
		return scores
	}
	big.draw(scores, 1, clockHue(v))
	return scores.Part(0, big.height()+2, scores.Width, scores.Height)
}
