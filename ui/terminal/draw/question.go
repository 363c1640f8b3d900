package draw

import (
	"slices"
	"strconv"
	"strings"

	"maze/internal/questions/builtin"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

const (
	// lowEnergy is where the gauge starts to warn.
	lowEnergy = view.MaxEnergy / 6
	// coachedAnswers is after how many of a round's answers the keys take the place of a tip.
	coachedAnswers = 3
	// leastMaze is the rows that the longest question leaves.
	leastMaze = 3
	// choiceIndent is what a choice's key takes, with the space after it.
	choiceIndent = 4
)

var (
	loud = canvas.Style{Hue: canvas.Gold, Filled: true, Bold: true}
	good = canvas.Self.Bold()
)

// A sheet is a question as it is on show: open, or with its verdict.
type sheet struct {
	text    canvas.Span
	choices []choice
}

type choice struct{ key, text canvas.Span }

// isAsked reports that a player has a question under their maze.
func isAsked(v *view.View, self *view.Player) bool {
	return self != nil && self.Metered && v.Map != nil && v.Phase != view.Waiting && v.Phase != view.Podium
}

func isSpent(v *view.View, self *view.Player) bool {
	return isAsked(v, self) && v.Phase == view.Play && self.Energy == 0
}

func (g *Game) sheet(l words.Language, self *view.Player) sheet {
	switch quiz := g.View.Quiz; {
	case quiz.Open != nil:
		return openSheet(l, quiz.Open, isSpent(&g.View, self))
	case quiz.Wait > 0 && quiz.Last != nil:
		return markedSheet(l, quiz.Last, g.Asked)
	}
	return sheet{}
}

func openSheet(l words.Language, open *view.Prompt, spent bool) sheet {
	p, key := sheet{text: strong.Text(open.Say(l, open.Text))}, chosen
	if spent {
		p.text.Style, key = warning, loud
	}
	for i, text := range open.Choices {
		p.choices = append(p.choices, choice{key.Text(" " + strconv.Itoa(i+1) + " "), strong.Text(open.Say(l, text))})
	}
	return p
}

// markedSheet leaves the choices where they were, if asked is the question that was answered.
func markedSheet(l words.Language, last *view.Verdict, asked *view.Prompt) sheet {
	q := last.Question
	offered := slices.Compact([]string{last.Chosen, q.Answers[0]})
	if asked != nil && asked.Text == q.Text && slices.Contains(asked.Choices, last.Chosen) {
		offered = asked.Choices
	}
	p := sheet{text: strong.Text(builtin.Say(l, q, q.Text))}
	for _, text := range offered {
		key, style := plain.Text("   "), faint
		if q.IsRight(text) {
			key, style = you.Text(" ✓ "), good
		} else if text == last.Chosen {
			key, style = warning.Text(" ✗ "), canvas.Gold.Plain()
		}
		p.choices = append(p.choices, choice{key, style.Text(builtin.Say(l, q, text))})
	}
	return p
}

// line returns all of p side by side.
func (p sheet) line() canvas.Line {
	line := canvas.Line{p.text}
	for _, c := range p.choices {
		line = append(line, plain.Text("   "), c.key, plain.Text(" "), c.text)
	}
	return line
}

// lines returns p in at most so many rows. Where breaking between words takes too many, it
// breaks anywhere, and in a window that is too small even for that it cuts every text short.
func (p sheet) lines(width, rows int) (lines []canvas.Line) {
	for _, wrap := range []func(string, int) []string{canvas.Wrap, canvas.Break} {
		if lines = p.wrapped(width, wrap); len(lines) <= rows {
			return lines
		}
	}
	each := max(1, rows/(len(p.choices)+1))
	return p.wrapped(width, func(text string, width int) []string { return canvas.Break(canvas.Cut(text, each*(width-1)), width) })
}

func (p sheet) wrapped(width int, wrap func(string, int) []string) (lines []canvas.Line) {
	for _, text := range wrap(p.text.Text, width) {
		lines = append(lines, canvas.Line{p.text.Style.Text(text)})
	}
	longest := 0
	for _, c := range p.choices {
		longest = max(longest, choiceIndent+canvas.Width(c.text.Text)+1)
	}
	columns := 4
	for columns > 1 && columns*longest > width {
		columns /= 2
	}
	room := width/columns - choiceIndent
	for i, c := range p.choices {
		key := c.key
		for _, text := range wrap(c.text.Text, room) {
			if i%columns == 0 {
				lines = append(lines, nil)
			}
			last := &lines[len(lines)-1]
			*last, key = append(*last, key, c.text.Style.Text(" "+canvas.Pad(text, room))), plain.Text("   ")
		}
	}
	return lines
}

// gauge shows a runner's energy, and more faintly what a right answer would add. It has no
// figures, which would tell a neighbour who is being given a hand.
func gauge(energy, worth, width int) canvas.Line {
	cells := func(steps int) int { return divideUp(min(steps, view.MaxEnergy)*width, view.MaxEnergy) }
	full, hoped, style := cells(energy), cells(energy+worth), good
	if energy <= lowEnergy {
		style = warning
	}
	return canvas.Line{style.Text(strings.Repeat("█", full)), faint.Text(strings.Repeat("▒", hoped-full) + strings.Repeat("░", width-hoped))}
}

// question draws the gauge and the question at the foot of a, and returns the rows that they
// take. Those never get fewer in a round, or the maze would jump with every answer. A short
// question in a low window takes one, which leaves the maze as large as it is without.
func (g *Game) question(a canvas.Area, self *view.Player, camera *Camera) int {
	const shortGauge, widestSheet, usualRows = 12, 100, 3
	if now := (sitting{g.View.Round, a.Width, a.Height}); camera.sitting != now {
		*camera = Camera{sitting: now}
	}
	a = a.Middle(min(a.Width, widestSheet), a.Height)
	p, worth := g.sheet(a.Language(), self), g.View.Quiz.Worth
	line := slices.Concat(gauge(self.Energy, worth, shortGauge), canvas.Line{plain.Text("   ")}, p.line())
	if camera.questionRows <= 1 && line.Width() <= a.Width && a.Height < stageHeight+usualRows {
		a.Write(0, a.Height-1, line...)
		return 1
	}
	lines := p.lines(a.Width, a.Height-leastMaze-1)
	camera.questionRows = max(camera.questionRows, usualRows, 1+len(lines))
	rows := min(camera.questionRows, a.Height-leastMaze)
	a = a.Part(0, a.Height-rows, a.Width, rows)
	x := a.Write(0, 0, faint.Text(a.T("Energy")+" "))
	a.Write(x, 0, gauge(self.Energy, worth, min(a.Width-x, 3*shortGauge))...)
	for i, line := range lines {
		a.Write(0, 1+i, line...)
	}
	return rows
}

// coaching says what the questions ask of a player now, or is empty.
func coaching(l words.Language, v *view.View, self *view.Player) canvas.Span {
	quiz := v.Quiz
	switch marked := quiz.Wait > 0 && quiz.Last != nil; {
	case !isAsked(v, self):
	case v.Phase == view.Countdown:
		return strong.Text(l.T(phrase.EnergyRule))
	case marked && !quiz.Last.Right:
		return plain.Text(l.T("Learn the right answer: it will come back.") + " " + strconv.Itoa(secondsLeft(quiz.Wait)))
	case marked && quiz.Streak > 1:
		return good.Text(l.T("%d in a row!", quiz.Streak))
	case marked:
		return good.Text(l.T("[an answer] Right!"))
	case isSpent(v, self):
		return loud.Text(" " + l.T("Out of energy! Answer with the keys 1 to 4.") + " ")
	}
	return canvas.Span{}
}
