package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"maze/session/label"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

// podiumWidth is the least that the podium's card takes beside the scores.
const podiumWidth = 48

// A podium is the outcome of a round, or at its end of the lesson.
type podium struct {
	title, verdict string
	lost           bool              // the pigeons have won
	places         [][]view.Standing // those who share each of the top three ranks
	unit           func(l words.Language, points int) string
	notes          []canvas.Span // paragraphs, of which the last go first where room is short
}

// ending draws the podium, and beside it the round's scores or, from the second round on, the totals.
func (g *Game) ending(body canvas.Area, scores scoreboard) {
	v, l := &g.View, body.Language()
	rows, p := scores.result(), g.roundPodium(l)
	if len(v.Lesson.Rounds) > 1 {
		rows = scores.totals()
	}
	if v.Lesson.Final && (len(v.Lesson.Rounds) > 1 || !p.lost) { // a lesson of one lost round has no winner either
		p = g.lessonPodium(l)
	}
	p.notes = append(p.notes, reviewNotes(l, v)...)
	if g.SavedTo != "" {
		p.notes = append(p.notes, faint.Text(l.T("Saved to %s", canvas.Tail(g.SavedTo, podiumWidth-15))))
	}
	if body.Width < minWidth+scoresWidth {
		p.draw(body)
		return
	}
	room := max(scoresWidth, body.Width-podiumWidth-3)
	width := min(room, widthOf(min(rows.columns(body.Height), columnsIn(room)), widestScores))
	body = body.Middle(width+3+min(body.Width-width-3, 2*podiumWidth), body.Height)
	p.draw(body.Part(0, 0, body.Width-width-2, body.Height))
	top := max(0, (body.Height-max(stageHeight, divideUp(len(rows), columnsIn(width))))/2)
	rows.draw(body.Part(body.Width-width-1, top, width, body.Height))
}

func (g *Game) roundPodium(l words.Language) podium {
	v := &g.View
	all := standings(v)
	p := podium{title: phrase.Round(l, v.Round, v.Settings.Rounds), verdict: phrase.Verdict(l, all, v.Teams, v.Goal), places: places(all), unit: phrase.Points}
	if v.Goal.Caught < v.Goal.Target { // and so nobody stands on a step
		p.lost, p.places = true, nil
		p.notes = []canvas.Span{plain.Text(l.T(view.Modes[v.Mode].Tip))}
		return p
	}
	p.lost = len(p.places) == 0
	if v.Mode == view.Classic {
		p.unit = phrase.Pigeons
	}
	if i := slices.IndexFunc(all, func(s view.Standing) bool { return s.Seat == v.Self }); i >= 0 && all[0].Score > 0 {
		p.notes = append(p.notes, canvas.Self.Bold().Text(phrase.OwnRound(l, all[i], len(all), v.Mode)))
	}
	if len(v.Lesson.Rounds) > 1 {
		p.notes = append(p.notes, ownTotal(l, v), canvas.Accent.Plain().Text(phrase.Climbers(l, v.Lesson.Totals)))
	}
	p.notes = append(p.notes, plain.Text(phrase.TeamScores(l, v.Teams)))
	return p
}

func (g *Game) lessonPodium(l words.Language) podium {
	lesson := g.View.Lesson
	all := make([]view.Standing, len(lesson.Totals))
	for i, total := range lesson.Totals {
		all[i] = total.Standing
	}
	p := podium{title: l.T("The whole lesson"), verdict: phrase.Verdict(l, all, lesson.Teams, view.Goal{}), places: places(all), unit: phrase.Points}
	p.notes = []canvas.Span{ownTotal(l, &g.View), strong.Text(phrase.TeamScores(l, lesson.Teams))}
	if v := &g.View; v.Goal.Target > 0 { // the last round has no podium of its own
		verdict := phrase.Round(l, v.Round, 0) + " · " + phrase.Verdict(l, nil, nil, v.Goal)
		p.notes = slices.Insert(p.notes, 0, strong.Text(verdict))
	}
	for _, award := range lesson.Awards {
		p.notes = append(p.notes, canvas.Accent.Plain().Text(phrase.Award(l, award)))
	}
	return p
}

// ownTotal returns this player's line in the lesson, which is empty if they have none.
func ownTotal(l words.Language, v *view.View) canvas.Span {
	all := v.Lesson.Totals
	if i := slices.IndexFunc(all, func(t view.Total) bool { return t.Seat == v.Self }); i >= 0 {
		return canvas.Self.Bold().Text(phrase.OwnTotal(l, all[i], len(all)))
	}
	return canvas.Span{}
}

