package draw

import (
	"strconv"

	"maze/discovery"
	"maze/internal/message"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
)

// A List is the opening screen: the games on the LAN.
type List struct {
	Games    []discovery.Game
	Chosen   int
	Name     string // "" leaves it to the host
	Watching bool   // this person will have the projector's view
	Passcode bool   // one is set
	Explain  bool   // the list has been empty for a while
	Message  string
	// Resumable is the title of a stored game, or "". Crashed says that Enter
	// resumes it while no game is listed.
	Resumable string
	Crashed   bool
}

// Draw draws the list.
func (l *List) Draw(a canvas.Area) {
	const broadest, tallest = 100, 36
	a = a.Middle(min(a.Width-2, broadest), tallest)
	top := 1 + logo(a)
	a.Centre(top, l.identity(a)...)
	box := a.Part(0, top+1, a.Width, a.Height-top-4)
	inside := box.Frame(border)
	box.Write(2, 0, strong.Text(" "+a.T("Games on this network")+" "))
	inside = inside.Part(1, 0, inside.Width-2, inside.Height)
	enter := Hint{"Enter", "[verb] join"}
	if len(l.Games) > 0 {
		l.table(inside)
	} else {
		l.empty(inside)
		if enter.Does = "start a game"; l.Crashed {
			enter.Does = "[verb] resume"
		}
	}
	if l.Resumable != "" {
		offer := canvas.Cut(a.T("resume %s", a.Language().Title(l.Resumable)), box.Width-9)
		box.Write(2, box.Height-1, keyCap.Text(" u"), plain.Text(" "+offer+" "))
	}
	other := Hint{"v", "projector"}
	if l.Watching {
		other.Does = "[verb] play"
	}
	statusLine(a.Part(0, 0, a.Width, a.Height-2), warning.Text(l.Message))
	a.Centre(a.Height-2, hints(a, a.Width, enter, Hint{"↑↓", "choose"}, Hint{"n", "new game"}, Hint{"a", "type an address"}, Hint{"t", "teach"})...)
	a.Centre(a.Height-1, hints(a, a.Width, Hint{"r", "rename"}, other, Hint{"c", "passcode"}, Hint{"l", "language"}, Hint{"?", "help"}, Hint{"x", "leave"})...)
}

// logo draws the game's name over a chase, and returns the rows that it took.
func logo(a canvas.Area) int {
	big, ok := largest(a, "MAZE", a.Width, a.Height-19)
	if big.size > 2 {
		big, ok = largest(a, "MAZE", a.Width, fontHeight)
	}
	if !ok {
		a.Centre(0, strong.Text("maze"))
		return 0
	}
	big.draw(a, 1, canvas.Wall)
	y, left := 1+big.height()/2, (a.Width-big.width())/2
	runner := func(hue canvas.Hue) canvas.Span { return hue.Filled().Text("  ") }
	gap := plain.Text("  ")
	a.Write(left-13, y, runner(canvas.Runner(1)), gap, runner(canvas.Runner(0)), gap, runner(canvas.Self))
	a.Write(left+big.width()+3, y, faint.Text("· · · · "), pigeon.Text("* "))
	return big.height() + 1
}

func (l *List) identity(a canvas.Area) canvas.Line {
	doing := message.Text("Playing as %s")
	if l.Watching {
		doing = "Watching as %s"
	}
	line := withKey(a, faint, doing, canvas.Cut(l.Name, 24))
	line[1].Style = canvas.Self.Bold()
	if l.Name == "" {
		line = withKey(a, faint, "The game will name you, or press %s", "r")
	}
	if l.Passcode {
		line = append(line, faint.Text(a.T("[follows a name] , with a passcode")))
	}
	return line
}

func (l *List) table(a canvas.Area) {
	playersWidth, stateWidth := max(8, canvas.Width(a.T("Players"))+1), 18
	for _, game := range l.Games {
		stateWidth = max(stateWidth, canvas.Width(phrase.State(a.Language(), game)))
	}
	row := func(y int, style canvas.Style, mark, title, players, mapName, state string) {
		rest := " " + canvas.Pad(players, playersWidth) + canvas.Pad(state, 10)
		if a.Width >= 70 {
			rest = " " + canvas.Pad(players, playersWidth+1) + canvas.Pad(mapName, 14) + " " + canvas.Pad(state, stateWidth)
		}
		a.Write(0, y, style.Text(mark+canvas.Pad(title, max(12, a.Width-canvas.Width(mark+rest)))+rest))
	}
	row(0, faint, "   ", a.T("Game"), a.T("Players"), a.T("Map"), a.T("State"))
	room := a.Height - 2
	first := window(l.Chosen, len(l.Games), room)
	for i, game := range l.Games[first:min(first+room, len(l.Games))] {
		style, mark := plain, "   "
		if first+i == l.Chosen {
			style, mark = chosen, " › "
		}
		row(1+i, style, mark, a.Language().Title(game.Title), strconv.Itoa(game.Players), game.Map, phrase.State(a.Language(), game))
	}
	game, position := l.Games[l.Chosen], ""
	if len(l.Games) > room {
		position = " " + a.T("%d of %d", l.Chosen+1, len(l.Games))
	}
	end := a.Right(a.Height-1, faint.Text(position))
	a.Write(3, a.Height-1, faint.Text(canvas.Cut(a.T("Hosted by %s at %v", canvas.Cut(a.Language().Player(game.Host), 24), game.Address), end-3)))
}

func (l *List) empty(a canvas.Area) {
	width := min(a.Width, 64)
	lines := []canvas.Line{{plain.Text(a.T("Looking for games…"))}}
	if l.Explain {
		lines = []canvas.Line{{strong.Text(a.T("No games found yet."))}}
	}
	lines = append(lines, withKey(a, plain, "Press %s to start one.", "Enter"))
	if l.Crashed {
		lines = []canvas.Line{
			{strong.Text(a.T("%s was cut short.", canvas.Cut(a.Language().Title(l.Resumable), width-15)))},
			withKey(a, plain, "Press %s to resume it,", "Enter"),
			withKey(a, plain, "or %s to start a new game.", "n"),
		}
	} else if l.Explain {
		lines = append(lines, nil)
		lines = append(lines, paragraph(a.T("Expecting one? Check that you are on the same network as its host. "+
			"Some networks hide games: type the address that is on the host's screen. "+
			`If that fails too, "maze doctor" says why.`), width, plain)...)
	}
	for i, line := range lines {
		a.Centre(max(0, (a.Height-len(lines))/2)+i, line...)
	}
}
