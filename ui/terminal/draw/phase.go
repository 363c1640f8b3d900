package draw

import (
	"slices"
	"strconv"

	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
)

// warmUp puts the rule of the coming round at the top of the waiting room, and returns what is left.
func warmUp(body canvas.Area, v *view.View) canvas.Area {
	lines := append(modeRule(body, v), energyRule(body, v)...)
	headline(body, lines, 0)
	return body.Part(0, len(lines), body.Width, body.Height)
}

func modeRule(a canvas.Area, v *view.View) []canvas.Line {
	return paragraph(a.T(view.Modes[NextMode(v)].About), a.Width-2, strong)
}

// energyRule returns no lines for a game without questions.
func energyRule(a canvas.Area, v *view.View) []canvas.Line {
	if v.Settings.Questions == nil {
		return nil
	}
	return paragraph(a.T(phrase.EnergyRule), a.Width-2, warning)
}

// headline centres lines from a row on, with a space between them and any wall.
func headline(a canvas.Area, lines []canvas.Line, top int) {
	gap := canvas.Line{plain.Text(" ")}
	for y, line := range lines {
		a.Centre(top+y, slices.Concat(gap, line, gap)...)
	}
}

// countdown draws the seconds to go, over the line that explains the mode.
func countdown(a canvas.Area, v *view.View) {
	digit := strconv.Itoa(max(1, secondsLeft(v.Clock)))
	rule := a.Language().T(view.Modes[v.Mode].About)
	width := cardWidth(a, canvas.Width(rule))
	lines := paragraph(rule, width, strong)
	big, ok := largest(a, digit, a.Width, min(a.Height-3-len(lines), max(5, a.Height/3)))
	if !ok {
		card(a, "", 3, 1).Centre(0, warning.Text(digit))
		return
	}
	inside := card(a, "", width, big.height()+1+len(lines))
	big.draw(inside, 0, canvas.Gold)
	for i, line := range lines {
		inside.Centre(big.height()+1+i, line...)
	}
}

func pause(a canvas.Area, v *view.View) {
	line := withKey(a, plain, "Press %s to resume", "p")
	if v.Held {
		line = canvas.Line{plain.Text(a.T("Waiting for the players to come back"))}
	} else if !v.Refereeing {
		line = canvas.Line{plain.Text(a.T("Waiting for the referee"))}
	}
	inside := card(a, "", max(23, line.Width()), 2)
	inside.Centre(0, warning.Text(a.T("PAUSED")))
	inside.Centre(1, line...)
}

// clockHeight returns the most that bigClock takes of so many rows.
func clockHeight(rows int) int { return rows/4 + 2 }

// bigClock puts the time above the projector's scores, unless that would cost the
// list its last names, and returns what is left.
func bigClock(scores canvas.Area, v *view.View, rows table) canvas.Area {
	if v.Phase != view.Play && v.Phase != view.Paused {
		return scores
	}
	big, ok := largest(scores, clock(v), scores.Width, clockHeight(scores.Height)-2)
	rest := scores.Part(0, big.height()+2, scores.Width, scores.Height)
	if !ok || rows.fits(scores) && !rows.fits(rest) {
		return scores
	}
	big.draw(scores, 1, clockHue(v))
	return rest
}
