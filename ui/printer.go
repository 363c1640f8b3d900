package ui

import (
	"io"
	"time"

	"maze/internal/message"
	"maze/ui/words"
)

const (
	// maxQueued bounds the lines that wait for a reader. Later ones are dropped.
	maxQueued = 4096
	// outputWait is how long a reader that has stalled may delay the exit.
	outputWait = 200 * time.Millisecond
)

// A printer writes lines for any number of goroutines, and never makes one wait.
type printer struct {
	lang       words.Language
	lines      chan string
	stop, done chan struct{}
}

func newPrinter(w io.Writer, l words.Language) *printer {
	p := &printer{lang: l, lines: make(chan string, maxQueued), stop: make(chan struct{}), done: make(chan struct{})}
	go p.run(w)
	return p
}

func (p *printer) run(w io.Writer) {
	defer close(p.done)
	for {
		select {
		case line := <-p.lines:
			_, _ = io.WriteString(w, line) // nobody is left to tell
		case <-p.stop:
			if len(p.lines) == 0 {
				return
			}
		}
	}
}

func (p *printer) print(line string) {
	select {
	case p.lines <- line:
	default:
	}
}

func (p *printer) say(text message.Text, args ...any) { p.print(p.lang.T(text, args...) + "\n") }

func (p *printer) warn(err error) { p.print(warning(p.lang, err)) }

// Write prints one line of the log, so that a slow disk never holds up a game.
func (p *printer) Write(line []byte) (int, error) {
	p.print(string(line))
	return len(line), nil
}

// close writes what is queued, unless the reader has stalled. Later lines are
// harmless, as they must be from a library that logs whenever it likes.
func (p *printer) close() {
	close(p.stop)
	select {
	case <-p.done:
	case <-time.After(outputWait):
	}
}
