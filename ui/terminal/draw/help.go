package draw

import (
	"slices"

	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
)

// Help draws the rules and every key of the game over the middle of a.
func Help(a canvas.Area, v *view.View) {
	mode := NextMode(v)
	story := []canvas.Line{
		nil,
		{strong.Text(a.Language().T(view.Modes[mode].About))},
		{plain.Text(a.Language().T(view.Modes[mode].Tip))},
		nil,
		{
			you.Text("@ "), plain.Text(" " + a.T("[legend] you") + "   "), pigeon.Text("* "), plain.Text(" " + a.T("[legend] pigeon") + "   "),
			canvas.Runner(0).Bold().Text("&b"), plain.Text(" " + a.T("[legend] rival b") + "   "),
			canvas.Runner(0).Bold().Text("bA"), plain.Text(" " + a.T("[legend] b, of team A")),
		},
		nil,
	}
	keys := []Hint{
		{"wasd, " + a.T("[key] arrows"), "run to a wall; turn early if you like"},
		{a.T("[key] space"), "stand still"},
		{"p", "start, pause, resume (referee)"},
		{"m", "map, teams, bots, players (referee)"},
		{"/, n, o", "players, network, requests (referee)"},
		{"c", "set or give the referee's code"},
		{"t", "show the lesson's totals"},
		{"j", "show how to join, with a QR code"},
		{"r", "change your name"},
		{"l", "change the language"},
		{"f", "save the results to a file"},
		{"i", "show round trip, loss and host"},
		{"x, Ctrl-C", "leave"},
	}
	if v.Settings.Questions != nil {
		story[0] = canvas.Line{warning.Text(a.T(phrase.EnergyRule))}
		keys = slices.Insert(keys, 2, Hint{"1-4, v", "answer; after a round, see the mistakes"})
	}
	var lines []canvas.Line
	for _, key := range keys {
		lines = append(lines, canvas.Line{keyCap.Text(canvas.Pad(key.Key, max(14, canvas.Width(keys[0].Key)+2))), plain.Text(a.T(key.Does))})
	}
	lines = append(lines, nil, hints(a, a.Width, Hint{"Esc", "close"}))
	if len(story)+len(lines)+2 <= a.Height {
		lines = append(story, lines...)
	}
	fade(a)
	inside := card(a, a.T("How to play"), max(dialogWidth, widest(lines...)), len(lines))
	for y, line := range lines {
		inside.Write(0, y, line...)
	}
}
