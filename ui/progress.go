package ui

import (
	"io"
	"time"

	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

// progress counts matches: in one line on a terminal, and now and then in a log.
type progress struct {
	out          io.Writer
	lang         words.Language
	ending       string
	every        time.Duration
	began, shown time.Time
	done         int
}

func newProgress(out io.Writer, l words.Language) *progress {
	p := &progress{out: out, lang: l, ending: "\n", every: 5 * time.Second, began: time.Now()}
	if isTerminal(out) {
		p.ending, p.every = "\r", 100*time.Millisecond
	}
	return p
}

func (p *progress) advance(of int) {
	if p.done++; time.Since(p.shown) >= p.every && p.done < of {
		p.shown = time.Now()
		left := time.Since(p.began) / time.Duration(p.done) * time.Duration(of-p.done)
		p.print(p.lang.T("Played %d of %d matches; about %v to go.", p.done, of, left.Round(time.Second)), p.ending)
	}
}

func (p *progress) end() {
	p.print(p.lang.N(p.done, "Played %d match in %.1f s.", "Played %d matches in %.1f s.", p.done, time.Since(p.began).Seconds()), "\n")
}

func (p *progress) print(line, ending string) {
	if p.ending == "\r" {
		line = canvas.Pad(line, 72) // covers the last
	}
	_, _ = io.WriteString(p.out, line+ending)
}
