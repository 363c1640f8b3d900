package doctor

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"maze/internal/message"
	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

// A grade says how much a finding matters.
type grade = message.Text

const (
	fine    grade = "[grade] ok"
	note    grade = "[grade] note" // worth knowing, but no bar to playing
	problem grade = "[grade] PROBLEM"
)

// A finding is the outcome of one check.
type finding struct {
	grade   grade
	subject message.Text
	detail  *message.Message
	cause   cause // zero if there is nothing to do
}

// A report prints findings as they come, and their causes at the end.
type report struct {
	out      io.Writer
	findings []finding
	lang     words.Language
	untested bool  // the network is, for want of a game
	err      error // of the first write that failed
}

func (r *report) add(findings ...finding) {
	for _, f := range findings {
		r.print(r.column(f.grade, 8)+r.column(f.subject, 11), r.lang.Error(f.detail))
	}
	r.findings = append(r.findings, findings...)
}

// conclude names each cause once, those of problems first.
func (r *report) conclude() (healthy bool, err error) {
	healthy = !slices.ContainsFunc(r.findings, func(f finding) bool { return f.grade == problem })
	told := map[string]bool{}
	tell := func(g grade, label message.Text) {
		for _, f := range r.findings {
			if f.grade == g && f.cause.what != nil && !told[fmt.Sprint(f.cause.what, f.cause.remedy)] {
				told[fmt.Sprint(f.cause.what, f.cause.remedy)] = true
				r.print("", "")
				r.print(r.column(label, 13), r.lang.Error(f.cause.what))
				r.print(r.column("What to do:", 13), r.lang.Error(f.cause.remedy))
			}
		}
	}
	tell(problem, "Likely cause:")
	tell(note, "Note:")
	verdict := message.Text("No problem found.")
	if r.untested {
		verdict = "No problem found on this machine; with no game to try, the network is untested."
	}
	if healthy {
		r.print("", "")
		r.print("", r.lang.T(verdict))
	}
	return healthy, r.err
}

// column returns text, filled out to at least width, and a space.
func (r *report) column(text message.Text, width int) string {
	words := r.lang.T(text)
	return canvas.Pad(words, max(width, canvas.Width(words))+1)
}

// print writes text after a label, wrapped to fit 80 columns.
func (r *report) print(label, text string) {
	const width = 79
	lines := canvas.Wrap(text, width-canvas.Width(label))
	if r.err == nil {
		_, r.err = fmt.Fprintln(r.out, label+strings.Join(lines, "\n"+strings.Repeat(" ", canvas.Width(label))))
	}
}
