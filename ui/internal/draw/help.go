package draw

import "maze/ui/internal/canvas"

// Help draws the rules and every key of the game over the middle of a.
func Help(a canvas.Area) {
	key := func(key, does string) canvas.Line {
		return canvas.Line{keyCap.Text(canvas.Pad(key, 14)), plain.Text(does)}
	}
	story := []canvas.Line{
		nil,
		{strong.Text("Catch the most pigeons before time is up.")},
		{plain.Text("They flee, but they tire. Cut them off!")},
		nil,
		{
			you.Text("@ "), plain.Text(" you   "), canvas.Runner(0).Bold().Text("&"), plain.Text(" rival   "),
			pigeon.Text("* "), plain.Text(" pigeon   "), canvas.Style{Hue: canvas.Runner(0), Bold: true, Underline: true}.Text("&"),
			plain.Text(" team-mate"),
		},
		nil,
	}
	lines := []canvas.Line{
		key("wasd, arrows", "run to a wall; turn early if you like"),
		key("space", "stand still"),
		key("p", "start, pause, resume (referee)"),
		key("m", "map, teams, bots, players (referee)"),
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
