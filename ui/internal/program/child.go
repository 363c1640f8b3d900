package program

import (
	"context"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"
)

const (
	// grace is how long a program has to tidy up before it is killed.
	grace = 500 * time.Millisecond
	// drainTime is how long the output of an ended program is still read.
	drainTime = 100 * time.Millisecond
)

// A child is a running program.
type child struct {
	input  *input
	output *os.File
	ended  chan error // gets the outcome, once the program and its own children are gone
	cutOff *time.Timer
}

// start runs args until ctx ends.
func start(ctx context.Context, args []string, stderr io.Writer) (*child, error) {
	in, stdin, err := newInput(ctx)
	if err != nil {
		return nil, err
	}
	defer stdin.Close() //nolint:errcheck // the program has its own copy
	output, stdout, err := os.Pipe()
	if err != nil {
		in.close()
		return nil, err
	}
	defer stdout.Close() //nolint:errcheck // the program has its own copy

	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	cmd.Env = append(os.Environ(),
		"PYTHONUNBUFFERED=1",     // a forgotten flush is the commonest slip
		"PYTHONIOENCODING=utf-8", // on Windows, a pipe is otherwise read in the local code page
	)
	cmd.WaitDelay = grace

	c := &child{input: in, output: output, ended: make(chan error, 1)}
	started := make(chan error)
	go func() {
		// Linux ties a program's life to the thread that started it.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		killAll, err := startGroup(cmd)
		started <- err
		if err == nil {
			err = cmd.Wait()
			killAll()
			c.ended <- err
		}
	}()
	if err := <-started; err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

// release ends the reading of output soon, even if a stray process holds it open.
func (c *child) release() {
	c.cutOff = time.AfterFunc(drainTime, func() { _ = c.output.Close() })
}

func (c *child) close() {
	if c.cutOff != nil {
		c.cutOff.Stop()
	}
	_ = c.output.Close()
	c.input.close()
}
