package program

import (
	"context"
	"os"
	"sync/atomic"

	"golang.org/x/sys/windows"
)

// An input is a program's standard input. The pipe asks for no room of its own,
// so a write waits for the reader, and at most one line is ever out of date.
type input struct {
	pipe    *os.File
	stop    func() bool
	wasRead atomic.Bool
	writing atomic.Bool
}

// newInput returns an input whose writes fail once ctx ends, and the program's end of it.
func newInput(ctx context.Context) (*input, *os.File, error) {
	var r, w windows.Handle
	if err := windows.CreatePipe(&r, &w, nil, 1); err != nil {
		return nil, nil, err
	}
	pipe := os.NewFile(uintptr(w), "|1")
	in := &input{pipe: pipe, stop: context.AfterFunc(ctx, func() { _ = pipe.Close() })}
	return in, os.NewFile(uintptr(r), "|0"), nil
}

func (in *input) Write(line []byte) (int, error) {
	in.writing.Store(true)
	defer in.writing.Store(false)
	n, err := in.pipe.Write(line)
	if err == nil {
		in.wasRead.Store(true)
	}
	return n, err
}

// unread reports that the program has yet to read the last line.
func (in *input) unread() bool { return in.writing.Load() }

func (in *input) close() {
	in.stop()
	_ = in.pipe.Close()
}
