package draw

import (
	"maze/session"
	"maze/ui/internal/canvas"
	"maze/ui/internal/words"
)

// Help draws the rules of a mode and every key of the game over the middle of a.
func Help(a canvas.Area, mode session.Mode) {
	key := func(key, does string) canvas.Line {
		return canvas.Line{keyCap.Text(canvas.Pad(key, 14)), plain.Text(does)}
	}
	story := []canvas.Line{
		nil,
		{strong.Text(words.Mode(mode))},
		{plain.Text(words.Tip(mode))},
		nil,
		{
			you.Text("@ "), plain.Text(" you   "), pigeon.Text("* "), plain.Text(" pigeon   "),
			canvas.Runner(0).Bold().Text("&b"), plain.Text(" rival b   "), canvas.Runner(0).Bold().Text("bA"), plain.Text(" b, of team A"),
		},
		nil,
	}
	lines := []canvas.Line{
		key("wasd, arrows", "run to a wall; turn early if you like"),
		key("space", "stand still"),
		key("p", "start, pause, resume (referee)"),
		key("m", "map, teams, bots, players (referee)"),
		key("/, n, o", "players, network, requests (referee)"),
		key("c", "set or give the referee's code"),
		key("t", "show the lesson's totals"),
		key("j", "show how to join, with a QR code"),
		key("r", "change your name"),
		key("f", "save the results to a file"),
		key("i", "show round trip, loss and host"),
		key("x, Ctrl-C", "leave"),
		nil,
		{keyCap.Text("Esc"), plain.Text(" close")},
	}
	if len(story)+len(lines)+2 <= a.Height {
		lines = append(story, lines...)
	}
	fade(a)
	inside := card(a, "How to play", dialogWidth, len(lines))
	for y, line := range lines {
		inside.Write(0, y, line...)
	}
}
