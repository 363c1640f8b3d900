package program

import (
	"context"
	"io"
	"os"
	"time"

	"maze/internal/contest/program/process"
)

// drainTime is how long the output of an ended program is still read.
const drainTime = 100 * time.Millisecond

// A child is a program that plays live.
type child struct {
	*process.Tree
	input  *input
	output *os.File
	cutOff *time.Timer
}

// start runs a program, whose input works until ctx ends.
func start(ctx context.Context, spec process.Spec, stderr io.Writer) (*child, error) {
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

	c := &child{input: in, output: output}
	spec.Stdin, spec.Stdout, spec.Stderr = stdin, stdout, stderr
	if c.Tree, err = process.Start(spec); err != nil {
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
