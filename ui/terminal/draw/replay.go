package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/rivo/uniseg"

	"maze/maps"
	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
)

// A Replay is a frame of a recording, and how it is being watched.
type Replay struct {
	Frame    replay.Frame
	Length   time.Duration
	CutShort bool
	Playing  bool
	Speed    float64
	Followed view.Seat // the program whose answer is shown, or 0
	Output   bool      // what it printed takes the maze's place
}

// Draw draws the whole screen.
func (r *Replay) Draw(a canvas.Area, camera *Camera) {
	g := &Game{View: phrase.Names(a.Language(), r.Frame.View)}
	header(a.Part(1, 0, a.Width-2, 1), nil, g.invitation())
	body := a.Part(0, 1, a.Width, a.Height-3)
	switch i := slices.IndexFunc(r.Frame.Answers, func(a match.Answer) bool { return a.Seat == r.Followed }); {
	case i < 0:
		g.body(body, nil, camera)
	case r.Output:
		g.View.Self = r.Followed
		r.answer(fullCard(body, a.T("Output")), g.self(), r.Frame.Answers[i])
	default:
		g.View.Self = r.Followed
		r.beside(body, g, r.Frame.Answers[i], camera)
	}
	r.timeline(a.Part(1, a.Height-2, a.Width-2, 1))
	a.Write(1, a.Height-1, hints(a, a.Width-2, r.keys(a)...)...)
}

// beside draws the maze with a program's marks, and in all the width that is left the scores and its answer.
func (r *Replay) beside(body canvas.Area, g *Game, answer match.Answer, camera *Camera) {
	v, self := &g.View, g.self()
	room := body.Width - scoresWidth - 2
	s := scalerFor(self)(v.Map, room, body.Height)
	width := min(room, s.x.span(v.Map.Width()))
	scores := newScoreboard(body, v)
	b := newBoard(body.Part(1, 0, width, body.Height), v, self, s, camera)
	b.marks = scores.marks
	b.draw()
	for _, at := range answer.Marks {
		b.tint(at)
	}
	side := body.Part(width+2, 0, body.Width-width-2, body.Height)
	height := scores.live().draw(side.Part(0, 0, min(side.Width, widestScores), side.Height/2)) + 1
	r.answer(side.Part(0, height, side.Width, side.Height), self, answer)
}

// tint shows a marked cell, without hiding what stands on it.
func (b board) tint(at maps.Point) {
	cell := b.cell(at)
	for i := range cell.Width * cell.Height {
		x, y := i%cell.Width, i/cell.Width
		if there := cell.At(x, y); there.Style.Hue == canvas.Wall {
			cell.Put(x, y, there.Text, canvas.Accent.Plain())
		} else if there.Text == " " && !there.Style.Filled {
			cell.Put(x, y, "·", keyCap)
		}
	}
}

func (r *Replay) answer(a canvas.Area, program *view.Player, answer match.Answer) {
	var lines []canvas.Line
	if program != nil {
		lines = append(lines, canvas.Line{canvas.Self.Bold().Text(canvas.Cut(program.Name, a.Width))})
	}
	reply := warning.Text(a.T("[bot, 9 columns] no answer"))
	if answer.Word != "" {
		reply = strong.Text(answer.Word)
	}
	lines = append(lines, canvas.Line{faint.Text(a.T("step %d", r.Frame.Number+1) + "  "), reply})
	if len(answer.Marks) > 0 {
		lines = append(lines, canvas.Line{keyCap.Text("· "), faint.Text(a.T("[cells] %d marked", len(answer.Marks)))})
	}
	var printed []canvas.Line
	for line := range strings.Lines(answer.Printed) {
		for _, part := range fit(strings.TrimSuffix(line, "\n"), a.Width, r.Output) {
			printed = append(printed, canvas.Line{plain.Text(part)})
		}
	}
	if room := a.Height - len(lines); answer.Word == "" && room > 0 { // an error's last line says the most
		printed = printed[max(len(printed)-room, 0):]
	}
	lines = append(lines, printed...)
	if len(lines) > a.Height && a.Height > 0 {
		lines[a.Height-1] = canvas.Line{faint.Text("…")}
	}
	for y, line := range lines {
		a.Write(0, y, line...)
	}
}

// fit folds a line that is too wide. Unless all of it is wanted, a row of a picture is
// cut instead, as is indented code with a ^ under it, so that what follows stays in line.
func fit(line string, width int, whole bool) []string {
	parts := fold(line, width)
	drawn := strings.HasPrefix(line, "  ") || strings.Contains(line, "##") || !strings.ContainsFunc(line, unicode.IsLetter)
	if len(parts) > 1 && drawn && !whole {
		return []string{fold(line, width-1)[0] + "…"}
	}
	return parts
}

// fold breaks a line wherever it reaches width. Unlike canvas.Wrap it keeps every space.
func fold(line string, width int) []string {
	parts, used := []string{""}, 0
	for characters := uniseg.NewGraphemes(line); characters.Next(); {
		if used += characters.Width(); used > width {
			parts, used = append(parts, ""), characters.Width()
		}
		parts[len(parts)-1] += characters.Str()
	}
	return parts
}

func (r *Replay) timeline(a canvas.Area) {
	paused, playing := a.T("[replay] paused"), a.T("[replay] playing")
	state := warning.Text(paused)
	if r.Playing {
		state = plain.Text(playing)
	}
	state.Text = canvas.Pad(state.Text, max(canvas.Width(paused), canvas.Width(playing)))
	length := stopwatch(r.Length)
	x := a.Write(0, 0, state, strong.Text(fmt.Sprintf(" %5gx  %*s ", r.Speed, len(length), stopwatch(r.Frame.Elapsed))))
	end := canvas.Line{faint.Text(" " + length)}
	if r.CutShort {
		end = append(end, warning.Text(" "+a.T("cut short")))
	}
	width := max(0, a.Right(0, end...)-x)
	done := min(width, int(time.Duration(width)*r.Frame.Elapsed/cmp.Or(r.Length, 1)))
	a.Write(x, 0, canvas.Accent.Plain().Text(strings.Repeat("█", done)), faint.Text(strings.Repeat("░", width-done)))
}

// stopwatch returns minutes, seconds and tenths.
func stopwatch(d time.Duration) string {
	tenths := int(d / (time.Second / 10))
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

func (r *Replay) keys(a canvas.Area) []Hint {
	all := []Hint{{a.T("[key] space"), "[replay] play"}, {"←→", "[replay] step"}, {"+-", "[replay] speed"}, {"b f 0-9", "[replay] seek"}}
	if r.Playing {
		all[0].Does = verbs[view.Pause]
	}
	if r.Followed != 0 {
		all = append(all, Hint{"↑↓", "bot"}, Hint{"o", "[replay] output"})
	}
	return append(all, Hint{"x", "leave"})
}
