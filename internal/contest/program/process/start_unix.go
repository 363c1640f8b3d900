//go:build unix

package process

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// Start runs a program under a keeper, which is another copy of this executable.
func Start(spec Spec) (*Tree, error) {
	self, err := executable()
	if err != nil {
		return nil, err
	}
	lifeline, held, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer lifeline.Close() //nolint:errcheck // the keeper has its own copy
	reports, reporting, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, held.Close())
	}

	keeper := &exec.Cmd{
		Path: self, Args: append([]string{keeperName, strconv.FormatInt(spec.Memory, 10), spec.Folder, spec.Path}, spec.Args...),
		Dir: spec.Dir, Stdin: spec.Stdin, Stdout: spec.Stdout, Stderr: spec.Stderr,
		ExtraFiles:  []*os.File{lifeline, reporting},
		SysProcAttr: &syscall.SysProcAttr{Setsid: true}, // so Ctrl-C reaches only maze
		WaitDelay:   grace,
	}
	keeper.Env = spec.environment(keeper)
	err = keeper.Start()
	if _ = reporting.Close(); err != nil {
		return nil, errors.Join(err, held.Close(), reports.Close())
	}

	news := json.NewDecoder(reports)
	t := &Tree{stop: func() { _ = held.Close() }, done: make(chan struct{})}
	var first report
	lost := news.Decode(&first)
	go func() {
		defer close(t.done)
		var last report
		lost := news.Decode(&last)
		if err := keeper.Wait(); lost != nil && err != nil {
			last.Status = err.Error()
		}
		t.err = last.err()
		_, _ = held.Close(), reports.Close()
	}()
	if t.pid = first.PID; lost != nil {
		return nil, errors.Join(lost, t.Stop())
	} else if first.Errno != 0 {
		_ = t.Stop() // the keeper has nothing more to tell
		return nil, first.Errno
	}
	return t, nil
}

// A report is the keeper's word to maze: once at the start, and once at the end.
type report struct {
	PID   int
	Errno syscall.Errno

	Status                  string // "" for success
	Memory, Processes, Disk bool   // the limit that it passed
}

func (r report) err() error {
	switch {
	case r.Memory:
		return ErrMemory
	case r.Processes:
		return ErrProcesses
	case r.Disk:
		return ErrDisk
	case r.Status != "":
		return &ExitError{r.Status}
	}
	return nil
}