// standings returns the result of the round, which keeps those who have since left.
func standings(v *view.View) []view.Standing {
	if n := len(v.Results); n > 0 && v.Results[n-1].Round == v.Round {
		return v.Results[n-1].Standings
	}
	return v.Standings
}

// places groups those who scored and came first, second or third by their rank.
func places(all []view.Standing) (groups [][]view.Standing) {
	for i, s := range all {
		if s.Score == 0 || s.Rank > 3 {
			break
		}
		if i == 0 || s.Rank != all[i-1].Rank {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], s)
	}
	return groups[:min(3, len(groups))]
}

// draw stands the winners on steps where there is room, and otherwise lists them.
func (p podium) draw(stage canvas.Area) {
	const around = 4 // the frame, the verdict, and a gap
	width := cardWidth(stage, max(podiumWidth, stage.Width*2/3))
	var notes []canvas.Line
	for _, note := range p.notes {
		notes = append(notes, paragraph(note.Text, width, note.Style)...)
	}
	rise := max(1, stage.Height/14) // from one step to the next
	steps := 0
	for _, place := range p.places {
		steps = max(steps, blockHeight(place, rise)+len(nameLines(stage.Language(), place, width/3-1))+2)
	}
	if steps+len(notes)+around > stage.Height {
		steps, notes = 0, append(p.list(stage.Language(), width), notes...)
	}
	margin := max(0, min(1, (stage.Height-steps-len(notes)-around)/2))
	a := card(stage, p.title, width, steps+len(notes)+around-2+2*margin)
	a = a.Part(0, margin, a.Width, a.Height)
	style := warning
	if p.lost {
		style = strong
	}
	a.Centre(0, style.Text(canvas.Cut(p.verdict, width)))
	for i, place := range p.places {
		p.step(a.Part([...]int{1, 0, 2}[i]*(width/3), 2, width/3, steps-1), place, rise)
	}
	for i, note := range notes {
		a.Centre(2+steps+i, note...)
	}
}

func (p podium) list(l words.Language, width int) (lines []canvas.Line) {
	for _, place := range p.places {
		names := make([]string, len(place))
		for i, s := range place {
			names[i] = canvas.Cut(s.Name, 24) + aside(l, s)
		}
		text := fmt.Sprintf("%s (%s): %s", l.Ordinal(place[0].Rank), p.unit(l, place[0].Score), strings.Join(names, ", "))
		lines = append(lines, paragraph(text, width, strong)...)
	}
	return lines
}

func blockHeight(place []view.Standing, rise int) int { return (4-place[0].Rank)*rise + 1 }

// step stands those who share a rank on a block whose height goes with it.
func (p podium) step(a canvas.Area, place []view.Standing, rise int) {
	l, rank := a.Language(), max(1, place[0].Rank)
	hue := [...]canvas.Hue{canvas.Gold, canvas.Faint, canvas.Accent}[rank-1]
	top := a.Height - blockHeight(place, rise)
	names := nameLines(l, place, a.Width-1)
	for i, line := range names {
		a.Centre(top-1-len(names)+i, line...)
	}
	a.Centre(top-1, plain.Text(p.unit(l, place[0].Score)))
	block := a.Part(1, top, a.Width-2, a.Height)
	block.Fill(" ", hue.Filled())
	block.Centre((block.Height-1)/2, hue.Filled().Text(l.Ordinal(rank)))
}

// nameLines wraps the names of those who share a step.
func nameLines(l words.Language, place []view.Standing, width int) (lines []canvas.Line) {
	for _, s := range place {
		style := faint
		if s.Team != 0 {
			style = teamHue(s.Team).Bold()
		}
		lines = append(lines, paragraph(s.Name, width, strong)...)
		note, last := aside(l, s), len(lines)-1
		if last >= 0 && lines[last].Width()+canvas.Width(note) <= width {
			lines[last] = append(lines[last], style.Text(note))
		} else {
			lines = append(lines, canvas.Line{style.Text(strings.TrimSpace(note))})
		}
	}
	return lines
}

// aside returns what follows a name on the podium: that it is a bot's, or else its team.
func aside(l words.Language, s view.Standing) string {
	var bot string
	if s.Bot {
		bot = l.T("bot")
	}
	if note := cmp.Or(bot, label.TeamMark(s.Team)); note != "" {
		return " (" + note + ")"
	}
	return ""
}
