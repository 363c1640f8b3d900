// Package process runs a program so that nothing which it starts outlives it, or
// maze. That holds even when maze is killed outright.
package process

import (
	"io"
	"os"
	"os/exec"
	"time"

	"maze/internal/message"
)

const (
	// grace is how long a program has to tidy up before it is killed.
	grace = 500 * time.Millisecond
	// MaxProcesses bounds a program that has a limit on memory, with its children.
	MaxProcesses = 64
	// MaxDisk bounds the bytes in its Folder. That is four times what a pupil may hand in.
	MaxDisk = 128 << 20
)

// Why a program was ended, for errors.Is.
var (
	ErrMemory    = message.Errorf("too much memory")
	ErrProcesses = message.Errorf("too many processes")
	ErrDisk      = message.Errorf("too much disk space")
)

// An ExitError is a program that has failed.
type ExitError struct {
	Status string // such as "exit status 3" or "signal: killed"
}

func (e *ExitError) Error() string { return e.Status }

// A Spec says what to run.
type Spec struct {
	Path          string
	Args          []string // without the program's name
	Dir           string
	Env           []string // added to maze's own, unless OnlyEnv
	OnlyEnv       bool
	Stdin, Stdout *os.File
	Stderr        io.Writer
	Memory        int64  // in bytes, for the program and its children; 0 for no limit
	Folder        string // the only one that it can write in, if it is confined
}

func (s Spec) environment(cmd *exec.Cmd) []string {
	if s.OnlyEnv {
		return s.Env
	}
	return append(cmd.Environ(), s.Env...)
}

// A Tree is a running program and all that it has started.
type Tree struct {
	pid  int
	stop func()
	done chan struct{}
	err  error

	idle idleness
}

// Done is closed when the program and its children are gone.
func (t *Tree) Done() <-chan struct{} { return t.done }

// Stop ends the program if it is still running. It returns nil if the program
// ended well, or else an *ExitError, ErrMemory, ErrProcesses or ErrDisk.
func (t *Tree) Stop() error {
	t.stop()
	<-t.done
	return t.err
}
