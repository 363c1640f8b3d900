package draw

import (
	"maze/internal/questions"
	"maze/internal/questions/builtin"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

// A Review is a list of questions with their right answers, for after a round.
type Review struct {
	Title string
	Items []Reviewed
}

// A Reviewed is one question of a Review, as it is to be read.
type Reviewed struct{ Text, Answer, Wrong, Note string }

// ReviewOf returns a player's own list to revise. A projector has the class's instead, but
// only with all the controls, since any pupil can watch.
func ReviewOf(l words.Language, v *view.View) Review {
	reviewed := func(q questions.Question, wrong, note string) Reviewed {
		return Reviewed{builtin.Say(l, q, q.Text), builtin.Say(l, q, q.Answers[0]), builtin.Say(l, q, wrong), note}
	}
	if selfIn(v) == nil && InCharge(v) {
		r := Review{Title: l.T("Most missed")}
		for _, m := range v.Missed {
			r.Items = append(r.Items, reviewed(m.Question, m.Commonest, l.T("%d of %d wrong", m.Wrong, m.Asked)))
		}
		return r
	}
	r := Review{Title: l.T("To revise")}
	for _, verdict := range v.Quiz.Revise {
		r.Items = append(r.Items, reviewed(verdict.Question, verdict.Chosen, ""))
	}
	return r
}

// Draw draws r from one of its items on, over the whole of a. It reports whether there is more below.
func (r Review) Draw(a canvas.Area, first int) (more bool) {
	inside := fullCard(a, r.Title)
	var lines []canvas.Line
	for _, item := range r.Items[first:] {
		p := sheet{strong.Text(item.Text), []choice{{you.Text(" ✓ "), good.Text(item.Answer)}, {faint.Text(" ✗ "), faint.Text(item.Wrong)}}}
		if line := append(p.line(), faint.Text("   "+item.Note)); line.Width() <= inside.Width {
			lines = append(lines, line)
		} else {
			lines = append(append(lines, p.wrapped(inside.Width, canvas.Wrap)...), paragraph(item.Note, inside.Width, faint)...)
		}
		lines = append(lines, nil)
	}
	room, keys := inside.Height-2, []Hint{{"Esc", "close"}}
	for y, line := range lines[:min(len(lines), room)] {
		inside.Write(0, y, line...)
	}
	if more = len(lines)-1 > room; more || first > 0 {
		keys = append([]Hint{{"↑↓", "more"}}, keys...)
	}
	inside.Write(0, inside.Height-1, hints(a, inside.Width, keys...)...)
	return more
}

// reviewNotes returns what the podium says of the answers, which it keeps apart from the points.
func reviewNotes(l words.Language, v *view.View) (notes []canvas.Span) {
	if v.Quiz.Asked > 0 {
		notes = append(notes, strong.Text(l.T("Right answers: %d of %d", v.Quiz.Right, v.Quiz.Asked)))
	}
	if r := ReviewOf(l, v); len(r.Items) > 0 {
		notes = append(notes, keyCap.Text(l.T("%s (%d): press v", r.Title, len(r.Items))))
	}
	return notes
}
