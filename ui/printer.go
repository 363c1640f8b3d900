package ui

import (
	"errors"
	"io"
	"runtime"
	"syscall"
	"time"
)

// maxQueued bounds the lines that wait for a reader. Later ones are dropped.
const maxQueued = 256

// A printer writes lines for any number of goroutines, and never makes one wait.
type printer struct {
	lines chan string
	done  chan struct{}
}

func newPrinter(w io.Writer) *printer {
	p := &printer{lines: make(chan string, maxQueued), done: make(chan struct{})}
	go func() {
		defer close(p.done)
		for line := range p.lines {
			_, _ = io.WriteString(w, line) // nobody is left to tell
		}
	}()
	return p
}

func (p *printer) print(line string) {
	select {
	case p.lines <- line:
	default:
	}
}

// close writes what is queued, unless the reader has stalled.
func (p *printer) close() {
	close(p.lines)
	select {
	case <-p.done:
	case <-time.After(outputWait):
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
