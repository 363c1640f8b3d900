package doctor

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"maze/ui/internal/canvas"
)

// A grade says how much a finding matters.
type grade string

const (
	fine    grade = "ok"
	note    grade = "note" // worth knowing, but no bar to playing
	problem grade = "PROBLEM"
)

// A finding is the outcome of one check.
type finding struct {
	grade   grade
	subject string
	detail  string
	cause   cause // zero if there is nothing to do
}

// A report prints findings as they come, and their causes at the end.
type report struct {
	out      io.Writer
	findings []finding
	caveat   string // what a clean report does not cover
	err      error  // of the first write that failed
}

func (r *report) add(findings ...finding) {
	for _, f := range findings {
		r.print(fmt.Sprintf("%-8s %-11s ", f.grade, f.subject), f.detail)
	}
	r.findings = append(r.findings, findings...)
}

// conclude names each cause once, those of problems first.
func (r *report) conclude() (healthy bool, err error) {
	healthy = !slices.ContainsFunc(r.findings, func(f finding) bool { return f.grade == problem })
	told := map[cause]bool{{}: true}
	tell := func(g grade, label string) {
		for _, f := range r.findings {
			if f.grade == g && !told[f.cause] {
				told[f.cause] = true
				r.print("", "")
				r.print(label, f.cause.what)
				r.print("What to do:   ", f.cause.remedy)
			}
		}
	}
	tell(problem, "Likely cause: ")
	tell(note, "Note:         ")
	if healthy {
		r.print("", "")
		r.print("", "No problem found"+r.caveat+".")
	}
	return healthy, r.err
}

// print writes text after a label, wrapped to fit 80 columns.
func (r *report) print(label, text string) {
	const width = 79
	lines := canvas.Wrap(text, width-len(label))
	if r.err == nil {
		_, r.err = fmt.Fprintln(r.out, label+strings.Join(lines, "\n"+strings.Repeat(" ", len(label))))
	}
}
