//go:build unix

package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// pollGap is how often a line that is partly read is looked at again.
const pollGap = 5 * time.Millisecond

// An input is a program's standard input, and never holds more than one line.
// An ordinary pipe would keep seconds of old states for a slow program. Here
// maze has a reading end too, through which it takes an unread line back.
type input struct {
	ctx         context.Context
	write, back int // descriptors that never block
	last        int // the length of the last line written
	scratch     []byte
	wasRead     atomic.Bool
}

// newInput returns an input whose writes fail once ctx ends, and the program's
// end of it. The pipe has a name for a moment, since that is the portable way to
// get one reading end that blocks and one that does not.
func newInput(ctx context.Context) (*input, *os.File, error) {
	dir, err := os.MkdirTemp("", "maze-")
	if err != nil {
		return nil, nil, fmt.Errorf("no temporary folder for its input (%s)", err.Error())
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the open ends outlive the name
	path := filepath.Join(dir, "input")
	if err := unix.Mkfifo(path, 0o600); err != nil {
		return nil, nil, err
	}
	var ends [3]int
	for i, flags := range [...]int{unix.O_RDONLY | unix.O_NONBLOCK, unix.O_WRONLY | unix.O_NONBLOCK, unix.O_RDONLY} {
		if ends[i], err = unix.Open(path, flags|unix.O_CLOEXEC, 0); err != nil {
			closeAll(ends[:i]...)
			return nil, nil, err
		}
	}
	return &input{ctx: ctx, back: ends[0], write: ends[1]}, os.NewFile(uintptr(ends[2]), "input"), nil
}

func (in *input) Write(line []byte) (int, error) {
	in.last = len(line)
	if err := in.put(line); err != nil {
		return 0, err
	}
	return len(line), nil
}

func (in *input) put(data []byte) error {
	for len(data) > 0 {
		n, err := unix.Write(in.write, data)
		if errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) {
			n, err = 0, in.pause()
		}
		if err != nil {
			return err
		}
		data = data[n:]
	}
	return nil
}

// Retract implements feed.Retracter. One read empties the pipe. If that yields
// only the tail of the line, the program has the head, and gets the tail again.
func (in *input) Retract() (bool, error) {
	for in.last > 0 {
		in.scratch = slices.Grow(in.scratch[:0], in.last)[:in.last]
		n, err := unix.Read(in.back, in.scratch)
		switch {
		case errors.Is(err, unix.EINTR):
			continue
		case errors.Is(err, unix.EAGAIN):
			in.last = 0
			in.wasRead.Store(true)
			return false, nil
		case err != nil:
			return false, err
		case n == in.last:
			in.last = 0
			return true, nil
		}
		in.wasRead.Store(true)
		if err := errors.Join(in.put(in.scratch[:n]), in.pause()); err != nil {
			return false, err
		}
	}
	return false, nil
}

// unread reports that the program has yet to read the last line.
func (in *input) unread() bool { return readable(in.back) }

func (in *input) pause() error {
	time.Sleep(pollGap)
	return in.ctx.Err()
}

func (in *input) close() { closeAll(in.write, in.back) }

func closeAll(descriptors ...int) {
	for _, d := range descriptors {
		_ = unix.Close(d)
	}
}
