package ui

import (
	"errors"
	"io"
	"runtime"
	"syscall"
	"time"
)

// maxQueued bounds the lines that wait for a reader. Later ones are dropped.
const maxQueued = 4096

// A printer writes lines for any number of goroutines, and never makes one wait.
type printer struct {
	lines chan string // "" ends them
	done  chan struct{}
}

func newPrinter(w io.Writer) *printer {
	p := &printer{lines: make(chan string, maxQueued), done: make(chan struct{})}
	go func() {
		defer close(p.done)
		for line := <-p.lines; line != ""; line = <-p.lines {
			_, _ = io.WriteString(w, line) // nobody is left to tell
		}
	}()
	return p
}

func (p *printer) print(line string) {
	if line == "" {
		return
	}
	select {
	case p.lines <- line:
	default:
	}
}

// Write prints one line of the log, so that a slow disk never holds up a game.
func (p *printer) Write(line []byte) (int, error) {
	p.print(string(line))
	return len(line), nil
}

// close writes what is queued, unless the reader has stalled. Later lines are
// harmless, as they must be from a library that logs whenever it likes.
func (p *printer) close() {
	stalled := time.After(outputWait)
	select {
	case p.lines <- "":
	case <-stalled:
		return
	}
	select {
	case <-p.done:
	case <-stalled:
	}
}

// isClosedPipe reports whether a reader, such as head, has had enough.
func isClosedPipe(err error) bool {
	const errorBrokenPipe, errorNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, errorBrokenPipe) || errors.Is(err, errorNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}
